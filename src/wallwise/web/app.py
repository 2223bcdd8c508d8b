"""The application: routes, static files and what surrounds them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from wallwise.site.duties import on_duty
from wallwise.site.node import Node
from wallwise.web import errors
from wallwise.web.allowances import Allowances
from wallwise.web.gate import Gate
from wallwise.web.headers import StandardHeaders
from wallwise.web.rendering import STATIC, STATIC_PREFIX
from wallwise.web.routes import (
    accounts,
    analysis,
    analysis_pages,
    api_page,
    dailies,
    daily_pages,
    game_socket,
    games,
    health,
    lights,
    lights_pages,
    maker,
    offline,
    pages,
    profile_pages,
    profiles,
    room_pages,
    room_sockets,
    rooms,
    rules,
)
from wallwise.web.shared_cookies import SharedCookies

PAGES = (
    pages,
    room_pages,
    profile_pages,
    analysis_pages,
    lights_pages,
    daily_pages,
    offline,
    api_page,
)
CALLS = (accounts, profiles, rooms, games, rules, analysis, lights, dailies, maker, health)
"""In the order of /api/docs."""
SOCKETS = (room_sockets, game_socket)


def create_app(node: Node) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        async with on_duty(node):
            yield

    app = FastAPI(
        title="Wallwise",
        version=version("wallwise"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,  # FastAPI's own pages load scripts from another host
        redoc_url=None,
        responses={"4XX": {"model": errors.ErrorView, "description": "Refused"}},
    )
    app.state.node = node
    app.state.allowances = Allowances(node.settings.limit_scale)
    for module in (*SOCKETS, *CALLS, *PAGES):
        app.include_router(module.router)
    app.mount(STATIC_PREFIX, StaticFiles(directory=STATIC))
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(SharedCookies)
    app.add_middleware(Gate)
    app.add_middleware(StandardHeaders)
    errors.install(app)
    return app
