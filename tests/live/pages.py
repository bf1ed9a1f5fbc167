"""A browser's part, without the browser: follow a table's updates and apply the frames."""

import re

from games.live.painter import Painter
from games.live.reading import read_table
from games.live.updates import Advance, advanced, read_update
from games.live.viewport import Viewport

PARTIAL = re.compile(r'<hx-partial hx-target="#(\w+)" hx-swap="(\w+)">(.*?)</hx-partial>', re.DOTALL)


class OpenPage:
    def __init__(self, user, **options):
        self.viewport = Viewport(user.pk, "en", **options)
        self.regions = {}
        self.frames = []

    def refresh(self, painter):
        if frame := self.viewport.frame(painter):
            self.frames.append(frame)
            for region, swap, html in PARTIAL.findall(frame):
                self.regions[region] = self.regions[region] + html if swap == "beforeend" else html


class Follower:
    """Does a hub's work at once: each committed write reaches every open page."""

    def __init__(self, monkeypatch, code):
        self.code = code
        self.painter = Painter(read_table(code))
        self.pages = []
        monkeypatch.setattr("games.live.updates.publish", self._take)
        # A test's own transaction never commits.
        monkeypatch.setattr("django.db.transaction.on_commit", lambda callback, robust=False: callback())
        monkeypatch.setattr("games.services.editing.queue_wake", lambda code, at: None)

    def open(self, user, **options):
        page = OpenPage(user, **options)
        page.refresh(self.painter)
        self.pages.append(page)
        return page

    def _take(self, group, message):
        update, table = read_update(message), self.painter.table
        assert update.version == table.version + 1
        table = advanced(table, update) if isinstance(update, Advance) else read_table(self.code)
        self.painter = Painter(table, self.painter)
        for page in self.pages:
            page.refresh(self.painter)
