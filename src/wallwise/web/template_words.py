"""Words, dates and numbers in templates.

A sentence may hold a few bare tags, so that it stays whole: `tr("See <a>the rules</a>.", href=…)`.
Everything else in it, and every value, is escaped.
"""

import re
from datetime import date
from functools import lru_cache

from babel.dates import format_skeleton
from babel.numbers import format_decimal
from jinja2 import Environment
from markupsafe import Markup, escape

from wallwise.web.languages import LocalFormatter, current_language, say, translated
from wallwise.words import Sentence, Wording

_TAG = re.compile(r"&lt;(/?(?:a|b|code|em|kbd|small|span|strong))&gt;")


def install(environment: Environment) -> None:
    environment.globals.update(tr=_tr, trn=_trn, trc=_trc, language=current_language)
    environment.filters.update(number=local_number, date=local_date)
    # A sentence from Python is translated wherever a template prints it.
    environment.finalize = lambda value: say(value) if isinstance(value, Sentence) else value


def local_number(value: float) -> str:
    return format_decimal(value, locale=current_language().locale)


def local_date(day: date, skeleton: str = "yMMMd") -> str:
    """The skeleton names the parts, as CLDR does, and the locale orders them."""
    return format_skeleton(skeleton, day, locale=current_language().locale)


class _MarkupFormatter(LocalFormatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Markup):
            return value
        return escape(super().format_field(value, format_spec))


def _as_markup(wording: Wording) -> Markup:
    text = _escaped_but_for_tags(translated(wording))
    return Markup(_MarkupFormatter().vformat(text, (), wording.values))


@lru_cache(maxsize=4096)
def _escaped_but_for_tags(text: str) -> str:
    return _TAG.sub(r"<\1>", str(escape(text))).replace("<a>", '<a href="{href}">')


def _tr(text: str, /, **values: object) -> Markup:
    return _as_markup(Wording(text, values))


def _trn(singular: str, plural: str, count: int, /, **values: object) -> Markup:
    return _as_markup(Wording(singular, {"count": count, **values}, plural))


def _trc(context: str, text: str, /, **values: object) -> Markup:
    return _as_markup(Wording(text, values, context=context))
