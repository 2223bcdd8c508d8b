from fastapi import FastAPI
from fastapi.testclient import TestClient

from wallwise.web import errors


def test_a_fault_gets_a_page_or_a_code_that_tells_nothing_of_it():
    app = FastAPI()
    errors.install(app)

    @app.get("/{path:path}")
    def fail(path):
        raise RuntimeError("secret")

    client = TestClient(app, raise_server_exceptions=False)
    page, call = client.get("/walls"), client.get("/api/me")
    assert (page.status_code, call.status_code) == (500, 500)
    assert "Back to the games" in page.text
    assert call.json()["error"] == "server_error"
    assert "secret" not in page.text + call.text
