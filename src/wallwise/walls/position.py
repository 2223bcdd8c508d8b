"""A position: an immutable value that speaks in move text and asks the compiled rules."""

from functools import cache, reduce
from typing import Any, final

import numpy as np
from numpy.typing import NDArray

from wallwise.walls import position_text
from wallwise.walls.errors import IllegalMove, InvalidPosition
from wallwise.walls.modes import Mode
from wallwise.walls.notation import PASS, is_wall, move_codes, move_names, normal_form
from wallwise.walls.rules import calls
from wallwise.walls.rules.board import NUMBERED_MODES
from wallwise.walls.rules.moves import CAUSES, MAX_MOVES, SHUTS_IN
from wallwise.walls.rules.state import NOBODY, OUT, Words, next_seat, to_state, to_words
from wallwise.words import tr

# By mode number. A mode's entries are made with its first position, since most are never played.
_CODES: dict[int, dict[str, int]] = {}
_NAMES: dict[int, NDArray[np.object_]] = {}
_blank = object.__new__


@final
class Position:
    """The board, the stocks and the seat to move. Make one with `start` or `parse`."""

    __slots__ = ("_only_pawn_moves", "_words")

    def __init__(self, words: Words) -> None:
        if (number := words[0]) not in _CODES:
            mode = NUMBERED_MODES[number].name
            _NAMES[number] = np.array(move_names(mode), dtype=object)
            _CODES[number] = move_codes(mode)
        self._only_pawn_moves = 0  # the legal moves, if known: see `calls.play`
        self._words = words

    @classmethod
    def start(cls, mode: str | Mode, stock: int | None = None, first: int = 0) -> "Position":
        """A mode's opening position, with `stock` walls each and seat `first` to move."""
        mode = position_text.find_mode(mode if isinstance(mode, str) else mode.name)
        stock = mode.stocks[0] if stock is None else stock
        if stock not in mode.stocks:
            message = tr(
                "A {mode} game starts with {allowed} walls, not {stock}.",
                mode=mode.name,
                allowed=_allowed_stocks(mode),
                stock=stock,
            )
            raise InvalidPosition(message)
        stocks = ",".join([str(stock)] * mode.seats)
        return cls.parse(f"{mode.name} {','.join(mode.starts)} {stocks} - {first}")

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read position text, or raise InvalidPosition with the cause."""
        return cls(position_text.read(text))

    @property
    def words(self) -> Words:
        """The position as the compiled rules take it. Private to `wallwise.walls`."""
        return self._words

    @property
    def mode(self) -> Mode:
        return NUMBERED_MODES[self._words[0]]

    @property
    def turn(self) -> int:
        return self._words[1]

    @property
    def pawns(self) -> tuple[str | None, ...]:
        """Each seat's square, or None for a seat that is out."""
        return position_text.pawn_names(to_state(self._words))

    @property
    def stocks(self) -> tuple[int, ...]:
        return position_text.stock_sizes(to_state(self._words))

    @property
    def walls(self) -> tuple[str, ...]:
        """The walls on the board, sorted as text."""
        return position_text.wall_names(to_state(self._words))

    @property
    def winner(self) -> int | None:
        seat = calls.find_winner(self._words)
        return None if seat == NOBODY else seat

    def legal_moves(self) -> list[str]:
        """Pawn moves and then walls; only `pass` if there are neither; none once it is over."""
        if packed := self._only_pawn_moves:
            return _unpack(packed).copy()
        words, codes = self._words, np.empty(MAX_MOVES, np.int64)
        size = calls.legal_moves(codes, words)
        moves: list[str] = _NAMES[words[0]].take(codes[:size]).tolist()
        return moves

    def must_pass(self) -> bool:
        """Quicker than asking for all legal moves. Private to `wallwise.walls`."""
        return not calls.play(PASS, self._words)[0]

    def play(self, move: str) -> "Position":
        """The position after a move, or IllegalMove with the cause."""
        words = self._words
        codes = _CODES[words[0]]
        code = codes[move] if move in codes else self._respelled(move)
        after = _blank(Position)  # calling the class would add a tenth to a move's cost
        verdict, after._words, after._only_pawn_moves = calls.play(code, words)
        if verdict:
            raise self._refusal(code, verdict)
        return after

    def without(self, seat: int) -> "Position":
        """The position after a seat goes out. It loses its pawn and its turns; its walls stay."""
        if self.winner is not None:
            raise IllegalMove.because("game_over")
        if not self._is_playing(seat):
            raise IllegalMove.because("not_playing")
        state = to_state(self._words)
        turn = next_seat(state, seat) if seat == state.turn else state.turn
        return Position(to_words(state._replace(turn=turn, pawns=state.pawns | OUT << 8 * seat)))

    def refusals(self) -> dict[str, IllegalMove]:
        """Why not, for every wall that lies on the board but may not be placed now."""
        words, legal = self._words, set(self.legal_moves())
        codes = _CODES[words[0]]
        return {
            wall: self._refusal(codes[wall], calls.play(codes[wall], words)[0])
            for wall in codes
            if is_wall(wall) and wall not in legal
        }

    def route(self, seat: int) -> tuple[str, ...]:
        """One shortest route, from a seat's own square to its goal. Empty if the seat is out."""
        if not self._is_playing(seat):
            return ()
        squares = np.empty(self.mode.width * self.mode.height, np.int64)
        size = calls.route(squares, seat, self._words)
        return tuple(_NAMES[self._words[0]][squares[:size]])

    def _is_playing(self, seat: int) -> bool:
        return 0 <= seat < self.mode.seats and self.pawns[seat] is not None

    def _respelled(self, move: str) -> int:
        code = _CODES[self._words[0]].get(normal_form(move))
        if code is None:
            raise IllegalMove.because("off_the_board" if self.winner is None else "game_over")
        return code

    def _refusal(self, code: int, verdict: int) -> IllegalMove:
        if verdict != SHUTS_IN:
            return IllegalMove.because(CAUSES[verdict])
        stuck = calls.seats_shut_in(code, self._words)
        seats = tuple(seat for seat in range(self.mode.seats) if stuck >> seat & 1)
        return IllegalMove.because(CAUSES[verdict], seats)

    def __str__(self) -> str:
        return position_text.write(self._words)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return self._words == other._words if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._words)

    def __reduce__(self) -> tuple[Any, ...]:
        return Position.parse, (str(self),)  # as text, which every release reads


def steps(position: Position, seat: int) -> int:
    """The length of a seat's shortest route."""
    return len(position.route(seat)) - 1


def _allowed_stocks(mode: Mode) -> str:
    if len(mode.stocks) > 2:
        return tr("{least} to {most}", least=min(mode.stocks), most=max(mode.stocks))
    return reduce(
        lambda one, other: tr("{one} or {other}", one=one, other=other), map(str, mode.stocks)
    )


@cache  # a board has only some thousands of sets of pawn moves
def _unpack(packed: int) -> list[str]:
    _, mode, *codes = packed.to_bytes(8, "big").lstrip(b"\0")
    return [_NAMES[mode][code] for code in codes]
