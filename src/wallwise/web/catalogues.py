"""The translations: one PO file for each language, shared by templates, scripts and refusals."""

import asyncio
import hashlib
from collections.abc import Collection, Iterable
from functools import cached_property
from gettext import GNUTranslations, NullTranslations
from io import BytesIO, StringIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

SHIPPED = Path(__file__).parents[1] / "locales"


class Catalogue:
    """English is the one without a file."""

    def __init__(self, locale: Locale, file: Path | None = None) -> None:
        self.locale = locale
        self.tag = tag_of(locale)
        self.file = file

    @cached_property
    def translations(self) -> NullTranslations:
        compiled = BytesIO()
        write_mo(compiled, self._entries)
        return GNUTranslations(BytesIO(compiled.getvalue()))

    async def read_aside(self) -> None:
        """Reading a file takes a tenth of a second, which no move should wait for."""
        if self.file and "translations" not in vars(self):
            await asyncio.to_thread(lambda: self.translations)

    @property
    def model_translated(self) -> bool:
        """As the file's header says, until a speaker has read it through."""
        return "Model-translated" in self._entries.header_comment

    def suits(self, wanted: Locale) -> bool:
        """Any region will do, but not another script: Taiwan does not write Simplified Chinese."""
        scripts = {self.locale.script, wanted.script} - {None}
        return self.locale.language == wanted.language and len(scripts) < 2

    @property
    def plural_script(self) -> str:
        """A script's function from a count to the index of its form."""
        return f"(n) => Number({self._entries.plural_expr})"

    def script_entries(self, wanted: Iterable[tuple[str, str | None]]) -> dict[str, object]:
        """For static/words.js: the translations of these texts, each given with its context."""
        found = (self._entries.get(text, context) for text, context in wanted)
        return {_key(one.context, one.id): one.string for one in found if one and not one.fuzzy}

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(self._source).hexdigest()[:10]

    @cached_property
    def _source(self) -> bytes:
        return self.file.read_bytes() if self.file else b""

    @cached_property
    def _entries(self) -> Catalog:
        if self.file is None:
            return Catalog(self.locale, fuzzy=False)
        return read_po(BytesIO(self._source), self.locale)


def tag_of(locale: Locale) -> str:
    return str(locale).replace("_", "-")


ENGLISH = Catalogue(Locale("en"))


def find_catalogues(hosts_own: Path | None) -> dict[str, Catalogue]:
    """By tag. A file is named after its locale, as in `pt_BR.po`, and a host's own come last."""
    folders = filter(None, (SHIPPED, hosts_own))
    files = [file for folder in folders for file in sorted(folder.glob("*.po"))]
    found = [ENGLISH, *(Catalogue(Locale.parse(file.stem), file) for file in files)]
    return {catalogue.tag: catalogue for catalogue in found}


def in_shipped_languages(texts: Collection[str]) -> set[str]:
    """Short texts and their translations. Only their entries are parsed, since moves may wait."""
    lines, said = [f'\nmsgid "{text}"\n' for text in texts], set(texts)
    for file in SHIPPED.glob("*.po"):
        entries = (f"\n{entry}\n" for entry in file.read_text("utf-8").split("\n\n"))
        wanted = "".join(entry for entry in entries if any(line in entry for line in lines))
        said |= {str(one.string) for one in read_po(StringIO(wanted)) if one.id and one.string}
    return said


def _key(context: str | None, text: str | tuple[str, ...] | list[str]) -> str:
    singular = text if isinstance(text, str) else text[0]
    return f"{context}\x04{singular}" if context else singular
