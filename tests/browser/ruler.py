"""Measures what a phone shows without scrolling."""

from pathlib import Path

import pytest

HAS_SIZE = """({ width, height }) =>
    Math.round(visualViewport.width) === width && document.documentElement.clientHeight === height"""
TIGHTEST = ((560, 360), (360, 560))
PHONES = ((390, 720), (740, 360), *TIGHTEST)
CHAT_SHARE = 0.4  # of the window's height, while people talk


def resize(page, size):
    """Returns once the page is laid out at its new size."""
    page.set_viewport_size(size)
    page.evaluate("new Promise(requestAnimationFrame)")
    page.wait_for_function(HAS_SIZE, arg=size)


class Ruler:
    """One phone that takes every size in turn, and keeps a list of what it could not show."""

    def __init__(self, page, director):
        self.page = page
        self.director = director
        self.findings = []
        page.add_init_script(path=Path(__file__).with_name("ruler.js"))

    def measure(self, label, *wanted, chat_share=0, sizes=PHONES):
        """Every element that a selector in `wanted` finds must be whole, on the screen and uncovered."""
        for width, height in sizes:
            resize(self.page, {"width": width, "height": height})
            asked = {"width": width, "height": height, "wanted": wanted, "chatShare": chat_share}
            self.findings += [
                f"{label} at {width}x{height}: {text}" for text in self.page.evaluate("asked => ruler(asked)", asked)
            ]

    def assert_clean(self):
        if self.findings:
            pytest.fail("\n".join(self.findings), pytrace=False)
