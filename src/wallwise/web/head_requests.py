"""HEAD, which uptime monitors and link checkers send, and FastAPI's routes do not take."""

from starlette.types import ASGIApp, Receive, Scope, Send


class HeadAsGet:
    """The server's own scope still says HEAD, so it sends the headers and leaves out the body."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "HEAD":
            scope = {**scope, "method": "GET"}
        await self.app(scope, receive, send)
