import os

import pytest
from hypothesis import settings

from tests.support.postgres import Postgres, find_programs
from tests.support.server import Server
from tests.support.site import Site
from tests.support.words import write_pseudo_language
from wallwise.db.database import Database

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
    translations = tmp_path_factory.mktemp("translations")
    write_pseudo_language(translations)
    settings = {"preload_searches": True, "translations": translations}
    with Server(tmp_path_factory.mktemp("site"), **settings) as server:
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def client(server):
    with server.client() as client:
        yield client


@pytest.fixture(scope="session")
def postgres():
    if not find_programs():
        pytest.skip("Install PostgreSQL, or set POSTGRES_BIN to the folder of its pg_ctl.")
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path / 'wallwise.db'}"


@pytest.fixture
def database(database_url):
    database = Database(database_url)
    database.migrate()
    yield database
    database.close()


@pytest.fixture
def site(database):
    return Site(database)
