"""A list of moves. The lines above them are the head, which may give a title and a start."""

import re
from reprlib import repr as abridged

from wallwise.walls.errors import InvalidPosition
from wallwise.walls.game_text import fen
from wallwise.walls.game_text.sheet import FORMAT, InvalidGame, Sheet, Word, one_line
from wallwise.walls.game_text.words import is_entry, may_be_move, tokens, words_of
from wallwise.walls.modes import mode_named
from wallwise.walls.position import Position
from wallwise.walls.position_text import find_mode
from wallwise.words import tr

Line = tuple[int, str]

_LABELLED = re.compile(r"(format|title|start|mode|moves)\s*:(.*)", re.IGNORECASE)
_POSITION = re.compile(
    r"([a-z]+(?:-[0-9]+x[0-9]+)? [a-z0-9-]*+,\S*+ [0-9]++,\S*+(?: \S+ [0-9]+)?)(.*)", re.IGNORECASE
)
_COMMAND = re.compile(r"position (\S+ \S+ \S+ \S+ [0-9]+)(?: moves\b|$)(.*)", re.IGNORECASE)
_COMMENT = re.compile(r"(#.*|^[^\w\n{]*+title *:.*)|\{[^{}]*+\}", re.IGNORECASE | re.MULTILINE)
_COLON = re.compile(r"(?<!\d):|:(?!\d\d)")  # not the one in 10:30
_FIRST_NUMBER = re.compile(r"1[.)](?![0-9])")
_RANK = re.compile(r"[0-9]{1,2}")
_VERDICTS = frozenset({"wins", "won", "resigns", "resigned"})


def sheet_of(lines: list[str]) -> Sheet:
    head = _Head()
    body: list[Line] = []
    for number, (line, written) in enumerate(zip(_uncommented(lines), lines, strict=True), start=1):
        try:
            entries = line if body else head.take(number, _tidy(line), _tidy(written))
        except (InvalidPosition, InvalidGame) as error:
            raise InvalidGame(tr("Line {line}: {cause}", line=number, cause=str(error))) from error
        if words_of(entries) or ((body or entries == "1") and any(tokens([(number, entries)]))):
            body.append((number, entries))
    sheet = head.sheet
    if len(body) > 1 and _is_verdict(body[-1][1]):
        result = abridged(_tidy(body.pop()[1]))
        sheet.notes.append(tr("The result {result} is not played.", result=result))
    sheet.words = list(tokens(body))
    # Nothing above move 1 can be a move.
    if not (sheet.words and sheet.words[0].text in ("0", "1")):
        sheet.words[:0] = tokens(head.doubtful)
    if not sheet.words and not head.names_start:
        raise InvalidGame(tr("No moves were found. Write them like this: e2 e8 e3 e7h."))
    head.note_prose(sheet.words)
    return sheet


class _Head:
    def __init__(self) -> None:
        self.sheet = Sheet()
        self.names_start = False
        self.doubtful: list[Line] = []
        """What passed for a title, but may be a mistyped move."""
        self._prose: list[Line] = []

    def take(self, number: int, line: str, written: str) -> str:
        """Note what a line says of the game, and return the part of it that holds entries."""
        if (rest := self._take_known(line)) is not None:
            return rest
        title, moves = _cut_at_colon(line)
        if moves and words_of(title) and not _holds_entries(title):
            rest = self._take_known(moves)
            if rest is not None or any(map(is_entry, words_of(moves))):
                self._name(title)
                return moves if rest is None else rest
            self.doubtful.append((number, moves))
        elif _holds_entries(line):
            return line
        elif _RANK.fullmatch(line) or {*map(may_be_move, words_of(line))} == {True}:
            self.doubtful.append((number, line))
        if line:
            self._prose.append((number, written))
        return ""

    def note_prose(self, words: list[Word]) -> None:
        """Say which lines were not taken for moves."""
        read = {word.line for word in words}
        prose = [(number, line) for number, line in self._prose if number not in read]
        if prose and not self.sheet.title:
            number, line = prose.pop(0)
            self.sheet.title = one_line(line)
            note = tr(
                "Line {line}, {text}, is taken for the title.", line=number, text=abridged(line)
            )
            self.sheet.notes.append(note)
        if prose:
            numbers = ", ".join(str(number) for number, _ in prose)
            note = tr("These lines above the moves are passed over: {lines}.", lines=numbers)
            self.sheet.notes.append(note)

    def _take_known(self, line: str) -> str | None:
        """What is left of a line that has a label or gives the start. None for any other."""
        labelled = _LABELLED.fullmatch(line)
        label, value = (labelled[1].lower(), labelled[2].strip()) if labelled else ("", line)
        first, _, rest = value.partition(" ")
        if label == "moves":
            self.doubtful.clear()
            return value
        if label == "format":
            if value.lower() != FORMAT.lower():
                message = tr(
                    "This release reads the format {format}, not {text}.",
                    format=FORMAT,
                    text=abridged(value),
                )
                raise InvalidGame(message)
            self.sheet.has_header = True
        elif label == "title" or line.startswith("#"):
            self._name(value if label else line.lstrip("#"))
        elif found := _COMMAND.fullmatch(line) or _POSITION.fullmatch(_close_commas(value)):
            self._begin(Position.parse(found[1]))
            return found[2]
        elif fen.is_in(value):
            start, rest = fen.read(value)
            self._begin(start)
            note = tr("The start is read as Quoridor FEN: {position}.", position=str(start))
            self.sheet.notes.append(note)
            return rest
        elif mode_named(first.lower().rstrip(":,")) and (not rest or _holds_entries(rest)):
            self._begin(first.rstrip(":,"))
            return rest
        elif label:
            self._begin(value if label == "mode" else Position.parse(value))
        else:
            return None
        return ""

    def _begin(self, start: Position | str) -> None:
        """From a position, or from the opening of the mode with this name."""
        if isinstance(start, str):
            self.sheet.mode = find_mode(start)
        elif self.sheet.start in (None, start):
            self.sheet.mode, self.sheet.start = start.mode, start
        else:
            raise InvalidGame(tr("That is a second start position. Give one game at a time."))
        if self.sheet.start and self.sheet.start.mode != self.sheet.mode:
            raise InvalidGame(tr("That is not the mode of the start position above it."))
        self.names_start = True
        self.doubtful.clear()

    def _name(self, title: str) -> None:
        above = self._prose.pop(0)[1] if self._prose and not self.sheet.title else ""
        self.sheet.title = self.sheet.title or one_line(above) or one_line(title)


def _uncommented(lines: list[str]) -> list[str]:
    """The same lines without their `{comments}`. A title keeps its braces."""
    text = "".join(f"{line}\n" for line in lines)
    text = _COMMENT.sub(lambda found: found[1] or " " + "\n" * found[0].count("\n"), text)
    return text.splitlines()


def _tidy(line: str) -> str:
    return " ".join(line.split()).strip('"`,; ')


def _close_commas(text: str) -> str:
    return ",".join(map(str.strip, text.split(",")))


def _cut_at_colon(line: str) -> tuple[str, str]:
    """What stands before the first colon that moves follow, and what stands after it."""
    pieces = _COLON.split(line.partition("#")[0])
    for index, piece in enumerate(pieces[1:], start=1):
        if _looks_like_moves(words_of(piece)):
            return ":".join(pieces[:index]), ":".join(pieces[index:]).strip()
    return line, ""


def _looks_like_moves(words: list[str]) -> bool:
    """As `e2 oops` and `ee2` do, but not `a classic` or `B2 of the club`."""
    if words and is_entry(words[0]) and (words[0].islower() or len(words) <= 2):
        return True
    return 2 * sum(may_be_move(word) and len(word) > 1 for word in words) > len(words)


def _holds_entries(line: str) -> bool:
    """In doubt a line is entries, since moves that passed for a title would be lost."""
    # Ornaments are overlooked only among entries, so that `Why e4?` stays a title.
    if {*map(is_entry, words_of(line))} == {True}:
        return True
    entries = [is_entry(word) for word in words_of(line, ornaments=True)]
    if not entries:
        return False
    return entries[0] or 2 * sum(entries) >= len(entries) or bool(_FIRST_NUMBER.match(line))


def _is_verdict(line: str) -> bool:
    """Whether it tells who won, and holds no move."""
    words = [word.lower() if word.isalpha() else word for word in words_of(line)]
    moves = [word for word in words if may_be_move(word) and word not in ("a", "i")]
    return not moves and not _VERDICTS.isdisjoint(words)
