import os

import pytest
from hypothesis import settings

from tests.support.server import Server
from wallwise.store.database import Database

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skipped test is a failure: whatever it lacked should have been installed."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as server:
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def client(server):
    with server.client() as client:
        yield client


@pytest.fixture
def database(tmp_path):
    database = Database(f"sqlite:///{tmp_path / 'wallwise.db'}")
    database.migrate()
    yield database
    database.close()
