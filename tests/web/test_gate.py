import asyncio

from tests.support.loops import run_to_end
from wallwise.web.gate import LET_IN_TOGETHER, Gate


def test_a_crowd_is_let_in_by_turns_with_the_loops_other_work():
    served, between_turns = [], []

    async def app(scope, _receive, _send):
        served.append(scope["number"])

    async def crowd():
        gate = Gate(app)
        arriving = asyncio.gather(*(gate({"type": "", "number": n}, None, None) for n in range(50)))
        while not arriving.done():
            before = len(served)
            await asyncio.sleep(0)
            between_turns.append(len(served) - before)

    run_to_end(crowd())
    assert served == list(range(50))
    assert max(between_turns) == LET_IN_TOGETHER
