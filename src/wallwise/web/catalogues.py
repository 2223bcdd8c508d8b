"""The translations: one PO file for each language, shared by templates, scripts and refusals."""

import hashlib
import json
from collections.abc import Collection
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

    @cached_property
    def script(self) -> str:
        """The scripts' part of it, for static/words.js."""
        entries = {
            _key(message.context, message.id): message.string
            for message in self._entries
            if not message.fuzzy and any(file.endswith(".js") for file, _ in message.locations)
        }
        plural = f"(n) => Number({self._entries.plural_expr})"
        return f"globalThis.catalogue = {{plural: {plural}, entries: {json.dumps(entries)}}};"

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.script.encode()).hexdigest()[:10]

    @cached_property
    def _entries(self) -> Catalog:
        if self.file is None:
            return Catalog(self.locale, fuzzy=False)
        with self.file.open("rb") as source:
            return read_po(source, self.locale)


def tag_of(locale: Locale) -> str:
    return str(locale).replace("_", "-")


ENGLISH = Catalogue(Locale("en"))


def find_catalogues(hosts_own: Path | None) -> dict[str, Catalogue]:
    """By tag. A file is named after its locale, as in `pt_BR.po`, and a host's own come last."""
    files = [file for folder in (SHIPPED, hosts_own) if folder for file in folder.glob("*.po")]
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
