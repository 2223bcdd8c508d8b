"""Taking over a cookie of release 0.1.0, whose name every site on a host shared."""

from contextlib import suppress

from fastapi import Request, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wallwise.db.errors import Unavailable
from wallwise.features.players import actions, cookies
from wallwise.web.dependencies import current_node


class SharedCookies:
    """It happens as a page is served, so that the page's scripts know their player at once."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope["type"] == "http" and not scope["path"].startswith(("/api/", "/static/"))
        added = await _own_cookies(Request(scope)) if is_page else []

        async def send_with_cookies(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
            await send(message)

        await self.app(scope, receive, send_with_cookies if added else send)


async def _own_cookies(request: Request) -> list[tuple[bytes, bytes]]:
    token = request.cookies.get(cookies.TOKEN)
    if not token or cookies.own_name(request, cookies.PLAYER) in request.cookies:
        return []
    node, carrier = await current_node(request), Response()
    with suppress(Unavailable):  # the next page tries again
        if player := await node.read(actions.identify, token):
            cookies.remember(request, carrier, token, player.id)
        elif "gave_shared_cookies" in node.site_values:
            cookies.remember_lost_player(request, carrier)
    return [header for header in carrier.raw_headers if header[0] == b"set-cookie"]
