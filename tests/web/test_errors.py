from types import SimpleNamespace

import httpx
from fastapi import FastAPI

from tests.support.loops import run_to_end
from wallwise.app import FEATURES
from wallwise.web import errors


def test_a_fault_gets_a_page_or_a_code_that_tells_nothing_of_it():
    app = FastAPI()
    app.state.node = SimpleNamespace(site_values={"id": "test"}, features=FEATURES)
    errors.install(app)

    @app.get("/{path:path}")
    def fail(path):
        raise RuntimeError("secret")

    transport = httpx.ASGITransport(app, raise_app_exceptions=False)
    client = httpx.AsyncClient(transport=transport, base_url="http://site")
    page, call = (run_to_end(client.get(path)) for path in ("/walls", "/api/me"))
    assert (page.status_code, call.status_code) == (500, 500)
    assert "Back to the games" in page.text
    assert call.json()["error"] == "server_error"
    assert "secret" not in page.text + call.text
