"""Sockets with any headers, and what a refusal looks like."""

import json

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

CARRIED = ("authorization", "x-forwarded-for")


def socket_of(client, path="/api/lobby/ws", headers=None):
    carried = {name: value for name, value in client.headers.items() if name in CARRIED}
    address = str(client.base_url.join(path)).replace("http", "ws", 1)
    headers = carried | (headers or {})
    return connect(address, additional_headers=headers, proxy=None, max_queue=None, open_timeout=60)


def socket_refusal(*args, **options):
    with pytest.raises(InvalidStatus) as raised, socket_of(*args, **options):
        pass
    answer = raised.value.response
    return answer.status_code, json.loads(answer.body)["error"]


def refusal(answer):
    return answer.status_code, answer.json().get("error")


def assert_too_many(answer, limit):
    assert refusal(answer) == (429, "too_many")
    assert limit.what in answer.json()["message"]
    assert 1 <= int(answer.headers["Retry-After"]) <= limit.seconds
