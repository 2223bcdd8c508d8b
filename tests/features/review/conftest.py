from contextlib import ExitStack, closing

import pytest


@pytest.fixture
def guest(server):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(server.guest()))
