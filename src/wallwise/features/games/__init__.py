"""Playing Walls: against the AI, on one device or online, and the games that were played."""

from functools import partial

from wallwise.features.games import (
    actions,
    ai_turns,
    api,
    calling,
    history,
    pages,
    presence,
    rules,
    skills,
    socket,
)
from wallwise.node.feature import Duty, Feature
from wallwise.node.node import Node
from wallwise.walls.engine.levels import SKILL_OF_LEVEL, TOP_SKILL
from wallwise.walls.modes import MOST_WALLS, SIDES
from wallwise.web.rendering import share_figures

share_figures(
    "skills", top=TOP_SKILL, usual=SKILL_OF_LEVEL[skills.USUAL_LEVEL], of_level=SKILL_OF_LEVEL
)
share_figures("boards", sides=SIDES, stocks=range(MOST_WALLS + 1))


def _duties(node: Node) -> list[Duty]:
    return [
        Duty(0.2, partial(actions.fire_deadlines, node)),
        Duty(0.1, ai_turns.AiTurns(node).start_due),
        Duty(2, partial(presence.look_for_lost_notices, node)),
    ]


FEATURE = Feature(
    "games",
    routers=[socket.router, api.router, rules.router, pages.router],
    duties=_duties,
    warm_up=ai_turns.load_engine,
    read_topics=presence.read_topics,
    describe=history.describe,
    export=history.export,
    erase=history.erase,
    keeps=history.keeps,
    on_walk_out=actions.walk_out,
    on_move_by_the_day=calling.after_move,
    on_game_end=history.count_result,
    on_socket_open=presence.arrive,
    on_socket_close=presence.depart,
    on_outage=presence.excuse,
)
