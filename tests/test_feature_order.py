"""Scripts and templates keep the order of the features, as import-linter makes Python do."""

import re

import pytest

from wallwise.app import FEATURES
from wallwise.web.rendering import PACKAGE

ORDER = ["web", *(feature.name for feature in FEATURES)]

SCRIPT_USES = re.compile(r"""(?:\bfrom|\bimport\(?|\bnew URL\()\s*["'](\.\.?/[^"']+\w)["']""")
TEMPLATE_USES = re.compile(
    r"""(?:\{%[-+]?\s*(?:include|import|from|extends)|\bstatic\()\s*["'](\w+)/"""
)


def owner(path):
    top, *rest = path.resolve().relative_to(PACKAGE.resolve()).parts
    return rest[0] if top == "features" else top


def later_features(path, source):
    if path.suffix == ".js":
        files = [path.parent / used for used in SCRIPT_USES.findall(source)]
        used = set(map(owner, files))
    else:
        used = set(TEMPLATE_USES.findall(source))
    return used - set(ORDER[: ORDER.index(owner(path)) + 1])


@pytest.mark.parametrize("pattern", ["static/**/*.js", "templates/**/*.html"])
def test_nothing_uses_a_later_feature(pattern):
    paths = [*PACKAGE.glob(f"web/{pattern}"), *PACKAGE.glob(f"features/*/{pattern}")]
    assert paths
    offenders = {
        path.relative_to(PACKAGE).as_posix(): later
        for path in paths
        if (later := later_features(path, path.read_text(encoding="utf-8")))
    }
    assert offenders == {}


@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("features/games/static/a.js", 'import {\n  b,\n} from "../../rooms/static/b.js";'),
        ("features/games/static/board/a.js", 'import "../../../rooms/static/b.js";'),
        ("features/games/static/a.js", 'await import("../../rooms/static/b.js");'),
        ("features/games/static/a.js", '/** @import { B } from "../../rooms/static/types.js" */'),
        ("features/games/static/a.js", 'new URL("../../rooms/static/b.css", import.meta.url)'),
        ("web/static/a.js", 'export { b } from "../../features/rooms/static/b.js";'),
        ("features/games/templates/a.html", '{% include "rooms/b.html" %}'),
        ("features/games/templates/a.html", '{%- import "rooms/b.html" as b %}'),
        ("features/games/templates/a.html", '{% from "rooms/b.html" import b %}'),
        ("features/games/templates/slots/a.html", '{% extends "rooms/b.html" %}'),
        ("web/templates/a.html", "{{ static('rooms/' ~ name) }}"),
    ],
)
def test_each_way_of_using_one_is_noticed(file, source):
    assert later_features(PACKAGE / file, source) == {"rooms"}
