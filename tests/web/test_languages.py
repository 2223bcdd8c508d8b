import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from tests.support.words import PSEUDO, TEMPLATE, collect
from wallwise.web.template_words import _tr


@pytest.fixture(scope="module")
def sentences():
    return [message for message in collect() if message.id]


def test_the_template_for_translators_is_up_to_date(sentences):
    """If not, run `make words`."""
    with TEMPLATE.open("rb") as file:
        kept = {(message.context, message.id) for message in read_po(file) if message.id}
    assert kept == {(message.context, message.id) for message in sentences}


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
        ("fr, el;q=0", "", "en"),
        ("el, en-GB;q=0.5", "en", "en-GB"),
        ("en-US", "el", "el"),
        ("*;q=x,../..,-,,el_", '"><b>', "en"),
    ],
)
def test_a_page_follows_the_menu_and_else_the_browser(client, accepted, chosen, shown):
    headers = {"Accept-Language": accepted, "Cookie": f"wallwise_language={chosen}"}
    assert re.search('<html lang="(.*?)"', client.get("/", headers=headers).text)[1] == shown


def test_a_call_is_answered_in_english_unless_a_page_asks(client):
    def message(**headers):
        return client.get("/api/games/none", headers=headers).json()["message"]

    assert message(**{"Accept-Language": PSEUDO}) == "There is no such game."
    assert not re.search("[a-z]", message(**{"Wallwise-Language": PSEUDO}))


def test_a_sentence_in_a_template_keeps_its_own_tags_and_escapes_all_else():
    said = _tr('<a>"{name}"</a> <img>', name="<b>", href='"x')
    assert said == '<a href="&#34;x">&#34;&lt;b&gt;&#34;</a> &lt;img&gt;'
