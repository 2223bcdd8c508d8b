"""Putting a node's features together as one application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any, get_type_hints

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from pydantic import TypeAdapter
from typing_extensions import is_typeddict

from wallwise.node.duties import running_duties
from wallwise.node.feature import Feature
from wallwise.node.node import Node
from wallwise.web import errors, joined_files
from wallwise.web.allowances import Allowances
from wallwise.web.catalogues import find_catalogues
from wallwise.web.gate import Gate
from wallwise.web.headers import StandardHeaders
from wallwise.web.languages import ChooseLanguage
from wallwise.web.rendering import PACKAGE, STATIC_FOLDERS, STATIC_PREFIX
from wallwise.web.static_files import KeptFiles


class Site(FastAPI):
    """The routes and their description, which need no node."""

    def __init__(self, features: tuple[Feature, ...]) -> None:
        super().__init__(
            title="Wallwise",
            version=version("wallwise"),
            lifespan=_lifespan,
            openapi_url="/api/openapi.json",
            docs_url=None,  # FastAPI's own pages load scripts from another host
            redoc_url=None,
            responses={"4XX": {"model": errors.ErrorView, "description": "Refused"}},
        )
        self._features = features
        for feature in features:
            for router in feature.routers:
                self.include_router(router)

    def openapi(self) -> dict[str, Any]:
        if not self.openapi_schema:
            schemas = super().openapi()["components"]["schemas"]
            for feature in self._features:
                _add_fields(schemas, get_type_hints(feature.describe)["return"])
        return super().openapi()


def create_app(node: Node) -> FastAPI:
    app = Site(node.features)
    app.state.node = node
    app.state.allowances = Allowances(node.settings.limit_scale)
    app.state.catalogues = find_catalogues(node.settings.translations)
    app.state.large_bodies = {path for feature in node.features for path in feature.large_bodies}
    for folder in STATIC_FOLDERS.values():
        app.mount(f"{STATIC_PREFIX}/{folder}", KeptFiles(PACKAGE / folder))
    app.routes.extend(joined_files.ROUTES)

    app.add_middleware(GZipMiddleware, compresslevel=6)
    for feature in node.features:
        for middleware in feature.middleware:
            app.add_middleware(middleware)
    app.add_middleware(Gate)
    app.add_middleware(ChooseLanguage, catalogues=app.state.catalogues)
    app.add_middleware(StandardHeaders)
    errors.install(app)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with running_duties(app.state.node):
        yield


def _add_fields(schemas: dict[str, Any], described: Any) -> None:
    """`Me` has the fields that each feature describes."""
    if is_typeddict(described):
        part = TypeAdapter(described).json_schema(ref_template="#/components/schemas/{model}")
        schemas.update(part.get("$defs", {}))
        schemas["Me"]["properties"] |= part["properties"]
        schemas["Me"]["required"] += part["required"]
        schemas["Me"].pop("additionalProperties", None)
