"""The OpenAPI description as a page, rendered here so that it needs no other host."""

import json
from collections import defaultdict
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response

from wallwise.web.errors import STATUSES
from wallwise.web.rendering import render

router = APIRouter(include_in_schema=False)

Json = dict[str, Any]

LIMITS = {
    "minimum": "at least {:g}",
    "maximum": "at most {:g}",
    "minLength": "length at least {}",
    "maxLength": "length at most {}",
}


class Field(NamedTuple):
    name: str
    schema: Json
    notes: str


class Operation(NamedTuple):
    method: str
    path: str
    summary: str
    description: str
    parameters: list[Field]
    body: Json | None
    status: str
    answer: Json | None


@router.get("/api/docs")
async def api_page(request: Request) -> Response:
    spec = request.app.openapi()
    groups = defaultdict(list)
    for path, methods in spec["paths"].items():
        for method, described in methods.items():
            title = described["tags"][0]
            groups[title].append(_operation(method, path, described))
    schemas = spec["components"]["schemas"]
    return render(
        request,
        "home/api.html",
        version=spec["info"]["version"],
        groups=groups,
        schemas=schemas,
        fields={name: _fields(schema) for name, schema in schemas.items()},
        statuses=STATUSES,
    )


def _operation(method: str, path: str, described: Json) -> Operation:
    status, success = min(described["responses"].items())
    return Operation(
        method=method.upper(),
        path=path,
        summary=described["summary"],
        description=described.get("description", ""),
        parameters=[
            Field(each["name"], each["schema"], _notes(each["schema"], each["required"]))
            for each in described.get("parameters", [])
        ],
        body=_content(described.get("requestBody", {})),
        status=status,
        answer=_content(success),
    )


def _content(message: Json) -> Json | None:
    schema: Json | None = message.get("content", {}).get("application/json", {}).get("schema")
    return schema


def _fields(schema: Json) -> list[Field]:
    return [
        Field(name, field, _notes(field, name in schema.get("required", [])))
        for name, field in schema.get("properties", {}).items()
    ]


def _notes(schema: Json, required: bool) -> str:
    notes = [] if required else ["optional"]
    for option in schema.get("anyOf", [schema]):
        notes += [text.format(option[key]) for key, text in LIMITS.items() if key in option]
    if "default" in schema:
        notes.append(f"default {json.dumps(schema['default'])}")
    if "examples" in schema:
        notes.append(f"such as {' or '.join(map(json.dumps, schema['examples']))}")
    brackets = f"({'; '.join(notes)})" if notes else ""
    return f"{brackets} {schema.get('description', '')}".strip()
