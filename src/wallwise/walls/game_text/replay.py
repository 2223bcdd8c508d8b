"""Playing a sheet's words on a board, under one reading."""

from reprlib import repr as abridged

from wallwise.walls.errors import IllegalMove, MalformedMove
from wallwise.walls.game_text.count import Count, may_begin
from wallwise.walls.game_text.sheet import InvalidGame, WallNames, Word
from wallwise.walls.notation import is_wall, normal_form, seat_going_out
from wallwise.walls.position import Position
from wallwise.walls.record import Record
from wallwise.words import tr, trn


class Refused(InvalidGame):
    """A word that cannot be played after `record`."""

    def __init__(self, word: Word, record: Record, cause: str) -> None:
        message = tr(
            "Line {line}, move {move}: {cause}", line=word.line, move=record.ply + 1, cause=cause
        )
        super().__init__(message)
        self.word, self.record = word, record


class Replay:
    """The `record` that the words make, with `notes` on what was not played. Raises Refused."""

    def __init__(self, words: list[Word], start: Position, walls: WallNames) -> None:
        self.record = Record.begin(start)
        self.notes: list[str] = []
        self._words, self._walls = words, walls
        self._passes = self.record.ply  # a record plays its own, which a text may list or leave out
        self._count: Count | None = None
        self._number: Word | None = None  # which waits for its entry
        self._result: Word | None = None
        self._play_all()

    def _play_all(self) -> None:
        index = depth = side_lines = 0
        branch = None  # the record before the last move, while a side line may follow that
        while index < len(self._words):
            word = self._words[index]
            if word.kind == "(" and branch and self._opens_side_line(index, branch):
                index, side_lines = self._closing(index), side_lines + 1
            elif word.kind == "entry":
                branch = None if depth else self.record
                self._enter(word)
            else:
                depth += {"(": 1, ")": -1}.get(word.kind, 0)
                branch = None
                self._keep(word)
            index += 1
        self._finish()
        if side_lines:
            note = trn(
                "Side lines in parentheses are not played: {count} left out.",
                "Side lines in parentheses are not played: {count} left out.",
                side_lines,
            )
            self.notes.append(note)

    def _opens_side_line(self, index: int, branch: Record) -> bool:
        for word in self._words[index + 1 : index + 4]:  # as far as the move in `(3. ... g6h`
            if word.kind != "number":
                try:
                    return word.kind == "entry" and bool(self._after(branch, word))
                except IllegalMove:
                    break
        return False

    def _closing(self, opening: int) -> int:
        depth = 0
        for index in range(opening, len(self._words)):
            depth += {"(": 1, ")": -1}.get(self._words[index].kind, 0)
            if depth == 0:
                return index
        raise Refused(self._words[opening], self.record, tr("A side line's '(' is never closed."))

    def _keep(self, word: Word) -> None:
        if word.kind == "result" and self._count:
            self._result = word
        elif word.kind == "number":
            # In `3. 3... c3h` a number is said twice. In `2. 8 3.` a move has lost its letter.
            if (waiting := self._number) and waiting._replace(line=word.line) != word:
                raise self._stray(word if waiting.dotted else waiting)
            if waiting and not word.dotted:
                raise self._stray(word)
            self._number = word

    def _enter(self, word: Word) -> None:
        if self._result:
            text, result = abridged(word.text), abridged(self._result.text)
            cause = tr("{text} follows the result {result}.", text=text, result=result)
            raise Refused(word, self.record, cause)
        is_played = word.text.lower() == "pass" and self._passes > 0
        self._count_to(self.record.ply - (self._passes if is_played else 0))
        if is_played:
            self._passes -= 1
            return
        if word.seat not in (None, self.record.position.turn) and not self.record.over:
            cause = tr("{move} is played out of turn.", move=abridged(word.text))
            raise Refused(word, self.record, cause)
        try:
            after = self._after(self.record, word)
        except MalformedMove as malformed:
            raise Refused(word, self.record, str(malformed)) from malformed
        except IllegalMove as illegal:
            cause = tr("{move} is illegal. {cause}", move=abridged(word.text), cause=str(illegal))
            raise Refused(word, self.record, cause) from illegal
        self.record, self._passes = after, after.ply - self.record.ply - 1

    def _after(self, record: Record, word: Word) -> Record:
        if (seat := seat_going_out(word.text)) is not None:
            return record.with_out(seat)
        move = normal_form(word.text)
        if is_wall(move) and (word.walls or self._walls) == "upper":
            move = f"{move[0]}{max(int(move[1:-1]) - 1, 0)}{move[-1]}"
        return record.play(move)

    def _count_to(self, ply: int) -> None:
        number, self._number = self._number, None
        if self._count is None:
            if number and not may_begin(number, self._words):
                raise self._stray(number)
            self._count = Count(self.record.start.mode.seats, number, ply)
        elif number and not self._count.continues(number, ply):
            raise self._stray(number)

    def _finish(self) -> None:
        if self._number and not self._number.dotted:
            raise self._stray(self._number)
        self._count_to(self.record.ply)
        if self._result:
            result = abridged(self._result.text)
            self.notes.append(tr("The result {result} is not played.", result=result))

    def _stray(self, number: Word) -> Refused:
        cause = tr(
            "{text} is not a move, and does not continue the count of moves.",
            text=repr(number.text),
        )
        return Refused(number, self.record, cause)
