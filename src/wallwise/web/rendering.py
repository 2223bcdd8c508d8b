"""Templates and static files: the site's common ones, and those in each feature's folder.

Both are named by their folder: `web/base.html`, `games/css/board.css`. The addresses of static
files mirror the package, so a script's relative imports hold on disk and in the browser alike.
"""

import hashlib
import re
from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, PrefixLoader, pass_context
from jinja2.runtime import Context

from wallwise.web import template_words
from wallwise.web.languages import current_language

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
    for joiner in ("scripts.py", "joined_files.py"):
        digest.update((PACKAGE / "web" / joiner).read_bytes())
    return digest.hexdigest()[:10]


STATIC_PREFIX = f"/static/{_fingerprint()}"
"""Changes with any static file, so browsers may cache for ever and still never go stale."""
JOINED_PREFIX = f"{STATIC_PREFIX}/joined"
COMMON_SCRIPT = "common.js"
_STYLE_TAG = re.compile(rf'<link rel="stylesheet" href="{STATIC_PREFIX}/([^"]+)">')
_SCRIPT_TAG = re.compile(
    rf'<script type="module"( blocking="render")? src="{STATIC_PREFIX}/([^"]+)"></script>'
)


def static(name: str) -> str:
    folder, _, path = name.partition("/")
    return f"{STATIC_PREFIX}/{STATIC_FOLDERS[folder]}/{path}"


def _with_files_joined(page: str) -> str:
    """Any template names the files that it needs. The head gets what `joined_files.py` serves."""
    styles = ",".join(reversed(dict.fromkeys(reversed(_STYLE_TAG.findall(page)))))  # the last wins
    script_tags = _SCRIPT_TAG.findall(page)
    scripts = ",".join(dict.fromkeys(name for _, name in script_tags))
    blocking = max((attribute for attribute, _ in script_tags), default="")
    catalogue = current_language().catalogue
    folder = f"{JOINED_PREFIX}/scripts/{catalogue.tag}/{catalogue.fingerprint}"
    joined = (
        f'<link rel="stylesheet" href="{JOINED_PREFIX}/styles/{styles}">\n'
        f'<script type="module" src="{folder}/{COMMON_SCRIPT}"></script>\n'
        f'<script type="module"{blocking} src="{folder}/{scripts}"></script>'
    )
    head, *rest = _STYLE_TAG.split(_SCRIPT_TAG.sub("", page))[::2]
    return "".join([head, joined, *rest])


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
_environment.globals.update(static=static, slot=_slot)
template_words.install(_environment)
_TEMPLATE_NAMES = set(_environment.list_templates())


def share_figures(feature: str, **figures: object) -> None:
    """For a feature's slots, whose page knows nothing of it. They read them as `ladder.ranks`."""
    _environment.globals[feature] = figures


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    page = _environment.get_template(template).render(context, request=request, status=status)
    return HTMLResponse(_with_files_joined(page), status)
