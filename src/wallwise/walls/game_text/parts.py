"""Texts that hold several games: a player's export, a match's output, or saved games in a row."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from wallwise.walls.game_text.sheet import FORMAT, InvalidGame, one_line
from wallwise.words import tr

EXPORT_FORMAT = 1

_JSON = re.compile(r'\s*\{\s*"\w+"\s*:')
_OPENING = re.compile(r"\s*(format(?=\s*:)|position(?= \S+ \S+,))", re.IGNORECASE)
_REPORT = re.compile(r"\s*(game \d+: first (?:won|lost|drew) on seat \d.*); \+\d+ -\d+ =\d+, .*")


class Part(NamedTuple):
    """One game's text, and its result where that is told beside the moves."""

    text: str
    end_reason: str | None = None
    winner: int | None = None


def split(text: str) -> list[Part]:
    """At least one part."""
    if "\0" in text:
        raise InvalidGame(tr("That is not plain text. A game is its moves, saved as UTF-8."))
    text = text.replace("\ufeff", "")
    if not _JSON.match(text):
        return [Part(game) for game in _written_games(text)]
    if parts := [part for value in _json_values(text) for part in _json_games(value)]:
        return parts
    raise InvalidGame(tr("That export holds no games."))


def _written_games(text: str) -> Iterator[str]:
    """A game ends with the match's report of it, or where the next one opens as it did."""
    lines: list[str] = []
    openings: set[str] = set()
    is_first = True
    for line in text.splitlines():
        if "position" in openings and (report := _REPORT.fullmatch(line)):
            yield "\n".join([_header(report[1]), *lines])
            lines, openings, is_first = [], set(), False
            continue
        if opening := _OPENING.match(line):
            if opening[1].lower() in openings:
                yield "\n".join(lines)
                lines, openings, is_first = [], set(), False
            openings.add(opening[1].lower())
        lines.append(line)
    if is_first or any(char.isalnum() for line in lines for char in line):
        yield "\n".join(lines)


def _json_values(text: str) -> Iterator[object]:
    decoder, end = json.JSONDecoder(), 0
    text = text.strip()
    while end < len(text):
        try:
            value, end = decoder.raw_decode(text, end)
        except (ValueError, RecursionError) as error:
            raise InvalidGame(tr("That JSON is damaged: {cause}.", cause=str(error))) from error
        while text[end : end + 1].isspace():
            end += 1
        yield value


def _json_games(value: object) -> list[Part]:
    match value:
        case {"format": version, "games": list(games)}:
            if version != EXPORT_FORMAT:
                message = tr(
                    "This release reads exports of format {format} only.", format=EXPORT_FORMAT
                )
                raise InvalidGame(message)
            return [_json_game(game) for game in games]
    return [_json_game(value)]


def _json_game(game: object) -> Part:
    if not isinstance(game, dict) or not isinstance(game.get("moves"), list):
        raise InvalidGame(tr("That JSON is neither a player's export nor the games of a match."))
    moves = " ".join(map(str, game["moves"]))
    match game:
        case {"seats": [str(), *_] as names}:
            head = _header(" vs ".join(map(str, names)))
        case {"game": int(number)}:
            head = _header(f"game {number}")
        case _:
            head = ""
    start = f"Start: {game['start']}" if "start" in game else ""
    text = f"{head}\n{start}\nMoves: {moves}"
    match game.get("result"):
        case {"reason": str(reason), "winner": int() | None as winner}:
            return Part(text, reason, winner)
    return Part(text)


def _header(title: str) -> str:
    return f"Format: {FORMAT}\nTitle: {one_line(title)}"
