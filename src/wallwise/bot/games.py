"""A bot's part in its games: moves, rematches and results."""

import asyncio
import time
from contextlib import suppress

from wallwise.bot import pace
from wallwise.bot.engine import Engine
from wallwise.bot.errors import Failure, Refused
from wallwise.bot.site import Json, Say, Site
from wallwise.bot.watch import Seen, Watch

RETRY_SECONDS = 2
ENDINGS = {
    "time": " on time",
    "resigned": " by resignation",
    "away": " by absence",
    "move_limit": " at the move limit",
}


async def play_live(site: Site, engine: Engine, game_id: str) -> None:
    """Stays on after the end, where a rematch is asked for, until there is one."""
    watch = Watch(site, f"/games/{game_id}", f"/games/{game_id}/ws")
    try:
        async with asyncio.TaskGroup() as tasks:
            watching = tasks.create_task(watch.run())
            game = await _play_to_the_end(site, engine, watch)
            while not game["next_game"]:
                refused = not await _accept_rematch(site, game)
                game = (await watch.next(RETRY_SECONDS if refused else None)).state
            watching.cancel()
    except* Refused:
        pass  # the game is gone, as after the site was restored from a backup


async def move_by_the_day(site: Site, engine: Engine, game_id: str) -> None:
    with suppress(Refused):
        game = await site.call("GET", f"/games/{game_id}")
        if _is_to_move(game):
            await _move(site, engine, Seen(game, time.monotonic()))


async def tell_result(site: Site, game_id: str, say: Say) -> None:
    with suppress(Refused):
        game = await site.call("GET", f"/games/{game_id}")
        if game["over"] and game["you"] is not None:
            others = ", ".join(seat["name"] for seat in _other_seats(game))
            how = outcome(game).capitalize() + ENDINGS.get(game["end_reason"], "")
            say(f"{how} against {others}: {link(site, game_id)}")


def outcome(game: Json) -> str:
    return {game["you"]: "won", None: "drew"}.get(game["winner"], "lost")


def link(site: Site, game_id: str) -> str:
    return f"{site.origin}/games/{game_id}"


async def _play_to_the_end(site: Site, engine: Engine, watch: Watch) -> Json:
    seen, answered_ply = await watch.next(), None
    game_id = seen.state["id"]
    try:
        while not (game := seen.state)["over"]:
            engine.live_turns_ms[game_id] = pace.turn_ms(game)
            if _is_to_move(game) and game["ply"] != answered_ply:
                await _move(site, engine, seen)
                answered_ply = game["ply"]
            seen = await watch.next()
    finally:
        engine.live_turns_ms.pop(game_id, None)
    return game


async def _move(site: Site, engine: Engine, seen: Seen) -> None:
    game = seen.state
    move = await engine.move(game, seen.at)
    try:
        await site.call("POST", f"/games/{game['id']}/moves", ply=game["ply"], move=move)
    except Refused as refusal:
        # The game has ended meanwhile, or another copy of this bot was quicker.
        if refusal.code not in ("game_over", "too_late", "stale_ply", "not_your_turn", "not_found"):
            raise Failure(f"The site refused {move} in {game['position']}: {refusal}") from refusal


async def _accept_rematch(site: Site, game: Json) -> bool:
    """False if one is wanted that the bot cannot have yet, as with all its live seats taken."""
    wanted = any(seat["wants_rematch"] and not seat["ai_level"] for seat in _other_seats(game))
    if wanted and not game["seats"][game["you"]]["wants_rematch"]:
        try:
            await site.call("POST", f"/games/{game['id']}/rematch")
        except Refused:
            return False
    return True


def _is_to_move(game: Json) -> bool:
    return not game["over"] and game["turn"] == game["you"]


def _other_seats(game: Json) -> list[Json]:
    return [seat for number, seat in enumerate(game["seats"]) if number != game["you"]]
