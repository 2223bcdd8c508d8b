"""Prints the API's types for `tsc`, from OpenAPI. Scripts name them as `Api.GameView`."""

import json

from wallwise.app import FEATURES
from wallwise.web.assembly import Site

PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}


def spelled(schema):
    match schema:
        case {"$ref": reference}:
            return reference.rpartition("/")[2]
        case {"anyOf": options}:
            return " | ".join(map(spelled, options))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"const": value}:
            return json.dumps(value)
        case {"prefixItems": items}:
            return f"[{', '.join(map(spelled, items))}]"
        case {"type": "array", "items": items}:
            return f"Array<{spelled(items)}>"
        case {"properties": fields}:
            required = schema.get("required", [])
            marked = (f"{n}{'?' * (n not in required)}: {spelled(f)}" for n, f in fields.items())
            return "{ " + "; ".join(marked) + " }"
        case {"type": "object", "additionalProperties": dict(values)}:
            return f"Record<string, {spelled(values)}>"
        case {"type": "object"}:
            return "any"
    return PLAIN.get(schema["type"], "null") if "type" in schema else "unknown"


if __name__ == "__main__":
    print("declare namespace Api {")
    for name, schema in Site(FEATURES).openapi()["components"]["schemas"].items():
        print(f"  type {name} = {spelled(schema)};")
    print("}")
