"""Measures what a phone or a TV shows without scrolling."""

from pathlib import Path

import pytest

HAS_SIZE = """({ width, height }) =>
    Math.round(visualViewport.width) === width && document.documentElement.clientHeight === height"""
TIGHTEST = ((560, 360), (360, 560))
PHONES = ((390, 720), (740, 360), *TIGHTEST)
USUAL = PHONES[0]
SMALL = (360, 640)  # the least that has room for larger text
TVS = ((960, 540), (1920, 1080))
CHAT = {"#chat": 0.4}  # of the window's height, while people talk
TRACK = {".race-view": 0.4}
LONG_WORDS = ("Maximiliana Wolfe", "Bartholomew Featherstone", "Wolfeschlegelsteinhausen")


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

    def measure(self, label, *wanted, sizes=PHONES, shares=None, most_controls=None):
        """No text may be cut, covered or too small, and all that a selector in `wanted` finds must be in view.

        By selector, `shares` has the least share of the window's height, and `most_controls` the most controls in view.
        """
        for width, height in sizes:
            resize(self.page, {"width": width, "height": height})
            asked = {"wanted": wanted, "shares": shares or {}, "mostControls": most_controls or {}}
            self.findings += [
                f"{label} at {width}x{height}: {text}" for text in self.page.evaluate("asked => ruler(asked)", asked)
            ]

    def screen(self, code, label, *wanted):
        self.director.show(self.page, code, "Ann", "screen/")
        self.measure(f"{label} on a TV", *wanted, sizes=TVS)

    def assert_clean(self):
        if self.findings:
            pytest.fail("\n".join(self.findings), pytrace=False)
