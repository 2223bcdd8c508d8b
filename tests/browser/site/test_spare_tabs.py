"""The tests' own promise: a tab that is used again knows nothing of its last visitor."""

from tests.browser.tabs import SpareTabs, Tab

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LEAVE_TRACES = """async () => {
  await fetch("/api/guests", {method: "POST"});
  localStorage.trace = sessionStorage.trace = window.name = "trace";
  history.pushState(null, "", "/walls");
  await caches.open("trace");
}"""
TRACES = """async () => [
  localStorage.length, sessionStorage.length, window.name, history.length, await caches.keys()
]"""
SCREEN = """() => [
  innerWidth, innerHeight, screen.width, screen.orientation.type,
  ...["(prefers-color-scheme: dark)", "(prefers-reduced-motion)"].map((q) => matchMedia(q).matches)
]"""


def test_a_tab_is_wiped_or_else_closed(browser, server):
    options, spare = {"base_url": server.url} | PHONE, SpareTabs()
    tab = Tab(browser, options)
    tab.page.goto("/healthz")
    as_new = tab.page.evaluate(SCREEN)
    tab.page.set_viewport_size({"width": 640, "height": 360})
    tab.page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    tab.page.evaluate(LEAVE_TRACES)
    tab.page.evaluate("console.error('a fault')")
    assert tab.context.cookies()
    assert (tab.leave(), tab.wipeable) == (["a fault"], True)

    spare.keep(tab)
    assert spare.take(options | {"locale": "de"}) is None
    assert spare.take(options) is tab
    assert (tab.page.evaluate(TRACES), tab.context.cookies()) == ([0, 0, "", 1, []], [])
    tab.page.reload()
    assert tab.page.evaluate(SCREEN) == as_new

    tab.page.clock.install()
    assert (tab.leave(), tab.wipeable, tab.page.is_closed()) == ([], False, True)
