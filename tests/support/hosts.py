"""Accounts and hosts on a running server."""

from tests.support.command import succeeds
from wallwise.node.ids import new_id

PASSWORD = "correct horse"


def sign_up(client, name=None):
    login = {"name": name or f"Account {new_id()}", "password": PASSWORD}
    return client.post("/api/me/account", json=login).raise_for_status().json()


def new_host(server):
    host = server.guest()
    host.me |= sign_up(host)
    succeeds("admin", "grant", host.me["id"], "--data", server.folder)
    return host
