"""Redo: putting back what Undo took off a game against the AI or on one device.

The store keeps no undone moves, so the player hands them in, with the AI's replies. They are
checked as any move is, but nothing proves that the AI chose them: these games score nothing, and
beat no skill.
"""

from collections.abc import Sequence

from wallwise.db import Connection
from wallwise.db.locks import narrow
from wallwise.features.games import fair_play, skills
from wallwise.features.games.actions import advance, find, own_seat
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.events import Moved, Resigned
from wallwise.play.game import Game
from wallwise.play.saved_game import SavedGame
from wallwise.walls.notation import out_entry
from wallwise.words import tr


@narrow
def redo(
    connection: Connection, now: Now, game_id: str, player_id: str, ply: int, entries: Sequence[str]
) -> SavedGame:
    """Plays all the entries or none, so the AI never sees a turn that has its answer already."""
    saved = find(connection, now, game_id)
    seat = own_seat(saved, player_id)
    if not saved.terms.help_allowed:
        raise Refusal("no_undo", tr("Moves cannot be taken back in an online game."))
    saved.game.check_may_move(seat, ply)
    resignations = {out_entry(own): Resigned(own) for own in saved.seats_of(player_id)}

    steps: list[tuple[Game, Moved | Resigned]] = []
    game = saved.game
    for entry in entries:
        if entry == "pass":
            continue  # the game plays a forced pass by itself
        event = resignations.pop(entry, None) or Moved(game.turn, game.record.ply, entry)
        steps.append((game, event))
        game = game.after(event, now.ms)

    if steps:
        fair_play.check_ai_may_answer(connection, player_id, saved._replace(game=game))
        skills.note_help(connection, now, saved)
    for number, (game, event) in enumerate(steps, start=1):
        # A save holds every move so far. Only a seat that goes out has more to store.
        if isinstance(event, Resigned) or number == len(steps):
            saved = advance(connection, now, saved._replace(game=game), event)
    return saved
