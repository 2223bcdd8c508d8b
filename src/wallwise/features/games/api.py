"""Games of Walls."""

from time import perf_counter
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from wallwise.features.games import actions, history, redo, starts
from wallwise.features.games.history import HistoryView, history_view
from wallwise.features.games.skills import USUAL_LEVEL
from wallwise.features.games.store import Place
from wallwise.features.games.views import GameView, LiveGame, game_view, live_game_view
from wallwise.features.players import guards
from wallwise.features.players.callers import Caller, ViewerId, Visitor
from wallwise.features.players.quotas import Quota
from wallwise.node import metrics
from wallwise.node.limits import LOCAL_GAMES_PER_PLAYER
from wallwise.node.now import wall_clock
from wallwise.play.errors import Refusal
from wallwise.walls import Position
from wallwise.walls.engine.levels import LEVELS, TOP_SKILL
from wallwise.walls.position_text import MAX_LENGTH
from wallwise.walls.record import MOVE_LIMIT
from wallwise.web.dependencies import CurrentNode, Id
from wallwise.words import trn

LOCAL_GAME_QUOTA = Quota(
    LOCAL_GAMES_PER_PLAYER,
    actions.local_games,
    lambda held: trn(
        "You have {count} unfinished game. Finish or resign one first.",
        "You have {count} unfinished games. Finish or resign one first.",
        held,
    ),
)


router = APIRouter(tags=["Games"])


ModeName = Annotated[str, Field(max_length=20, examples=["duel"])]


class AiChoice(BaseModel):
    skill: int | None = Field(None, ge=1, le=TOP_SKILL, description="It overrides `level`.")
    level: int = Field(USUAL_LEVEL, ge=1, le=max(LEVELS), description="It names a skill.")

    @property
    def ai_skill(self) -> int:
        return self.skill or LEVELS[self.level].skill


class BoardChoice(BaseModel):
    mode: str | None = Field(
        None, max_length=20, examples=["duel", "duel-5x5"], description="Needed without `start`."
    )
    stock: int | None = None
    start: str | None = Field(None, max_length=MAX_LENGTH, description="A position to begin from.")

    def position(self, first: int | None = None) -> Position:
        if self.start is not None:
            return starts.given_position(self.start, self.mode, self.stock, first)
        if self.mode is None:
            raise Refusal("invalid", "mode: Field required")
        return actions.start_position(self.mode, self.stock, first or 0)


class NewGame(AiChoice, BoardChoice):
    opponent: Literal["ai", "device"] = "ai"
    first: int | None = Field(None, ge=0, le=3, description="The seat that begins: 0 by default.")


class AtPly(BaseModel):
    ply: int = Field(ge=0, description="The ply of the game that the sender was looking at.")


class MoveRequest(AtPly):
    move: str = Field(max_length=20, examples=["e2", "e4h"])


class RedoRequest(AtPly):
    moves: list[Annotated[str, Field(max_length=20)]] = Field(
        min_length=1, max_length=MOVE_LIMIT, examples=[["e2", "e8"]]
    )


class LiveGames(TypedDict):
    games: list[LiveGame]


class Positions(TypedDict):
    positions: list[str]


@router.post("/api/games", dependencies=[guards.START])
async def start_game(body: NewGame, node: CurrentNode, caller: Caller) -> GameView:
    """Start a game against the AI, in seat 0, or among people on one device."""
    start = body.position(body.first)
    skill = body.ai_skill if body.opponent == "ai" else None
    start_local = LOCAL_GAME_QUOTA.guarding(
        actions.start_local, caller.id, node.settings.limit_scale
    )
    saved = await caller.write(start_local, caller.id, start, skill)
    return game_view(saved, caller.id, wall_clock())


@router.get("/api/games/{game_id}")
async def get_game(game_id: Id, node: CurrentNode, viewer: ViewerId) -> GameView:
    """Anyone who knows a game's id may see it."""
    saved = await node.read(actions.find, game_id)
    return game_view(saved, viewer, wall_clock())


@router.post("/api/games/{game_id}/moves")
async def move(game_id: Id, body: MoveRequest, node: CurrentNode, caller: Caller) -> GameView:
    """Answers once the move is stored. Sending the same request again is harmless."""
    began = perf_counter()
    saved = await node.write_concurrently(actions.move, game_id, caller.id, body.ply, body.move)
    metrics.note_move(began)
    return game_view(saved, caller.id, wall_clock())


@router.post("/api/games/{game_id}/undo")
async def undo(game_id: Id, body: AtPly, caller: Caller) -> GameView:
    """Go back to the caller's last turn. Only against the AI or on one device."""
    saved = await caller.write(actions.undo, game_id, caller.id, body.ply)
    return game_view(saved, caller.id, wall_clock())


@router.post("/api/games/{game_id}/redo")
async def redo_moves(game_id: Id, body: RedoRequest, caller: Caller) -> GameView:
    """Put back the entries that an undo took off `moves`, the AI's replies among them."""
    saved = await caller.write(redo.redo, game_id, caller.id, body.ply, body.moves)
    return game_view(saved, caller.id, wall_clock())


@router.post("/api/games/{game_id}/resign")
async def resign(game_id: Id, caller: Caller) -> GameView:
    """Take the caller's seat out of the game."""
    saved = await caller.write(actions.resign, game_id, caller.id)
    return game_view(saved, caller.id, wall_clock())


@router.get("/api/games/{game_id}/positions")
async def positions(game_id: Id, node: CurrentNode) -> Positions:
    """The start, and the position after each entry."""
    saved = await node.read(actions.find, game_id)
    return {"positions": [str(position) for position in saved.game.record.positions()]}


@router.get("/api/me/games/live")
async def live_games(node: CurrentNode, player: Visitor) -> LiveGames:
    """The games that the caller can go back to, newest first."""
    if player is None:
        return {"games": []}
    games = await node.read(actions.live_games, player.id)
    return {"games": [live_game_view(saved, player.id, wall_clock()) for saved in games]}


Cursor = Annotated[str | None, Query(pattern=r"^[0-9]{1,15}-[A-Za-z0-9]{1,32}$")]


@router.get("/api/me/games")
async def past_games(node: CurrentNode, caller: Caller, before: Cursor = None) -> HistoryView:
    """Past games, newest first. Send a page's `next` as `before` for the one after it."""
    left_at, _, game_id = (before or "").partition("-")
    place = Place(int(left_at), game_id) if before else None
    return history_view(await node.read_slowly(history.history_page, caller.id, place), caller.id)
