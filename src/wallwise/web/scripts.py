"""Turning ES modules into functions for static/modules.js, so that many fit in one file.

This is no parser. It reads the forms that Biome's formatter writes, and tests/web/test_joining.py
refuses the others: default exports, exported variables, a top-level `await` and cycles of imports.
"""

import ast
import json
import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from wallwise.web.rendering import PACKAGE, STATIC_PREFIX

_COMMENT = re.compile(r"^ *(?://.*|/\*[\s\S]*?\*/) *\n?", re.MULTILINE)
_IMPORT = re.compile(r'^import (?:(?:\* as )?(\w+|\{[^}]*\}) from )?"(\..+)";', re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\..+?)"\)')
_EXPORT = re.compile(
    r"^export (?=(?:const|class|(?:async )?function\*?) (?:([\w$]+)|\{([\w\s,]+)\}))", re.MULTILINE
)
_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_SAYING = re.compile(rf"(?<![\w.])(?<!function )(tr[nc]?)\(\s*({_STRING})?(?:,\s*({_STRING}))?")


class Module(NamedTuple):
    imports: tuple[str, ...]
    definition: str


class Saying(NamedTuple):
    """A call of `tr`, `trn` or `trc`, with those of its first two arguments that are literals."""

    offset: int
    function: str
    texts: tuple[str, ...]


def without_comments(name: str) -> str:
    """Of a script or a style sheet. Only a comment that begins its line is sure to be one."""
    return _COMMENT.sub("", (PACKAGE / name).read_text(encoding="utf-8"))


@cache
def module(name: str) -> Module:
    imports: list[str] = []

    def named(relative: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))

    def as_use(found: re.Match[str]) -> str:
        imports.append(named(found[2]))
        binding = f"const {found[1].replace(' as ', ': ')} = " if found[1] else ""
        return f'{binding}$use("{imports[-1]}");'

    body = _IMPORT.sub(as_use, without_comments(name))
    body = _LATER_IMPORT.sub(lambda found: f'$load("{named(found[1])}")', body)
    body = body.replace("import.meta.url", f'(location.origin + "{STATIC_PREFIX}/{name}")')
    exports = ", ".join(one or several.strip(", \n") for one, several in _EXPORT.findall(body))
    function = f"() => {{\n{_EXPORT.sub('', body)}return {{ {exports} }};\n}}"
    return Module(tuple(imports), f"$define({json.dumps(name)}, {function});\n")


def with_imports(names: Iterable[str]) -> list[str]:
    """These modules, and all that they need in order to run."""
    found = list(dict.fromkeys(names))
    for name in found:
        found += [used for used in dict.fromkeys(module(name).imports) if used not in found]
    return found


def sayings(source: str) -> Iterator[Saying]:
    for call in _SAYING.finditer(source):
        texts = tuple(ast.literal_eval(text) for text in call.groups()[1:] if text)
        yield Saying(call.start(), call[1], texts)
