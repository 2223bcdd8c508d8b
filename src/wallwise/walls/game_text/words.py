"""The words of a list of moves, and what a word looks like."""

import re
from collections.abc import Iterable, Iterator

from wallwise.walls.errors import MalformedMove
from wallwise.walls.game_text.sheet import Word
from wallwise.walls.notation import normal_form, seat_going_out

_GAPS = r"\s,;.:()|\"'`…"
_ORNAMENTS = r"?!\[\]•\u2018\u2019\u201c\u201d\u2013\u2014\u200b"
_LETTER = rf"[^{_GAPS}{_ORNAMENTS}]"
_TO = r" ?[-:\u2013\u2014] ?"
_RESULT = (
    rf"1{_TO}0|0{_TO}1|(?:1/2|½|0\.5){_TO}(?:1/2|½|0\.5)"
    r"|(?:(?:black|white|blue|orange|green|violet) )?resign(?:s|ed)?"
)
_TOKEN = re.compile(
    rf"(?P<result>{_RESULT})(?!{_LETTER})"
    rf"|(?P<number>\d{{1,9}})(?!{_LETTER})(?P<dot> ?[.:…])?"
    rf"|(?P<entry>{_LETTER}+)|[()]",
    re.IGNORECASE,
)
_FILLERS = ("*", "-")
_WORD = re.compile(rf"[^{_GAPS}]+")
_ORNAMENT = re.compile(rf"[{_ORNAMENTS}]")
_NO_WORD = re.compile(r"\d+|1-0|0-1|[*-]")
_NEAR_MOVE = re.compile(
    r"""(?![L-Z])  # P1 and U12 are far from any move
    (?: \D{1,2}[-_]?\d{1,3}\D{0,2} | \d{1,2}(?i:[a-kv]{1,2})  # a slip of one key
      | [a-k][hv]?  # no rank
      | (?i:[a-k]\d{1,2}[hv]?[-/>x]{0,2}){2,}  # no gaps
      | pass | out\d
    )""",
    re.VERBOSE,
)


def tokens(lines: Iterable[tuple[int, str]]) -> Iterator[Word]:
    """Every word of these numbered lines that is more than an ornament."""
    depth, numbers_end_in_brackets = 0, False
    for line, content in lines:
        text = " ".join(content.partition("#")[0].split())
        dot_at = None
        for token in _TOKEN.finditer(text):
            if token["number"]:
                if text.startswith(")", token.end()) and (numbers_end_in_brackets or not depth):
                    dot_at, numbers_end_in_brackets = token.end(), True
                yield Word(
                    "number", token["number"], line, dot_at == token.end() or bool(token["dot"])
                )
            elif token["result"]:
                yield Word("result", token[0], line)
            elif token[0] == "(":
                depth += 1
                yield Word("(", "(", line)
            elif token[0] == ")" and depth and token.start() != dot_at:
                depth -= 1
                yield Word(")", ")", line)
            elif token["entry"] and token[0] not in _FILLERS:
                yield Word("entry", token[0], line)


def words_of(line: str, *, ornaments: bool = False) -> list[str]:
    """A line's words other than numbers, with or without the ornaments that cling to them."""
    text = line.partition("#")[0]
    words = _WORD.findall(text if ornaments else _ORNAMENT.sub(" ", text))
    return [word for word in words if not _NO_WORD.fullmatch(word)]


def is_entry(word: str) -> bool:
    try:
        return seat_going_out(word) is not None or bool(normal_form(word))
    except MalformedMove:
        return False


def may_be_move(word: str) -> bool:
    """Whether it is a move, or could be one that was mistyped."""
    return bool(_NEAR_MOVE.fullmatch(word))
