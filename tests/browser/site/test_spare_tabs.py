"""The tests' own promise: a tab that is used again knows nothing of its last visitor."""

from tests.browser.tabs import SpareTabs, Tab

LEAVE_TRACES = """async () => {
  await fetch("/api/guests", {method: "POST"});
  localStorage.trace = sessionStorage.trace = window.name = "trace";
  history.pushState(null, "", "/walls");
  await caches.open("trace");
}"""
TRACES = """async () => [
  localStorage.length, sessionStorage.length, window.name, history.length, await caches.keys()
]"""


def test_a_tab_is_wiped_or_else_closed(browser, server):
    options, spare = {"base_url": server.url}, SpareTabs()
    tab = Tab(browser, options)
    tab.page.goto("/healthz")
    tab.page.evaluate(LEAVE_TRACES)
    tab.page.evaluate("console.error('a fault')")
    assert tab.context.cookies()
    assert (tab.leave(), tab.wipeable) == (["a fault"], True)

    spare.keep(tab)
    assert spare.take(options | {"locale": "de"}) is None
    assert spare.take(options) is tab
    assert (tab.page.evaluate(TRACES), tab.context.cookies()) == ([0, 0, "", 1, []], [])

    tab.page.clock.install()
    assert (tab.leave(), tab.wipeable, tab.page.is_closed()) == ([], False, True)
