"""Templates and static files: the site's common ones, and those in each feature's folder.

Both are named by their folder: `web/base.html`, `games/css/board.css`. The addresses of static
files mirror the package, so a script's relative imports hold on disk and in the browser alike.
"""

import hashlib
from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse
from fastapi.templating import Jinja2Templates
from jinja2 import Environment, FileSystemLoader, PrefixLoader, pass_context
from jinja2.runtime import Context

from wallwise.web import template_words
from wallwise.web.catalogues import Catalogue

PACKAGE = Path(__file__).parents[1]
_FOLDERS = {folder.name: folder for folder in (PACKAGE / "web", *PACKAGE.glob("features/*/"))}
STATIC_FOLDERS = {
    name: (folder / "static").relative_to(PACKAGE).as_posix()
    for name, folder in sorted(_FOLDERS.items())
    if (folder / "static").is_dir()
}


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for folder in STATIC_FOLDERS.values():
        for file in sorted((PACKAGE / folder).rglob("*.*")):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:10]


STATIC_PREFIX = f"/static/{_fingerprint()}"
"""Changes with any static file, so browsers may cache for ever and still never go stale."""


def static(name: str) -> str:
    folder, _, path = name.partition("/")
    return f"{STATIC_PREFIX}/{STATIC_FOLDERS[folder]}/{path}"


def catalogue_script(catalogue: Catalogue) -> str:
    return f"{STATIC_PREFIX}/words/{catalogue.tag}/{catalogue.fingerprint}.js"


@pass_context
def _slot(context: Context, name: str) -> list[str]:
    """How a later feature adds to an earlier one's page: with a template `slots/NAME.html`."""
    features = context["request"].app.state.node.features
    offered = (f"{feature.name}/slots/{name}.html" for feature in features)
    return [template for template in offered if template in _TEMPLATE_NAMES]


_environment = Environment(
    loader=PrefixLoader({name: FileSystemLoader(f / "templates") for name, f in _FOLDERS.items()}),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.globals.update(static=static, catalogue_script=catalogue_script, slot=_slot)
template_words.install(_environment)
_TEMPLATE_NAMES = set(_environment.list_templates())
_templates = Jinja2Templates(env=_environment)


def share_figures(feature: str, **figures: object) -> None:
    """For a feature's slots, whose page knows nothing of it. They read them as `ladder.ranks`."""
    _environment.globals[feature] = figures


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    return _templates.TemplateResponse(request, template, {"status": status, **context}, status)
