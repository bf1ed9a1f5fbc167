"""Checks a page in both themes: WCAG 2.2 AA by axe-core, 44 px targets and no sideways scrolling."""

from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.ruler import resize
from tests.browser.steps import button
from tests.support.browser import DESKTOP, PHONE

SCRIPTS = f"() => {{ {AXE_SCRIPT};\n{Path(__file__).with_name('audit.js').read_text()} }}"
SIDEWAYS = {"width": 740, "height": 360}
TV = {"width": 1280, "height": 720}


class Auditor:
    """One phone that goes everywhere and keeps a list of what is wrong."""

    def __init__(self, page, director):
        self.page = page
        self.director = director
        self.findings = []
        self.theme = "light"

    def _audit(self, label, *, colours_only=False):
        self.page.wait_for_load_state()  # a click returns as soon as the next page begins
        if not self.page.evaluate("'audit' in window"):
            self.page.evaluate(SCRIPTS)
        found = self.page.evaluate("coloursOnly => audit(coloursOnly)", colours_only)
        self.findings += [f"{label}, {self.theme}: {text}" for text in found]

    def check(self, label):
        """Only colours differ between the themes, so the second pass looks at nothing else."""
        self._audit(label)
        self.theme = "dark" if self.theme == "light" else "light"
        self.page.emulate_media(color_scheme=self.theme)
        self._audit(label, colours_only=True)

    def check_wide(self, label, size=DESKTOP["viewport"]):
        """For a page whose colours have been checked on the phone."""
        resize(self.page, size)
        self._audit(f"{label} at {size['width']}x{size['height']}")
        resize(self.page, PHONE["viewport"])

    def pages(self, *paths, status=200):
        for path in paths:
            assert self.page.goto(path).status == status, path
            self.check(path)

    def table(self, code, name, label, *, wide=False):
        self.director.show(self.page, code, name)
        self.check(label)
        if wide:
            self.check_wide(label)

    def screen(self, code, label):
        self.page.set_viewport_size(TV)
        self.director.show(self.page, code, "Ann", "screen/")
        self.check(f"{label} on a TV")
        self.page.set_viewport_size(PHONE["viewport"])

    def dialog(self, *presses):
        for name in presses:
            button(self.page, name).last.click()
        expect(self.page.locator("dialog[open], :popover-open")).to_be_visible()
        self.check(f"the dialog {presses[-1]}")
        self.page.keyboard.press("Escape")


def assert_clean(*inspectors):
    """Of auditors and rulers."""
    if findings := [finding for inspector in inspectors for finding in inspector.findings]:
        pytest.fail("\n".join(findings), pytrace=False)
