"""Whatever a host's URL and database say, the store and the relay both connect."""

import asyncio
import logging
from contextlib import closing, suppress

import psycopg
import pytest

from tests.support.loops import run_to_end
from tests.support.site import Site
from wallwise.db import opening, relay
from wallwise.db.errors import Unavailable
from wallwise.db.notices import Notice
from wallwise.features.players import actions as accounts


def show(database, setting):
    with database.writing() as connection:
        return connection.exec_driver_sql(f"SHOW {setting}").scalar()


def encoded(postgres, encoding):
    url = postgres.new_database()
    name = f"{url.rpartition('/')[2]}_encoded"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(
            f"CREATE DATABASE {name} TEMPLATE template0 LOCALE 'C' ENCODING '{encoding}'"
        )
    return f"{url}_encoded"


async def first_heard(database):
    heard = []
    listener, sender = (relay.Relay(database, name, heard.append) for name in "ab")
    tasks = [asyncio.create_task(each.run()) for each in (listener, sender)]
    async with asyncio.timeout(60):
        while not heard:
            sender.send(Notice("game:🐐"))
            await asyncio.sleep(0.05)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    return heard[0].topic


def test_spaces_and_options_in_the_url_reach_every_connection(postgres):
    url = postgres.new_database().replace("@", ":open%20sesame%2B@")
    with opening.open_exclusively(
        f"{url}?options=-c%20work_mem%3D7MB&connect_timeout=19"
    ) as database:
        assert show(database, "work_mem") == "7MB"
        assert show(database, "idle_in_transaction_session_timeout") == "5s"
        with database.reading() as connection:
            used = connection.connection.driver_connection.info
            assert used.password == "open sesame+"
            assert used.get_parameters()["connect_timeout"] == "19"
        assert run_to_end(first_heard(database)) == "game:🐐"


def test_no_start_up_option_is_sent_that_a_pooler_would_refuse(postgres):
    with (
        opening.open_exclusively(postgres.new_database()) as database,
        database.reading() as connection,
    ):
        assert not connection.connection.driver_connection.info.options


def test_a_sql_ascii_database_keeps_any_name(postgres):
    with opening.open_exclusively(encoded(postgres, "SQL_ASCII")) as database:
        site = Site(database)
        [guest] = site.guests(1)
        site(accounts.rename, guest.id, "Zoë 🐐")
        assert site(accounts.named, "ZOË 🐐").name == "Zoë 🐐"
        assert run_to_end(first_heard(database)) == "game:🐐"


def test_no_site_is_begun_in_an_encoding_that_cannot_hold_every_name(postgres):
    with (
        pytest.raises(Unavailable, match="UTF8"),
        opening.open_exclusively(encoded(postgres, "LATIN1")),
    ):
        pass


def test_a_relay_says_once_that_it_fails_and_then_that_it_is_back(postgres, caplog, monkeypatch):
    monkeypatch.setattr(relay, "RETRY_SECONDS", 0.01)
    url = postgres.new_database()

    async def outage(database):
        task = asyncio.create_task(relay.Relay(database, "a", print).run())
        async with asyncio.timeout(60):
            while not caplog.records:
                await asyncio.sleep(0.05)
            await asyncio.sleep(0.3)  # more attempts
            with psycopg.connect(url, autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {database.url.database}")
            while len(caplog.records) < 2:
                await asyncio.sleep(0.05)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)

    with closing(opening.connect(f"{url}_late")) as database, caplog.at_level(logging.WARNING):
        run_to_end(outage(database))
    failed, back = caplog.messages
    assert "does not exist" in failed
    assert back == "Notices between nodes are back."


def test_a_relay_stops_even_if_its_driver_loses_a_cancellation(postgres, monkeypatch):
    async def stop(database):
        waiting = asyncio.Event()

        async def deaf_once(_connection):
            waiting.set()
            with suppress(asyncio.CancelledError):
                await asyncio.Event().wait()
            yield await asyncio.Event().wait()

        monkeypatch.setattr(psycopg.AsyncConnection, "notifies", deaf_once)
        task = asyncio.create_task(relay.Relay(database, "a", print).run())
        await waiting.wait()
        task.cancel()
        await asyncio.wait([task], timeout=60)
        return task.cancelled()

    with closing(opening.connect(postgres.new_database())) as database:
        assert run_to_end(stop(database))
