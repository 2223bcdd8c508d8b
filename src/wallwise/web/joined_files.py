"""Serving a page's styles as one file, and its scripts as two, made when first asked for.

A browser asks for six files at a time, and learns of an import only from the file that names it.
An address lists its sources, so any node can answer it. `rendering.py` writes them into pages.
"""

import asyncio
import gzip
import json
from collections.abc import Iterable
from functools import cache, lru_cache

from fastapi import Request, Response
from starlette.exceptions import HTTPException
from starlette.routing import Route

from wallwise.web import scripts
from wallwise.web.catalogues import Catalogue
from wallwise.web.rendering import COMMON_SCRIPT, JOINED_PREFIX, PACKAGE, STATIC_FOLDERS

RUNNER = "web/static/modules.js"
WORKER = "web/static/service-worker.js"
MOST_LISTED, MOST_KEPT = 40, 512


@cache
def sources(suffix: str) -> frozenset[str]:
    folders = (PACKAGE / folder for folder in STATIC_FOLDERS.values())
    files = (file for folder in folders for file in folder.rglob(f"*{suffix}"))
    return frozenset(file.relative_to(PACKAGE).as_posix() for file in files) - {RUNNER, WORKER}


def styles(names: Iterable[str]) -> str:
    return "".join(map(scripts.without_comments, names))


def common_script(catalogue: Catalogue) -> str:
    """The modules of `web/`, which every page has, and so a browser fetches once."""
    words = f"globalThis.catalogue = {{ plural: {catalogue.plural_script}, entries: {{}} }};\n"
    common = sorted(filter(_is_common, sources(".js")))
    return scripts.without_comments(RUNNER) + words + _definitions(common, catalogue)


def page_script(names: tuple[str, ...], catalogue: Catalogue) -> str:
    """Runs these modules. It holds what they import, and their sentences, but for the common."""
    own = (name for name in scripts.with_imports(names) if not _is_common(name))
    common = "../" * ",".join(names).count("/") + COMMON_SCRIPT
    head = f'import {{ $define, $load, $start, $use }} from "./{common}";\n'
    return f"{head}{_definitions(own, catalogue)}$start({json.dumps(names)});\n"


def _is_common(name: str) -> bool:
    return name.startswith("web/")


def _definitions(names: Iterable[str], catalogue: Catalogue) -> str:
    definitions = (scripts.module(name).definition for name in names)
    return "".join(_words(one, catalogue) + one for one in definitions)


def _words(source: str, catalogue: Catalogue) -> str:
    """A module's translations lie beside it, where their English keys compress to little."""
    if catalogue.file is None:
        return ""
    said = scripts.sayings(source)
    entries = catalogue.script_entries(
        (texts[1], texts[0]) if function == "trc" else (texts[0], None)
        for _, function, texts in said
    )
    text = json.dumps(entries, ensure_ascii=False)
    return f"Object.assign(globalThis.catalogue.entries, {text});\n" if entries else ""


@lru_cache(maxsize=MOST_KEPT)
def _compressed(listed: str, catalogue: Catalogue | None) -> bytes:
    if catalogue is None:
        text = styles(_names(listed, ".css"))
    elif listed == COMMON_SCRIPT:
        text = common_script(catalogue)
    else:
        text = page_script(_names(listed, ".js"), catalogue)
    return gzip.compress(text.encode(), mtime=0)


def _names(listed: str, suffix: str) -> tuple[str, ...]:
    names = tuple(listed.split(","))
    if len(names) > MOST_LISTED or not sources(suffix).issuperset(names):
        raise HTTPException(404)
    return names


async def _answer(request: Request, catalogue: Catalogue | None, media_type: str) -> Response:
    body = await asyncio.to_thread(_compressed, request.path_params["listed"], catalogue)
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(gzip.decompress(body), media_type=media_type)
    headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return Response(body, headers=headers, media_type=media_type)


async def _styles(request: Request) -> Response:
    return await _answer(request, None, "text/css")


async def _script(request: Request) -> Response:
    catalogue = request.app.state.catalogues.get(request.path_params["tag"])
    if catalogue is None:
        raise HTTPException(404)
    return await _answer(request, catalogue, "text/javascript")


ROUTES = [
    Route(f"{JOINED_PREFIX}/styles/{{listed:path}}", _styles),
    Route(f"{JOINED_PREFIX}/scripts/{{tag}}/{{fingerprint}}/{{listed:path}}", _script),
]
