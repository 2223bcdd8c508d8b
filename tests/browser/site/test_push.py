"""Switching push on and off, and what the service worker makes of a push.

The browser's own subscription is stubbed in every page, so it never asks a real push service.
"""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.support.push_service import PushService
from tests.support.server import Server

BLANK = "/healthz"
ON, OFF = "Notifications are on in this browser.", "Notifications are off in this browser."
PASSWORD = "correct horse"

STUB = """
const held = () => localStorage.stubKey ? {
  endpoint: subscription.endpoint,
  options: {
    applicationServerKey: Uint8Array.from(
      atob(localStorage.stubKey.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0)),
  },
  toJSON: () => subscription,
  unsubscribe: async () => delete localStorage.stubKey,
} : null;
PushManager.prototype.getSubscription = async () => held();
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  if (localStorage.stubFails) throw new DOMException("", "AbortError");
  localStorage.stubKey = applicationServerKey;
  return held();
};
Object.defineProperty(Notification, "permission", {
  get: () => localStorage.stubPermission ?? "default",
});
Notification.requestPermission = async () =>
  (localStorage.stubPermission = localStorage.stubAnswer ?? "granted");
"""

# The headless browser has no place to show a notification, and no window to focus.
IN_WORKER = """async ([pushes, open]) => {
  const [shown, done] = [new Set(), []];
  registration.getNotifications = async () => [...shown];
  registration.showNotification = async (_, options) =>
    shown.add({ ...options, close() { shown.delete(this); } });
  clients.matchAll = async () =>
    open.map((path) => ({ url: origin + path, focus: () => done.push(`focus ${path}`) }));
  clients.openWindow = (path) => done.push(`open ${path}`);
  const fire = (event, more) => new Promise((waitUntil) =>
    dispatchEvent(Object.assign(event, { waitUntil }, more)));
  for (const push of pushes) await fire(new PushEvent("push", { data: JSON.stringify(push) }));
  const seen = [...shown].map(({ tag, body }) => [tag, body]);
  for (const notification of shown) await fire(new Event("notificationclick"), { notification });
  return [seen, done, shown.size];
}"""


@pytest.fixture(scope="module")
def service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def server(server, service, tmp_path_factory):
    settings = {"translations": server.environment["WALLWISE_TRANSLATIONS"]}
    with Server(tmp_path_factory.mktemp("push"), push_origins=service.origin, **settings) as own:
        yield own
    assert "Traceback" not in own.log.read_text()


@pytest.fixture
def visit(open_page, service):
    def visit(path, script="", **options):
        page = open_page(BLANK, "phone", service_workers="allow", **options)
        page.device = service.device()
        given = f"const subscription = {json.dumps(page.device.subscription)};"
        page.context.add_init_script(f"if (isSecureContext) {{ {given} {STUB} {script} }}")
        page.goto(path)
        return page

    return visit


def endpoint_of(page):
    return page.request.get("/api/me/push").json()["endpoint"]


def sign_in(page, name):
    page.goto(BLANK)
    page.goto("/profile")
    page.locator("#guest-note [data-opens=sign-in]").tap()
    page.fill("#sign-in [name=name]", name)
    page.fill("#sign-in [name=password]", PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator("#name")).to_have_text(name)


def test_a_player_switches_push_on_is_called_and_signs_out(visit, server):
    with closing(server.guest()) as account, closing(server.guest()) as rival:
        account.post("/api/me/account", json={"name": "Ada", "password": PASSWORD})
        page = visit("/walls/online")
        page.get_by_role("button", name="Notify me").tap()
        expect(page.locator("#toast")).to_have_text(ON)
        expect(page.locator("#push-invitation")).to_be_hidden()
        guest = page.request.get("/api/me").json()["id"]

        sign_in(page, "Ada")  # over the guest, who never signed out
        state, switch = page.locator("#push-state"), page.locator("#push-switch")
        expect(state).to_have_text(ON)
        page.goto(BLANK)
        for called in (guest, account.me["id"]):
            room = rival.post("/api/rooms", json={"mode": "duel", "days": 1, "to": called}).json()
        pushed = page.device.next_push().message
        assert pushed["path"] == f"/r/{room['code']}"

    [worker] = page.context.service_workers
    turn = pushed | {"about": "game:a", "path": "/games/a", "text": "Newer"}
    pushes = [pushed, turn | {"at": 1, "text": "Old"}, turn, turn | {"at": 2, "text": "Overtaken"}]
    assert worker.evaluate(IN_WORKER, [pushes, ["/", "/games/a"]]) == [
        [[pushed["about"], f"{rival.me['name']} challenges you."], ["game:a", "Newer"]],
        [f"open /r/{room['code']}", "focus /games/a"],
        0,
    ]

    page.goto("/profile")
    expect(state).to_have_text(ON)
    page.context.set_offline(True)
    switch.press("Enter")
    expect(page.locator("#push-problem")).to_contain_text("can't be reached")
    expect(state).to_have_text(ON)
    page.context.set_offline(False)
    for text, endpoint in [(OFF, None), (ON, page.device.endpoint)]:
        switch.press("Enter")
        expect(state).to_have_text(text)
        assert endpoint_of(page) == endpoint
    assert violations(page) == []

    page.locator("#sign-out").press("Enter")
    page.wait_for_function("() => location.pathname === '/' && !localStorage['wallwise.push']")
    sign_in(page, "Ada")
    expect(state).to_have_text(OFF)
    assert page.device.pushes.empty()


def test_the_page_stays_true_when_the_browser_or_the_site_drops_its_half(visit):
    page = visit("/profile")
    state, switch = page.locator("#push-state"), page.locator("#push-switch")
    expect(state).to_have_text(OFF)
    page.evaluate("localStorage.stubFails = 1")
    switch.press("Enter")
    expect(page.locator("#push-problem")).to_contain_text("couldn't reach its push service")
    page.evaluate("delete localStorage.stubFails")

    for lose in (
        lambda: page.request.delete("/api/me/push"),
        lambda: page.evaluate("delete localStorage.stubKey"),
    ):
        switch.press("Enter")
        expect(state).to_have_text(ON)
        lose()
        page.reload()
        expect(state).to_have_text(OFF)
        assert endpoint_of(page) is None

    page.evaluate("localStorage.stubAnswer = 'denied'")
    switch.press("Enter")
    expect(state).to_contain_text("blocked for this site")
    expect(switch).to_be_hidden()


def test_where_push_cannot_work_the_page_says_why_and_live_calls_can_still_be_chosen(visit):
    without = "delete window.PushManager;"
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)"
    for options, reason in [
        ({"script": without}, "This browser can't"),
        ({"script": without, "user_agent": iphone}, "Add to Home Screen"),
        ({"lan": True}, "HTTPS"),
    ]:
        page = visit("/walls/online", **options)
        expect(page.locator("#push-invitation")).to_contain_text(reason)
        expect(page.locator("#push-accept")).to_be_hidden()
    page.get_by_role("link", name="Call me for live games").tap()
    expect(page.locator("#push-state")).to_contain_text("HTTPS")
    expect(page.locator("#calls")).to_be_focused()

    with page.expect_response(lambda answer: answer.request.method == "PUT"):
        page.get_by_role("checkbox", name="Race").check()
    page.reload()
    expect(page.get_by_role("checkbox", name="Race")).to_be_checked()
    page.context.set_offline(True)
    page.get_by_role("checkbox", name="Duel").click()
    expect(page.locator("#wanted-problem")).to_contain_text("can't be reached")
    expect(page.get_by_role("checkbox", name="Duel")).not_to_be_checked()


def test_the_invitation_and_the_card_are_translated_and_a_declined_invitation_stays_away(
    visit, server
):
    page = visit("/profile", **IN_PSEUDO)
    expect(page.locator("#push-switch")).to_be_visible()
    assert_translated_and_fits(page)
    with closing(server.guest()) as rival:
        room = rival.post("/api/rooms", json={"mode": "duel", "days": 3}).json()
    game = page.request.post(f"/api/rooms/{room['code']}/join").json()["game"]
    page.goto(f"/games/{game}")
    expect(page.locator("#push-accept")).to_be_visible()
    page.goto("/walls/online")
    expect(page.locator("#push-accept")).to_be_visible()
    assert_translated_and_fits(page)
    assert violations(page) == []
    page.locator("#push-decline").tap()
    page.reload()
    page.evaluate("navigator.locks.request('push', () => {})")  # any look at the state has ended
    expect(page.locator("#push-invitation")).to_be_hidden()
