"""One phone goes through a game's phases, and each page that it loads serves both the ruler and the auditor.

A table of 8 stops at every phase, is audited, and is measured in the two tightest windows. Tables of 24 and of 5 stop
where their size changes the layout, and are measured in every window. Other languages and larger text tour at 8.
"""

from tests.browser.auditor import Auditor, assert_clean
from tests.browser.ruler import PHONES, SMALL, TIGHTEST, USUAL, Ruler, resize
from tests.browser.steps import button
from tests.support.browser import PHONE

AUDITED_SEATS = 8


class Tour:
    def __init__(self, page, director, seats):
        self.page, self.director, self.seats = page, director, seats
        self.ruler, self.auditor = Ruler(page, director), Auditor(page, director)
        self.is_audited = seats == AUDITED_SEATS

    def stop(self, code, name, label, *wanted, also=(), audit=True, **options):
        """Look at the table as this person. `also` has the other sizes of table that stop here."""
        if not self.is_audited and self.seats not in also:
            return
        self.director.show(self.page, code, name)
        self.measure(label, *wanted, **options)
        if self.is_audited and audit:
            resize(self.page, PHONE["viewport"])
            self.auditor.check(label)

    def measure(self, label, *wanted, **options):
        self.ruler.measure(label, *wanted, sizes=TIGHTEST if self.is_audited else PHONES, **options)

    def usual_phone(self, label, **limits):
        self.ruler.measure(label, sizes=[USUAL], **limits)

    def screen(self, code, label, *wanted):
        """Every size of table stops here."""
        self.ruler.screen(code, label, *wanted)
        if self.is_audited:
            self.auditor.check(f"{label} on a TV")
        resize(self.page, PHONE["viewport"])

    def assert_clean(self):
        assert_clean(self.ruler, self.auditor)


class LargerTextTour(Tour):
    """It needs a taller phone, and takes its room from the chat and the track."""

    def __init__(self, page, director, seats):
        super().__init__(page, director, seats)
        page.goto("/")
        with page.expect_navigation():
            button(page, "Larger text").click()

    def measure(self, label, *wanted, shares=None):
        self.ruler.measure(label, *wanted, sizes=[SMALL])

    def usual_phone(self, label, **limits):
        super().usual_phone(label)
