from itertools import count

import pytest

from tests.support.server import Server

NUMBERS = count(1)


@pytest.fixture(scope="package")
def strict(tmp_path_factory):
    """The limits as a host gets them. The tests play its proxy, and so can name any address."""
    settings = {"limit_scale": 1, "trusted_proxies": "192.0.2.0/24, 127.0.0.1"}
    with Server(tmp_path_factory.mktemp("strict"), search_processes=1, **settings) as server:
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def network(strict):
    """Makes a client behind an address that no other test has used, or behind that of `beside`."""
    clients = []

    def client(beside=None, guest=False):
        made = strict.client()
        clients.append(made)
        address = beside.headers["X-Forwarded-For"] if beside else f"2001:db8:{next(NUMBERS):x}::1"
        made.headers["X-Forwarded-For"] = address
        if guest:
            made.me = made.post("/api/guests").raise_for_status().json()
            made.headers["Authorization"] = f"Bearer {made.me['token']}"
        return made

    yield client
    for made in clients:
        made.close()
