import pytest

from tests.support.server import Server
from wallwise.node.warm_up import load_rules


@pytest.fixture(scope="package", autouse=True)
def _rules():
    """Loaded inside a test's transaction, they would block the server long enough for an outage."""
    load_rules()


@pytest.fixture(scope="package")
def node(tmp_path_factory):
    """A server on SQLite that these tests may harm, so long as they leave it running."""
    with Server(tmp_path_factory.mktemp("faults"), search_processes=1) as node:
        yield node
    assert "Traceback" not in node.log.read_text()
