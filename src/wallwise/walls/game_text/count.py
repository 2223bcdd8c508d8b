"""Move numbers. One that does not continue the count may be a move that lost its letter."""

from wallwise.walls.game_text.sheet import Word


def may_begin(first: Word, words: list[Word]) -> bool:
    """A bare number above 1 begins a count only if the next number goes on from it, bare too."""
    if first.dotted or int(first.text) <= 1:
        return True
    later = [word for word in words if word.kind == "number"][1:3]
    return any(not word.dotted and int(word.text) > int(first.text) for word in later)


class Count:
    """A text counts entries, or rounds, or only goes up by one, and keeps to its way."""

    def __init__(self, seats: int, first: Word | None, ply: int) -> None:
        """`first` is the number of the first entry, if it has one."""
        self._seats = seats
        self._origin = self._last = (int(first.text) if first else 1, ply)
        self._previous = first
        self._stride = 0
        self._ways = {"entries", "rounds", "by one"}

    def continues(self, word: Word, ply: int) -> bool:
        """Take the number of the entry at `ply`, and say whether it fits."""
        number, (origin, origin_ply), (last, last_ply) = int(word.text), self._origin, self._last
        since = ply - last_ply
        if not word.dotted and (not self._previous or self._breaks_round(since)):
            return False
        fits = {
            "entries": number == origin + ply - origin_ply,
            "rounds": number == origin + (ply - origin_ply) // self._seats,
            "by one": number == last + 1 or (number == last and since < self._seats),
        }
        self._ways = {way for way in self._ways if fits[way]}
        if number != last:
            self._last, self._stride = (number, ply), since
        self._previous = word
        return bool(self._ways)

    def _breaks_round(self, since: int) -> bool:
        return bool(self._previous and self._previous.dotted) and since < self._stride
