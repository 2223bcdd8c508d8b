"""Collecting the site's sentences, and a pseudo-language that shows which ones were missed.

`make words` runs this, to write locales/messages.pot and to update the PO files beside it.
"""

import math
import re

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from wallwise.web.catalogues import SHIPPED
from wallwise.web.scripts import sayings

TEMPLATE = SHIPPED / "messages.pot"
KEYWORDS = {"tr": (1,), "trn": (1, 2), "trc": ((1, "c"), 2)}

PSEUDO = "el"
"""It poses as Greek, so that dates in its locale have no English letters either."""
ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçđéƒĝĥíĵķļɱñóþɋŕšţúʋŵẋýžÁƁÇĐÉƑĜĤÍĴĶĻṀÑÓÞɊŔŠŢÚƲŴẊÝŽ",
)
_WORD_OR_MARKUP = re.compile(r"\{.*?\}|</?\w+>|([A-Za-z]+)")


def from_script(file, *_, options):
    """Babel's own reader of JavaScript overlooks a call inside another's arguments."""
    source = file.read().decode()
    for offset, function, texts in sayings(source):
        line = source.count("\n", 0, offset) + 1
        if len(texts) != (1 if function == "tr" else 2):
            raise ValueError(f"{file.name}:{line}: {function} needs its text as a literal")
        yield line, function, texts, []


def collect():
    methods = [("**.py", "python"), ("**.js", from_script), ("**.html", "jinja2.ext:babel_extract")]
    strictly = {"**.html": {"silent": "false"}}
    catalog = Catalog(project="Wallwise", header_comment="# Made by `make words`.", fuzzy=False)
    found = extract_from_dir(SHIPPED.parent, methods, strictly, KEYWORDS, ["Translators:"])
    for file, _, text, comments, context in found:
        catalog.add(text, None, [(file, None)], auto_comments=comments, context=context)
    return catalog


def write_pseudo_language(folder):
    """No letter of it is English, and each word is 40% longer."""
    catalog = Catalog(PSEUDO, fuzzy=False)
    for message in collect():
        if message.id:
            forms = tuple(map(_pseudo, message.id)) if message.pluralizable else _pseudo(message.id)
            catalog.add(message.id, forms, message.locations, context=message.context)
    _write(folder / f"{PSEUDO}.po", catalog)


def _pseudo(text):
    letters = added = 0

    def stretch(match):
        nonlocal letters, added
        if not match[1]:
            return match[0]
        letters += len(match[1])
        more = math.ceil(0.4 * letters) - added
        added += more
        return (match[1] + "e" * more).translate(ACCENTED)

    return _WORD_OR_MARKUP.sub(stretch, text)


def _write(path, catalog, **options):
    with path.open("wb") as file:
        write_po(file, catalog, width=100, include_lineno=False, **options)


if __name__ == "__main__":
    sentences = collect()
    _write(TEMPLATE, sentences, omit_header=True)
    for path in SHIPPED.glob("*.po"):
        with path.open("rb") as file:
            translation = read_po(file)
        translation.update(sentences, update_creation_date=False)
        # Only the template says where a sentence is used, so that moving code changes one file.
        _write(path, translation, ignore_obsolete=True, no_location=True)
