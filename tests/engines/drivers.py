"""WebKit and Firefox through Selenium, and a television's Chromium 108 through its debugging port."""

import json
from base64 import b64decode
from itertools import count

from selenium.common import ElementClickInterceptedException, StaleElementReferenceException, WebDriverException
from selenium.webdriver.common.by import By

from tests.support.servers import eventually

SHOWN = """
    const [selector, text] = arguments;
    return [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length
        && getComputedStyle(each).visibility !== "hidden" && each.textContent.includes(text));
"""
# Chromium drops every key that comes before a page's first paint.
TAKES_KEYS = "return document.readyState === 'complete' && performance.getEntriesByType('paint').length > 0"
KEY_CODES = {"Enter": 13, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}


class Page:
    """What every engine can do. `run` takes a function's body, as Selenium does."""

    def has(self, selector, text=""):
        return self.run(f"return Boolean((function () {{ {SHOWN} }})(...arguments))", selector, text)

    def expect(self, selector, text=""):
        try:
            eventually(lambda: self.has(selector, text))
        except AssertionError:
            shown = self.run("return document.body.innerText")
            raise AssertionError(f"{self} shows no {selector} with {text!r}, only:\n{shown}") from None

    def watch_for_errors(self):
        self.run("""
            window.errors = [];
            addEventListener("error", (event) => errors.push(event.message ?? event.target.src), true);
            addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
            addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
        """)


class Driven(Page):
    def __init__(self, driver):
        self.driver = driver
        self.open, self.run, self.picture = driver.get, driver.execute_script, driver.get_screenshot_as_png

    def __repr__(self):
        return self.driver.name

    def click(self, selector, text=""):
        self.expect(selector, text)
        eventually(lambda: self._click(selector, text))

    def _click(self, selector, text):
        try:
            element = self.run(SHOWN, selector, text)
            # The page guards a control that has just appeared under the pointer.
            if element is None or element.value_of_css_property("pointer-events") == "none":
                return False
            element.click()
        except (ElementClickInterceptedException, StaleElementReferenceException):
            return False
        except WebDriverException as error:  # WebKit's way of saying that the click led to another page
            if "unload event" not in str(error):
                raise
        return True

    def type(self, selector, keys):
        self.expect(selector)
        field = self.driver.find_element(By.CSS_SELECTOR, selector)
        field.clear()
        field.send_keys(keys)


class Television(Page):
    """It has a remote and no pointer."""

    def __init__(self, socket):
        self.socket = socket
        self.numbers = count()

    def __repr__(self):
        return "the television"

    def call(self, method, **params):
        number = next(self.numbers)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self.socket.recv(30))).get("id") != number:
            pass
        return answer.get("result", {})

    def open(self, url):
        self.call("Page.navigate", url=url)

    def run(self, body, *arguments):
        expression = f"(function () {{ {body} }})(...{json.dumps(arguments)})"
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer.get("result", {}).get("value")

    def picture(self):
        return b64decode(self.call("Page.captureScreenshot")["data"])

    def type(self, selector, text):
        self._wait_for(f"{selector}:focus")
        self.call("Input.insertText", text=text)

    def press(self, key):
        text = "\r" if key == "Enter" else ""
        self.call("Input.dispatchKeyEvent", type="keyDown", key=key, text=text, windowsVirtualKeyCode=KEY_CODES[key])
        self.call("Input.dispatchKeyEvent", type="keyUp", key=key, windowsVirtualKeyCode=KEY_CODES[key])

    def choose(self, selector, text=""):
        """With the arrows, and then OK."""
        self._wait_for(selector, text)
        for _ in range(10):
            if self.has(f":is({selector}):focus", text):
                return self.press("Enter")
            self.press("ArrowDown")
        raise AssertionError(f"The arrows never reach {selector}.")

    def _wait_for(self, selector, text=""):
        self.expect(selector, text)
        eventually(lambda: self.run(TAKES_KEYS))
