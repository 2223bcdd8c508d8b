"""The libraries' messages are English, and keep their wording until a page says them."""

import pickle
import re

import pytest
from anyio.from_thread import start_blocking_portal

from tests.support.words import PSEUDO, write_pseudo_language
from wallwise.lights import InvalidLevel, InvalidMoves, Level, replay
from wallwise.walls import IllegalMove, InvalidPosition, Position, game_text
from wallwise.web.catalogues import find_catalogues
from wallwise.web.languages import ChooseLanguage, say

HALL = {
    "format": 1,
    "colors": "R",
    "tiles": ["..", ".."],
    "start": [0, 0],
    "gates": [{"at": [0, 0], "side": "up", "on": "R"}],
}
INNER_GATE = {"gates": [{"at": [0, 0], "side": "down", "on": ""}]}
ERRORS = [
    (
        IllegalMove,
        lambda: Position.parse("duel a2,b2 9,9 a1h,b2v 0").play("a2h"),
        "That wall would shut in player 1 and player 2: every pawn must keep a route to its goal.",
    ),
    (
        InvalidPosition,
        lambda: Position.parse("duel e1,e9 9,9 e4h,e4v 0"),
        "The wall e4v crosses another.",
    ),
    (
        game_text.InvalidGame,
        lambda: game_text.read("e2 e8 e9h"),
        "Line 1, move 3: 'e9h' is illegal. That is off the board."
        " It would be legal with walls named by their upper-left square.",
    ),
    (
        game_text.InvalidGame,
        lambda: game_text.read("Start: duel e1,e1 9,9 - 0"),
        "Line 1: Two pawns stand on e1.",
    ),
    (
        InvalidLevel,
        lambda: Level.parse('{"format": 1,}'),
        "not valid JSON (remove the comma before the closing bracket)",
    ),
    (
        InvalidLevel,
        lambda: Level.from_dict(HALL | INNER_GATE),
        "gates[0]: the down side of [0, 0] is not on the board's edge",
    ),
    (InvalidLevel, lambda: Level.parse("L1"), "share code: it is cut off; copy the whole of it"),
    (
        InvalidMoves,
        lambda: replay(Level.from_dict(HALL), "U"),
        "move 1 (U): the lights do not match the gate",
    ),
]


def english_words(text):
    """Other than a key of a level file."""
    return re.findall("[A-Za-z]{2,}", text.removeprefix("gates[0]"))


@pytest.fixture(scope="module")
def catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("translations")
    write_pseudo_language(folder)
    return find_catalogues(folder)


def said(sentence, catalogues, language):
    """As a call from a page in that language would get it."""

    async def answer(*_):
        return say(sentence)

    headers = [(b"wallwise-language", language.encode())]
    call = {"type": "http", "path": "/api/", "headers": headers}
    with start_blocking_portal() as portal:  # a browser test may have left a loop in this thread
        return portal.call(ChooseLanguage(answer, catalogues), call, None, None)


@pytest.mark.parametrize(("kind", "fail", "english"), ERRORS)
def test_an_error_from_another_process_is_said_in_the_pages_language(
    catalogues, kind, fail, english
):
    with pytest.raises(kind) as raised:
        fail()
    message = str(pickle.loads(pickle.dumps(raised.value)))
    assert said(message, catalogues, "en").endswith(english)
    translated = said(message, catalogues, PSEUDO)
    assert len(translated) > len(message)
    assert english_words(translated) == []


def test_the_api_is_english_unless_a_page_asks(client):
    def messages(headers):
        read, refused = (
            client.post("/api/walls/import", json={"text": text}, headers=headers).json()
            for text in ("e2 e8", "e2 e8 e5")
        )
        level = client.post("/api/lights/read", content="{}", headers=headers).json()
        return [*read["notes"], refused["message"], level["message"]]

    assert messages({"Accept-Language": PSEUDO}) == [
        "The pawn on e1 moves first.",
        "Line 1, move 3: 'e5' is illegal. Your pawn cannot reach that square.",
        'level: "format" is missing',
    ]
    translated = messages({"Wallwise-Language": PSEUDO})
    assert list(map(english_words, translated)) == [[], [], ["format"]]
