"""A match's score, and how far it can be trusted."""

from dataclasses import dataclass, replace
from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Score:
    """As the first program sees it."""

    seats: int
    wins: int = 0
    losses: int = 0
    draws: int = 0

    def after(self, won: bool | None) -> "Score":
        if won is None:
            return replace(self, draws=self.draws + 1)
        return replace(self, wins=self.wins + won, losses=self.losses + (not won))

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def share(self) -> float:
        """Of the points. A game without a winner divides its point among the seats."""
        return (self.wins + self.draws / self.seats) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share, which stays honest when one side wins them all."""
        weight = _Z**2 / self.games
        middle = self.share + weight / 2
        reach = sqrt(weight * self.share * (1 - self.share) + weight**2 / 4)
        return max((middle - reach) / (1 + weight), 0), min((middle + reach) / (1 + weight), 1)

    def __str__(self) -> str:
        low, high = self.interval
        tally = f"+{self.wins} -{self.losses} ={self.draws}"
        return f"{tally}, {self.share:.1%} (95%: {low:.1%} to {high:.1%})"
