"""Whose search is next. Addresses take turns, and within an address its players do."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Asker(NamedTuple):
    address: str
    """Makes a visitor with many players count as one."""
    player_id: str = ""
    """The visitors of one address who have no player share a turn."""


class Turns(Generic[T]):
    """A queue that is served in rounds. Whoever joins it has a turn in the current round."""

    def __init__(self) -> None:
        self._waiting: dict[T, Asker] = {}
        self._served_addresses: set[str] = set()
        self._served_players: dict[str, set[str]] = {}

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, item: T, asker: Asker) -> None:
        self._waiting[item] = asker

    def discard(self, item: T) -> None:
        self._waiting.pop(item, None)

    def pop(self) -> T:
        askers = self._waiting.values()
        address = _take_turn((asker.address for asker in askers), self._served_addresses)
        players = (asker.player_id for asker in askers if asker.address == address)
        player_id = _take_turn(players, self._served_players.setdefault(address, set()))
        item = next(item for item, asker in self._waiting.items() if asker == (address, player_id))
        del self._waiting[item]
        remembered = self._served_addresses | {asker.address for asker in askers}
        for gone in self._served_players.keys() - remembered:
            del self._served_players[gone]
        return item


def _take_turn(waiting: Iterable[str], served: set[str]) -> str:
    """The first who has had no turn in this round. When all have, the next round begins."""
    names = list(waiting)
    if served.issuperset(names):
        served.clear()
    name = next(name for name in names if name not in served)
    served.add(name)
    return name
