"""What a feature tells the site. `app.py` has the list, and nothing else names its members."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from wallwise.db import Connection
from wallwise.db.notices import Notice
from wallwise.node.now import Now
from wallwise.node.store import Socket
from wallwise.play.player import Player
from wallwise.play.saved_game import SavedGame

if TYPE_CHECKING:
    from fastapi import APIRouter

    from wallwise.node.node import Node

Subject = TypeVar("Subject")
Answer = TypeVar("Answer")
Hook = Callable[[Connection, Now, Subject], Answer]
"""It runs in the transaction of whatever caused it, in the order of the features."""


class Duty(NamedTuple):
    """Something that every node does again and again, with nobody asking."""

    pause_seconds: float
    run: Callable[[], Awaitable[object]]


class Downtime(NamedTuple):
    cut_off: Sequence[Socket]
    whole_site: bool


class Attempt(NamedTuple):
    """A player has begun a Lights board, or walked out of it. Either may be told more than once."""

    player_id: str
    board: str
    moves: int | None = None
    """The length of a walk that led out, which has been replayed."""
    stars: int = 0


def _nothing(*_: object) -> Any:
    return {}


@dataclass(frozen=True)
class Feature:
    name: str
    """Its folder's, where `templates/` and `static/` are found."""

    routers: Sequence["APIRouter"] = ()
    middleware: Sequence[Callable[[Any], Any]] = ()
    large_bodies: Sequence[str] = ()
    """The paths of its calls that take a level file."""
    duties: Callable[["Node"], Iterable[Duty]] = _nothing
    warm_up: Callable[[], None] | None = None
    """Loads its compiled code, in a search process."""
    read_topics: Hook[Collection[str], Iterable[Notice]] = _nothing
    """The state of those topics that are its own, for the sockets that watch them."""

    describe: Hook[Player, Mapping[str, object]] = _nothing
    """Its fields of `/api/me`. The TypedDict that it is declared to return goes into OpenAPI."""
    export: Hook[Player, Mapping[str, object]] = _nothing
    erase: Hook[Player, None] = _nothing
    """For what does not go with the player's row by itself, as rows with an `owner()` do."""
    keeps: Hook[Collection[str], Iterable[str]] = _nothing
    """Which of these long-unseen guests have something here that they would miss."""
    withholds: Hook[str, bool] = _nothing
    """Whether the solver must keep silent on the Lights board of this name."""
    linked_level: Hook[str, str | None] = _nothing
    """The level file or code behind this text, if it is a link to one of its pages."""
    shipped_pars: Callable[[], Mapping[str, int]] = dict
    """The par of each Lights board that it ships. Their results never make room for newer ones."""

    on_sign_in: Callable[[Connection, Now, Player, Player], None] = _nothing
    """A guest is leaving for that account, and may take along what gives no points."""
    on_walk_out: Hook[Player, None] = _nothing
    """The player is being banned or deleted."""
    on_zone_change: Callable[[Connection, Now, Player, str], None] = _nothing
    on_move_by_the_day: Callable[[Connection, Now, SavedGame, int], None] = _nothing
    """That seat has moved. Live games have no such hook, since their moves must stay cheap."""
    on_game_end: Hook[SavedGame, None] = _nothing
    on_attempt: Hook[Attempt, None] = _nothing
    on_socket_open: Hook[Socket, None] = _nothing
    on_socket_close: Hook[Socket, None] = _nothing
    """The player's last socket on that topic has closed."""
    on_outage: Hook[Downtime, None] = _nothing

    def __reduce__(self) -> tuple[Callable[[str], "Feature"], tuple[str]]:
        """Routes cannot be sent to another process, so a feature travels by its name."""
        return _named, (self.name,)


def _named(name: str) -> Feature:
    feature: Feature = import_module(f"wallwise.features.{name}").FEATURE
    return feature
