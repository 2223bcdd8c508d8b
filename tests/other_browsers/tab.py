"""A browser's tab, used as a person would use it. Every look waits for the page."""

from contextlib import contextmanager

from selenium.common import StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 60
ARROWS = {"U": Keys.UP, "D": Keys.DOWN, "L": Keys.LEFT, "R": Keys.RIGHT}

NOTE_ERRORS = """
  const note = (error) => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n` };
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
"""
CENTRE = """
  const box = arguments[0].getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
"""
ON_BOARD = """
  const [board, across, down] = arguments;
  const point = new DOMPoint(across * 100, down * 100).matrixTransform(board.getScreenCTM());
  return [point.x, point.y];
"""


class Tab:
    def __init__(self, driver, url):
        self.driver = driver
        self.url = url
        self.run = driver.execute_script

    def open(self, path):
        self.driver.get(self.url + path)
        self.run(NOTE_ERRORS)

    def reload(self):
        self.driver.refresh()
        self.run(NOTE_ERRORS)

    @contextmanager
    def in_background(self):
        own = self.driver.current_window_handle
        self.run("addEventListener('visibilitychange', () => { window.slept = true }, true)")
        self.driver.switch_to.new_window("tab")
        yield
        self.driver.close()
        self.driver.switch_to.window(own)
        # MiniBrowser never hides a page, so there the event of waking is made by hand.
        self.run("window.slept || document.dispatchEvent(new Event('visibilitychange'))")

    def errors(self):
        """What the page's code has thrown since a page was opened or reloaded."""
        return self.run("return sessionStorage.errors ?? ''").splitlines()

    def until(self, look, what):
        stale = [StaleElementReferenceException]
        try:
            return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, stale).until(lambda _: look())
        except TimeoutException:
            shown = self.run("return document.body.innerText")
            raise AssertionError(f"Waited for {what}. The page says:\n{shown}") from None

    def find(self, selector, text=""):
        def look():
            for element in self.driver.find_elements(By.CSS_SELECTOR, selector):
                if element.is_displayed() and text in element.get_property("textContent"):
                    return element
            return None

        return self.until(look, f"{selector} {text}")

    def centre(self, selector):
        return self.run(CENTRE, self.find(selector))

    def on_lights_board(self, selector, across, down):
        """A point on screen, given in tiles from the board's top left corner."""
        return self.run(ON_BOARD, self.find(f"{selector} svg"), across, down)

    def click(self, selector, text=""):
        self.find(selector, text).click()

    def drag(self, *points):
        """Presses on the first point and lets go on the last. One point makes a click."""
        actions = ActionBuilder(self.driver, duration=50)
        first, *rest = [(round(x), round(y)) for x, y in points]
        actions.pointer_action.move_to_location(*first).pointer_down()
        for point in rest:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*(ARROWS.get(key, key) for key in keys)).perform()

    def api(self, method, path, body=None):
        """A call with this browser's cookies."""
        script = """
          const [method, path, body] = arguments;
          const headers = {"Content-Type": "application/json"};
          return fetch(path, {method, headers, body: body && JSON.stringify(body)})
            .then((answer) => answer.json());
        """
        return self.run(script, method, path, body)
