"""Static files, each read from disk once. They never change under one address."""

from pathlib import Path

from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# A request with one of these may get less than the whole file.
CONDITIONS = {b"range", b"if-none-match", b"if-modified-since"}


class KeptFiles(StaticFiles):
    """Reading a file takes several trips to a thread, and a page has dozens of scripts."""

    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder)
        self._kept: dict[str, tuple[bytes, dict[str, str]]] = {}

    async def get_response(self, path: str, scope: Scope) -> Response:
        plain = scope["method"] == "GET" and CONDITIONS.isdisjoint(dict(scope["headers"]))
        if plain and path in self._kept:
            body, headers = self._kept[path]
            return Response(body, headers=headers)
        response = await super().get_response(path, scope)
        if plain and isinstance(response, FileResponse):
            self._kept[path] = Path(response.path).read_bytes(), dict(response.headers)
        return response
