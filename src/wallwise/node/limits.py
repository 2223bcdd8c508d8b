"""Every stated limit. docs/limits.md lists the same, and a test holds the two equal.

Those for one address leave room for a class of 40 behind it.
"""

import math
from typing import NamedTuple

from wallwise.play.errors import Refusal
from wallwise.words import joined, tr, trn

MINUTE, HOUR = 60, 3600


class Limit(NamedTuple):
    most: int
    what: str
    """The sentence that tells a player what there are too many of."""
    seconds: int = 0
    """The window of a rate. Without one, the limit is on how many there are at once."""

    def scaled(self, scale: float) -> int:
        return math.ceil(self.most * scale)


# These are the same at every `limit_scale`.
URL_BYTES = 8_000
HEAD_BYTES = 64_000
BODY_BYTES = 64_000
LEVEL_BODY_BYTES = 2_100_000  # a level file of 1 MB, quoted inside JSON
MESSAGE_BYTES = 4_096
JSON_DEPTH = 32
PUSH_ENDPOINT_BYTES = 2_000
SEARCHES_PER_NODE = 200
PASSWORDS_PER_NODE = 200
GAMES_BY_THE_DAY_PER_PLAYER = 50
OFFERS_PER_PLAYER = 3
CHALLENGES_PER_PLAYER = 20
LIVE_SEATS_PER_BOT = 8
PLAYERS_PER_EVENT = 256
PUBLISHED_LEVELS_A_DAY = 20
REPORT_CHARACTERS = 200
MINED_PUZZLES = 5_000
MOVES_PER_LINE = 300
NEEDED_PIECES = 30
LEVELS_PER_PLAYER = 500
RESULTS_PER_PLAYER = 10_000

SOCKETS_PER_NODE = Limit(20_000, tr("Too many connections to the site."))
SOCKETS_PER_ADDRESS = Limit(800, tr("Too many connections from your network."))
SOCKETS_PER_PLAYER = Limit(40, tr("Too many open tabs or connections."))
NEW_SOCKETS_PER_ADDRESS = Limit(4_000, tr("Too many new connections from your network."), MINUTE)
MESSAGES_PER_SOCKET = Limit(300, tr("Too many messages."), 10)
LARGE_BODIES_PER_ADDRESS = Limit(10, tr("Too many large files from your network."), MINUTE)
GUESTS_PER_ADDRESS = Limit(300, tr("Too many new players from your network."), HOUR)
NEW_LEVELS_PER_ADDRESS = Limit(2_000, tr("Too many new levels from your network."), HOUR)
STARTS_PER_ADDRESS = Limit(400, tr("Too many new rooms and games from your network."), MINUTE)
STARTS_PER_PLAYER = Limit(30, tr("Too many new rooms and games."), MINUTE)
REFUSED_SENDERS_PER_PLAYER = Limit(1_000, tr("Too many refused players."))
ROOMS_PER_PLAYER = Limit(20, tr("Too many waiting rooms."))
EVENTS_PER_PLAYER = Limit(20, tr("Too many unfinished events."))
LOCAL_GAMES_PER_PLAYER = Limit(50, tr("Too many unfinished games."))
PUSH_BROWSERS_PER_PLAYER = Limit(20, tr("Too many browsers with notifications."))
WRONG_CODES_PER_ADDRESS = Limit(200, tr("Too many wrong codes from your network."), 10 * MINUTE)
PASSWORDS_PER_ADDRESS = Limit(400, tr("Too many passwords from your network."), 10 * MINUTE)
PASSWORDS_PER_PLAYER = Limit(20, tr("Too many passwords."), 10 * MINUTE)
GUESSES_PER_NAME_AND_ADDRESS = Limit(10, tr("Too many wrong passwords for that name."), 10 * MINUTE)
GUESSES_PER_NAME = Limit(50, tr("Too many wrong passwords for that name."), HOUR)
SPARE_GUESSES_PER_NAME_AND_ADDRESS = Limit(2, tr("Too many wrong passwords for that name."), HOUR)
EXPORTS_PER_ADDRESS = Limit(100, tr("Too many exports from your network."), 10 * MINUTE)
EXPORTS_PER_PLAYER = Limit(5, tr("Too many exports."), 10 * MINUTE)
REPORTS_PER_ADDRESS = Limit(100, tr("Too many reports from your network."), HOUR)
SEARCHES_PER_ADDRESS = Limit(
    1_000, tr("Too many puzzles, hints and solutions from your network."), MINUTE
)
WAITING_SEARCHES_PER_ADDRESS = Limit(100, tr("Too many searches from your network at once."))

SHORT_WAIT_SECONDS = 5
"""What a caller is told to wait when nobody can know how long it will take."""


class TooMany(Refusal):
    def __init__(self, limit: Limit, seconds: int = SHORT_WAIT_SECONDS) -> None:
        super().__init__("too_many", joined(" ", [limit.what, _try_again(seconds)]))
        self.seconds = seconds


def _try_again(seconds: int) -> str:
    if seconds <= MINUTE:
        return tr("Try again in {seconds} s.", seconds=seconds)
    minutes = math.ceil(seconds / MINUTE)
    return trn("Try again in {count} minute.", "Try again in {count} minutes.", minutes)
