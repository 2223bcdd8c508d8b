"""What pairing needs to know of the games so far."""

from collections import Counter
from collections.abc import Iterable

from wallwise.play.pairing.matching import Pair
from wallwise.play.standings import Meeting


class Past:
    def __init__(self, meetings: Iterable[Meeting]) -> None:
        self.firsts: Counter[int] = Counter()
        self.seconds: Counter[int] = Counter()
        self.times_met: Counter[Pair] = Counter()
        self.last_opponent: dict[int, int] = {}
        self.last_moved_first: dict[int, bool] = {}
        for meeting in meetings:
            first, second = meeting.first, meeting.second
            if second is not None:
                self.firsts[first] += 1
                self.seconds[second] += 1
                self.times_met.update([(first, second), (second, first)])
                self.last_opponent |= {first: second, second: first}
                self.last_moved_first |= {first: True, second: False}

    def games(self, player: int) -> int:
        return self.firsts[player] + self.seconds[player]

    def claim_to_move_first(self, player: int) -> tuple[int, int, bool]:
        """The greater claim moves first."""
        return -self.firsts[player], self.seconds[player], not self.last_moved_first.get(player)

    def seated(self, pairs: Iterable[Pair], players: Iterable[int]) -> list[tuple[int, int, int]]:
        """Each pair as (first mover, second, cost). With a lead being first moves less second
        moves, the lowest total cost leaves the least sum of squared leads."""
        claim = {player: self.claim_to_move_first(player) for player in players}
        lead = {player: self.firsts[player] - self.seconds[player] for player in claim}
        seats = ((a, b) if claim[a] >= claim[b] else (b, a) for a, b in pairs)
        return [(first, second, lead[first] - lead[second]) for first, second in seats]
