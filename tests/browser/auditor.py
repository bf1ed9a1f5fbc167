"""Checks a page in both themes: WCAG 2.2 AA by axe-core, 44 px targets and no sideways scrolling."""

import json
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.ruler import resize
from tests.browser.steps import button
from tests.support.browser import DESKTOP, PHONE

# The browser compiles this once for all of a tab's pages, and runs it only on those that are audited.
LOADER = f"window.loadAudit = () => {{ {AXE_SCRIPT};\n{Path(__file__).with_name('audit.js').read_text()} }};"
AUDIT = "asked => { if (!window.audit) loadAudit(); return audit(JSON.parse(asked)); }"
SIDEWAYS = {"width": 740, "height": 360}
TV = {"width": 1280, "height": 720}

_looks_that_passed = set()


class Auditor:
    """One phone that goes everywhere and keeps a list of what is wrong."""

    def __init__(self, page, director):
        self.page = page
        self.director = director
        self.findings = []
        self.theme = "light"
        page.add_init_script(LOADER)
        page.evaluate(f"() => {{ {LOADER} }}")

    def _audit(self, label, *, colours_only=False):
        self.page.wait_for_load_state()  # a click returns as soon as the next page begins
        asked = json.dumps({"coloursOnly": colours_only, "known": list(_looks_that_passed)})
        found = self.page.evaluate(AUDIT, asked)
        _looks_that_passed.update(found["passed"])
        self.findings += [f"{label}, {self.theme}: {text}" for text in found["faults"]]

    def check(self, label):
        """Only colours differ between the themes, so the second pass looks at nothing else."""
        self._audit(label)
        self.theme = "dark" if self.theme == "light" else "light"
        self.page.emulate_media(color_scheme=self.theme)
        self._audit(label, colours_only=True)

    def check_once(self, label):
        """For a page whose other theme has been checked elsewhere."""
        self._audit(label)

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
