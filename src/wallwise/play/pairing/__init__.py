"""Who plays whom in an event, as pure functions of its results."""

from wallwise.play.pairing.arena import arena_pairs
from wallwise.play.pairing.swiss import rounds_to_meet, swiss_round

__all__ = ["arena_pairs", "rounds_to_meet", "swiss_round"]
