import re
from string import Formatter

import pytest
from babel import Locale
from babel.messages import Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po

from tests.support.words import PSEUDO, TEMPLATE, collect
from wallwise.web.catalogues import SHIPPED
from wallwise.web.template_words import _tr


@pytest.fixture(scope="module")
def sentences():
    return [message for message in collect() if message.id]


def test_the_template_for_translators_is_up_to_date(sentences):
    """If not, run `make words`."""
    with TEMPLATE.open("rb") as file:
        kept = {(message.context, message.id) for message in read_po(file) if message.id}
    assert kept == {(message.context, message.id) for message in sentences}


def parts_of(text):
    placeholders = {
        (name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None
    }
    return placeholders, sorted(re.findall("<.*?>", text))


def faults_of(file, sentences):
    """What would show as English, or break a sentence, by its English text."""
    locale = Locale.parse(file.stem)
    with file.open("rb") as source:
        catalog = read_po(source, abort_invalid=True)
    faults = {}
    if catalog.locale != locale or catalog.num_plurals != get_plural(locale).num_plurals:
        faults[""] = "header"
    for english in sentences:
        text = english.id[-1] if english.pluralizable else english.id
        entry = catalog.get(english.id, english.context)
        if entry is None or entry.id != english.id:
            faults[text] = "missing"
            continue
        forms = entry.string if entry.pluralizable else [entry.string]
        if entry.fuzzy:
            faults[text] = "fuzzy"
        elif not all(form.strip() for form in forms):
            faults[text] = "empty"
        elif any(parts_of(form) != parts_of(text) for form in forms):
            faults[text] = "placeholders or tags"
    return faults


@pytest.mark.parametrize("file", sorted(SHIPPED.glob("*.po")), ids=lambda file: file.stem)
def test_a_shipped_language_has_every_sentence(file, sentences):
    """If not, run `make words`, and translate what it leaves empty or fuzzy."""
    assert faults_of(file, sentences) == {}


SOUND = r"""
msgid ""
msgstr "Language: de\nPlural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "<b>{count:,}</b> move"
msgid_plural "<b>{count:,}</b> moves"
msgstr[0] "<b>{count:,}</b> Zug"
msgstr[1] "<b>{count:,}</b> Zuege"
"""


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("move", "step", "missing"),
        ("moves", "steps", "missing"),
        ('msgid "<', '#, fuzzy\nmsgid "<', "fuzzy"),
        ("<b>{count:,}</b> Zuege", "", "empty"),
        ("msgstr[1]", "#", "empty"),
        ("{count:,}</b> Zug", "{zahl:,}</b> Zug", "placeholders or tags"),
        (":,}</b> Zuege", "}</b> Zuege", "placeholders or tags"),
        ("</b> Zug", " Zug", "placeholders or tags"),
        ("Language: de", "Language: nl", "header"),
    ],
)
def test_each_kind_of_fault_in_a_language_is_found(tmp_path, right, wrong, fault):
    english = [Message(("<b>{count:,}</b> move", "<b>{count:,}</b> moves"))]
    file = tmp_path / "de.po"
    file.write_text(SOUND)
    assert faults_of(file, english) == {}
    file.write_text(SOUND.replace(right, wrong))
    assert list(faults_of(file, english).values()) == [fault]


def test_every_placeholder_has_a_name(sentences):
    for message in sentences:
        for text in message.id if message.pluralizable else [message.id]:
            names = [name for _, name, _, _ in Formatter().parse(text) if name is not None]
            assert all(name.isidentifier() for name in names), text


@pytest.mark.parametrize(
    ("accepted", "chosen", "shown"),
    [
        ("", "", "en"),
        ("el-GR,en;q=0.8", "", "el-GR"),
        ("xx, en-GB;q=0.5, el;q=0.9", "", "el"),
        ("fi, el;q=0", "", "en"),
        ("el, en-GB;q=0.5", "en", "en-GB"),
        ("en-US", "el", "el"),
        ("*;q=x,../..,-,,el_", '"><b>', "en"),
    ],
)
def test_a_page_follows_the_menu_and_else_the_browser(client, accepted, chosen, shown):
    headers = {"Accept-Language": accepted, "Cookie": f"wallwise_language={chosen}"}
    assert re.search('<html lang="(.*?)"', client.get("/", headers=headers).text)[1] == shown


@pytest.mark.parametrize(
    ("accepted", "shown", "word"),
    [
        ("de-AT", "de-AT", "Sprache"),
        ("gsw, de-CH;q=0.9, en;q=0.8", "de-CH", "Sprache"),
        ("es-419", "es-419", "Idioma"),
        ("fr-CA,fr;q=0.9", "fr-CA", "Langue"),
        ("zh", "zh", "语言"),
        ("zh-CN,zh;q=0.9", "zh-Hans-CN", "语言"),
        ("zh-cn", "zh-Hans-CN", "语言"),
        ("zh-Hans", "zh-Hans", "语言"),
        ("zh-SG", "zh-Hans-SG", "语言"),
        ("zh-TW,zh;q=0.9,en;q=0.8", "zh", "语言"),
        ("zh-Hant,en;q=0.8", "en", "Language"),
    ],
)
def test_a_shipped_language_serves_every_region_that_writes_it(client, accepted, shown, word):
    page = client.get("/", headers={"Accept-Language": accepted}).text
    assert f'<html lang="{shown}"' in page
    assert f'aria-label="{word}"' in page


def test_a_call_is_answered_in_english_unless_a_page_asks(client):
    def message(**headers):
        return client.get("/api/games/none", headers=headers).json()["message"]

    assert message(**{"Accept-Language": PSEUDO}) == "There is no such game."
    assert not re.search("[a-z]", message(**{"Wallwise-Language": PSEUDO}))


def test_a_sentence_in_a_template_keeps_its_own_tags_and_escapes_all_else():
    said = _tr('<a>"{name}"</a> <img>', name="<b>", href='"x')
    assert said == '<a href="&#34;x">&#34;&lt;b&gt;&#34;</a> &lt;img&gt;'
