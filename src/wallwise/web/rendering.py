"""Templates, and the addresses of static files."""

import hashlib
from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse
from fastapi.templating import Jinja2Templates

STATIC = Path(__file__).parent / "static"


def _fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(folder.rglob("*.*")):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:10]


STATIC_PREFIX = f"/static/{_fingerprint(STATIC)}"
"""Changes with any static file, so browsers may cache for ever and still never go stale."""

templates = Jinja2Templates(Path(__file__).parent / "templates")
templates.env.trim_blocks = templates.env.lstrip_blocks = True
templates.env.globals["static"] = lambda path: f"{STATIC_PREFIX}/{path}"


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    return templates.TemplateResponse(request, template, {"status": status, **context}, status)
