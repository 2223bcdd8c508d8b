"""Which language a request is answered in, and saying a sentence in it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from string import Formatter
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.numbers import format_decimal
from fastapi.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from wallwise.web.catalogues import ENGLISH, Catalogue, tag_of
from wallwise.words import Sentence, Wording

COOKIE = "wallwise_language"
MOST_TAGS, LONGEST_TAG = 20, 35


class Language(NamedTuple):
    catalogue: Catalogue
    locale: Locale
    """For dates and numbers: the catalogue's language, as the reader's region writes it."""

    @property
    def tag(self) -> str:
        return tag_of(self.locale)


_PLAIN_ENGLISH = Language(ENGLISH, ENGLISH.locale)
_current = ContextVar("language", default=_PLAIN_ENGLISH)


def current_language() -> Language:
    return _current.get()


@contextmanager
def speaking(catalogue: Catalogue) -> Iterator[None]:
    """For what is said outside any request."""
    before = _current.set(Language(catalogue, catalogue.locale))
    try:
        yield
    finally:
        _current.reset(before)


def say(text: str) -> str:
    """In the language of the request that is being answered. Other text stays as it is."""
    if not isinstance(text, Sentence):
        return text
    language = current_language()
    # Without values there is no number that a region could write in its own way.
    if language.catalogue is ENGLISH and (language == _PLAIN_ENGLISH or not text.wording.values):
        return text
    return LocalFormatter().vformat(translated(text.wording), (), text.wording.values)


def translated(wording: Wording) -> str:
    """The wording's text, with its placeholders still open."""
    translations = current_language().catalogue.translations
    if wording.plural:
        count = wording.values["count"]
        assert isinstance(count, int)
        return translations.ngettext(wording.text, wording.plural, count)
    if wording.context:
        return translations.pgettext(wording.context, wording.text)
    return wording.text and translations.gettext(wording.text)


class LocalFormatter(Formatter):
    """A number is written in the locale's way where English groups it: `{points:,}`."""

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, int | float) and format_spec == ",":
            return format_decimal(value, locale=current_language().locale)
        return format(say(value) if isinstance(value, str) else value, format_spec)


class ChooseLanguage:
    """Pages follow the menu or the browser. Calls are in English, unless a page makes them."""

    def __init__(self, app: ASGIApp, catalogues: Mapping[str, Catalogue]) -> None:
        self.app = app
        self._catalogues = catalogues

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"].startswith("/static/"):
            return await self.app(scope, receive, send)
        language = self._best(_wanted(HTTPConnection(scope)))
        await language.catalogue.read_aside()
        before = _current.set(language)
        try:
            return await self.app(scope, receive, send)
        finally:
            _current.reset(before)

    def _best(self, wanted: list[Locale]) -> Language:
        for locale in wanted:
            alike = (c for c in self._catalogues.values() if c.suits(locale))
            if catalogue := self._catalogues.get(tag_of(locale)) or next(alike, None):
                regional = (o for o in wanted if catalogue.suits(o) and o.territory)
                return Language(catalogue, next(regional, locale))
        return _PLAIN_ENGLISH


def _wanted(caller: HTTPConnection) -> list[Locale]:
    if caller.scope["type"] == "websocket":
        tags = [caller.query_params.get("language", "")]
    elif caller.scope["path"].startswith("/api/"):
        tags = [caller.headers.get("wallwise-language", "")]
    else:
        accepted = _by_preference(caller.headers.get("accept-language", ""))
        tags = [caller.cookies.get(COOKIE, ""), *accepted]
    return [locale for tag in tags if tag and (locale := _locale(tag[:LONGEST_TAG]))]


def _by_preference(accepted: str) -> Iterator[str]:
    weights: dict[str, float] = {}
    for item in accepted.replace(" ", "").split(",")[:MOST_TAGS]:
        tag, _, weight = item.partition(";q=")
        with suppress(ValueError):
            weights[tag] = float(weight or 1)
    return (tag for tag in sorted(weights, key=lambda tag: -weights[tag]) if weights[tag] > 0)


@lru_cache(maxsize=256)
def _locale(tag: str) -> Locale | None:
    for known in (tag, tag.partition("-")[0]):
        with suppress(ValueError, UnknownLocaleError):
            locale = Locale.parse(known, sep="-")
            return Locale(locale.language, locale.territory, locale.script)
    return None
