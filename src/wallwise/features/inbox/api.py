"""A player's inbox, as a call and as a socket."""

from contextlib import ExitStack

from fastapi import APIRouter, WebSocket

from wallwise.db.notices import Notice, key_of
from wallwise.features.calls.store import hidden_topic, topic
from wallwise.features.games import store as games_store
from wallwise.features.inbox import actions
from wallwise.features.inbox.actions import Inbox
from wallwise.features.inbox.views import InboxView, inbox_view
from wallwise.features.players import guards
from wallwise.features.players.callers import NEEDS_TOKEN, Caller, MaybeSignIn
from wallwise.node.node import Node
from wallwise.node.now import wall_clock
from wallwise.play.errors import Refusal
from wallwise.play.saved_game import SavedGame
from wallwise.web.dependencies import CurrentNode
from wallwise.web.sockets import Feed, Message

router = APIRouter(prefix="/api", tags=["Players"])


class InboxSocket:
    """It follows its live games by their own notices, so that their moves cause no read."""

    def __init__(self, socket: WebSocket, node: Node, player_id: str, moves: bool) -> None:
        self.node = node
        self.player_id = player_id
        self.moves = moves
        self.inbox: Inbox | None = None
        self.live: dict[str, SavedGame] = {}
        self.following = ExitStack()
        self.feed = Feed(socket)

    def describe(self) -> Message:
        assert self.inbox
        games = [self.live.get(saved.id, saved) for saved in self.inbox.games]
        games = [saved for saved in games if not saved.game.over]
        view = inbox_view(self.inbox._replace(games=games), self.player_id, wall_clock())
        return {"type": "inbox", **view}

    def hear(self, notice: Notice) -> None:
        if isinstance(notice.value, Inbox) and notice.value != self.inbox:
            self.show(notice.value)

    def show(self, inbox: Inbox) -> None:
        self.inbox = inbox
        self.live = {
            saved.id: max(saved, self.live.get(saved.id, saved), key=lambda one: one.version)
            for saved in inbox.games
            if self.moves and saved.terms.takes_live_seat
        }
        self.following.close()
        for game_id in self.live:
            watching = self.node.watchers.watching(games_store.topic(game_id), self.hear_game)
            self.following.enter_context(watching)
        self.feed.refresh()

    def hear_game(self, notice: Notice) -> None:
        known = self.live[key_of(notice.topic)]
        match notice.value:
            case SavedGame() as saved if saved.version > known.version:
                self.live[saved.id] = saved
                if saved.game.record.ply != known.game.record.ply:
                    self.feed.refresh()
            case int(version) if version > known.version:
                self.node.watchers.publish(Notice(notice.topic))


@router.get("/me/inbox")
async def get_inbox(node: CurrentNode, caller: Caller) -> InboxView:
    """The caller's challenges, waiting rooms, unfinished games and unseen calls."""
    return inbox_view(await node.read(actions.look, caller.id), caller.id, wall_clock())


@router.websocket("/me/ws", dependencies=[guards.SOCKET])
async def inbox_socket(
    socket: WebSocket,
    node: CurrentNode,
    sign_in: MaybeSignIn,
    in_view: bool = True,
    moves: bool = True,
) -> None:
    if sign_in is None:
        raise Refusal("no_token", NEEDS_TOKEN)
    own = topic(sign_in.player.id)
    live = InboxSocket(socket, node, sign_in.player.id, moves)
    on_record = own if in_view else hidden_topic(sign_in.player.id)
    with live.following, node.watchers.watching(own, live.hear):
        async with node.connected(on_record, lambda _notice: None, sign_in):
            inbox = await node.read(actions.look, sign_in.player.id)
            if live.inbox is None:  # else it has heard of a newer one meanwhile
                live.show(inbox)
            await live.feed.run(live.describe)
