import gc
import os
import shutil
from contextlib import closing

import pytest
from hypothesis import settings

from tests.support.postgres import Postgres, find_programs
from tests.support.server import LAUNCHER, Server
from tests.support.site import Site
from tests.support.words import write_pseudo_language
from wallwise.db.database import Database

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
Server.module, Server.forked = LAUNCHER, True


def pytest_addoption(parser):
    parser.addoption("--no-servers", action="store_true", help="skip tests that start a server")


def pytest_configure(config):
    if config.option.no_servers:
        Server.start = Postgres.__init__ = lambda *_, **__: pytest.skip("It needs a server.")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported here stays, so looking through it for garbage would only take time."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(50_000)
        gc.enable()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """In CI a skipped test is a failure: whatever it lacked should have been installed."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true" and not item.config.option.no_servers:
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


def migrated(url):
    with closing(Database(url)) as database:
        database.migrate()
    return url


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "wallwise.db"
    migrated(f"sqlite:///{file}")
    return file


@pytest.fixture(scope="session")
def postgres_template(postgres):
    return migrated(postgres.new_database())


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """An empty database. For a test that also asks for `database`, it has the tables."""
    needs_tables = "database" in request.fixturenames
    template = request.getfixturevalue(f"{request.param}_template") if needs_tables else None
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database(copy_of=template)
    if template:
        shutil.copy(template, tmp_path / "wallwise.db")
    return f"sqlite:///{tmp_path / 'wallwise.db'}"


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        yield database


@pytest.fixture
def site(database):
    return Site(database)
