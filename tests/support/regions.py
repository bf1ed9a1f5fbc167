"""After every write, draws the regions that a page would skip or share, to see that they would have been the same."""

from collections import Counter

from django.utils import translation

from config.gentle import wording_of
from games.models import Lobby, batch
from games.presenters.layout import REGIONS
from games.presenters.viewer import viewer_of
from games.snapshots.reading import read_table


class SkippedRegions:
    def __init__(self, monkeypatch):
        self.wrong = set()
        self.skipped = Counter()
        self._before = {}
        save = batch.save

        def save_and_check(lobby, updates, inserts):
            save(lobby, updates, inserts)
            table = read_table(Lobby.objects.get(pk=lobby.pk).code)
            with translation.override(wording_of("en", table.setup.family)):  # a page's, whoever is writing
                self._check(table)

        monkeypatch.setattr(batch, "save", save_and_check)

    def _check(self, table):
        people = [member for member in table.members if member.user_id and not member.banned]
        viewers = [viewer_of(table, member, screen=False) for member in people]
        viewers += [viewer_of(table, member, screen=True) for member in people[:1]]
        for name, region in REGIONS.items():
            inputs, shared = region.inputs(table), {}
            for viewer in (each for each in viewers if region.on_screens or not each.screen):
                drawn, page = region.draw(table, viewer), (name, viewer.member.number, viewer.screen)
                if region.audience and shared.setdefault(region.audience(viewer), drawn) != drawn:
                    self.wrong.add(f"{name} differs within an audience")
                given, earlier = self._before.get(page, (None, None))
                if given == (inputs, viewer):
                    self.skipped[name] += 1
                    if drawn != earlier:
                        self.wrong.add(f"{name} changed although its inputs did not")
                self._before[page] = (inputs, viewer), drawn
