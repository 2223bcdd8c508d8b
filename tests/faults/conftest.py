import pytest

from tests.support.server import Server


@pytest.fixture(scope="package")
def node(tmp_path_factory):
    """A server on SQLite that these tests may harm, so long as they leave it running."""
    with Server(tmp_path_factory.mktemp("faults"), search_processes=1) as node:
        yield node
    assert "Traceback" not in node.log.read_text()
