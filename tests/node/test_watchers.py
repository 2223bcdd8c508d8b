from contextlib import ExitStack

from tests.support.loops import run_to_end
from wallwise.db.notices import Notice
from wallwise.node.watchers import STALE_OF_A_KIND, Watchers


def test_a_games_news_is_read_before_most_of_a_crowds_inboxes_and_none_is_dropped():
    watchers, inboxes = Watchers(), [f"player:{n}" for n in range(STALE_OF_A_KIND + 5)]
    with ExitStack() as stack:
        for topic in (*inboxes, "game:1"):
            stack.enter_context(watchers.watching(topic, lambda _notice: None))
            watchers.publish(Notice(topic))
        assert run_to_end(watchers.stale_topics()) == {*inboxes[:STALE_OF_A_KIND], "game:1"}
        assert run_to_end(watchers.stale_topics()) == set(inboxes[STALE_OF_A_KIND:])
