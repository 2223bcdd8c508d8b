"""Games of Walls."""

from time import perf_counter
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from wallwise.site import games, metrics, quotas, redo, rematches
from wallwise.site.now import wall_clock
from wallwise.store.saved_game import Kind
from wallwise.walls.engine.levels import LEVELS
from wallwise.walls.record import MOVE_LIMIT
from wallwise.web import guards
from wallwise.web.dependencies import Caller, CurrentNode, Id, ViewerId, Visitor
from wallwise.web.views.game import GameView, game_view
from wallwise.web.views.room import RoomView, room_view

router = APIRouter(tags=["Games"])


ModeName = Annotated[str, Field(max_length=20, examples=["duel"])]
AiLevel = Annotated[int, Field(ge=1, le=max(LEVELS))]


class NewGame(BaseModel):
    mode: ModeName
    opponent: Literal["ai", "device"] = "ai"
    level: AiLevel = 2
    stock: int | None = None
    first: int = Field(0, ge=0, le=3)


class AtPly(BaseModel):
    ply: int = Field(ge=0, description="The ply of the game that the sender was looking at.")


class MoveRequest(AtPly):
    move: str = Field(max_length=20, examples=["e2", "e4h"])


class RedoRequest(AtPly):
    moves: list[Annotated[str, Field(max_length=20)]] = Field(
        min_length=1, max_length=MOVE_LIMIT, examples=[["e2", "e8"]]
    )


class LiveGame(TypedDict):
    id: str
    kind: Kind
    mode: str
    ply: int
    your_turn: bool


class LiveGames(TypedDict):
    games: list[LiveGame]


class Positions(TypedDict):
    positions: list[str]


@router.post("/api/games", dependencies=[guards.START])
async def start_game(body: NewGame, node: CurrentNode, caller: Caller) -> GameView:
    """Start a game against the AI, in seat 0, or among people on one device."""
    start = games.start_position(body.mode, body.stock, body.first)
    level = body.level if body.opponent == "ai" else None
    start_local = quotas.LOCAL_GAMES.guarding(
        games.start_local, caller.id, node.settings.limit_scale
    )
    saved = await caller.write(start_local, caller.id, start, level)
    return game_view(saved, caller.id, wall_clock())


@router.get("/api/games/{game_id}")
async def get_game(game_id: Id, node: CurrentNode, viewer: ViewerId) -> GameView:
    """Anyone who knows a game's id may see it."""
    saved = await node.read(games.find, game_id)
    return game_view(saved, viewer, wall_clock())


@router.post("/api/games/{game_id}/moves")
async def move(game_id: Id, body: MoveRequest, node: CurrentNode, caller: Caller) -> GameView:
    """Answers once the move is stored. Sending the same request again is harmless."""
    began = perf_counter()
    saved = await node.write_beside_others(games.move, game_id, caller.id, body.ply, body.move)
    metrics.note_move(began)
    return game_view(saved, caller.id, wall_clock())


@router.post("/api/games/{game_id}/undo")
async def undo(game_id: Id, body: AtPly, caller: Caller) -> GameView:
    """Go back to the caller's last turn. Only against the AI or on one device."""
    saved = await caller.write(games.undo, game_id, caller.id, body.ply)
    return game_view(saved, caller.id, wall_clock())


@router.post("/api/games/{game_id}/redo")
async def redo_moves(game_id: Id, body: RedoRequest, caller: Caller) -> GameView:
    """Put back the entries that an undo took off `moves`, the AI's replies among them."""
    saved = await caller.write(redo.redo, game_id, caller.id, body.ply, body.moves)
    return game_view(saved, caller.id, wall_clock())


@router.post("/api/games/{game_id}/resign")
async def resign(game_id: Id, caller: Caller) -> GameView:
    """Take the caller's seat out of the game."""
    saved = await caller.write(games.resign, game_id, caller.id)
    return game_view(saved, caller.id, wall_clock())


@router.post("/api/games/{game_id}/rematch", dependencies=[guards.START])
async def ask_for_rematch(game_id: Id, caller: Caller) -> GameView:
    """`next_game` is an id once everyone has asked."""
    return game_view(await caller.write(rematches.ask, game_id, caller.id), caller.id, wall_clock())


@router.delete("/api/games/{game_id}/rematch")
async def withdraw_rematch(game_id: Id, caller: Caller) -> GameView:
    """Take back a request for a rematch. So does closing the game's last socket."""
    saved = await caller.write(rematches.withdraw, game_id, caller.id)
    return game_view(saved, caller.id, wall_clock())


@router.post("/api/games/{game_id}/room", dependencies=[guards.START])
async def next_room(game_id: Id, node: CurrentNode, caller: Caller) -> RoomView:
    """In place of a rematch, sit down in a new room. The game's players all get the same one."""
    regroup = quotas.ROOMS.guarding(rematches.regroup, caller.id, node.settings.limit_scale)
    return room_view(await caller.write(regroup, game_id, caller.player), caller.id, wall_clock())


@router.get("/api/games/{game_id}/positions")
async def positions(game_id: Id, node: CurrentNode) -> Positions:
    """The start, and the position after each entry."""
    saved = await node.read(games.find, game_id)
    return {"positions": [str(position) for position in saved.game.record.positions()]}


@router.get("/api/me/games/live")
async def live_games(node: CurrentNode, player: Visitor) -> LiveGames:
    """The games that the caller can go back to, newest first."""
    if player is None:
        return {"games": []}
    return {
        "games": [
            {
                "id": saved.id,
                "kind": saved.kind,
                "mode": saved.game.record.start.mode.name,
                "ply": saved.game.record.ply,
                "your_turn": saved.seat_of(player.id) == saved.game.turn,
            }
            for saved in await node.read(games.live_games, player.id)
        ]
    }
