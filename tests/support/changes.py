"""Keeps a table as another process's hub would, to see that what it is told is all that was written."""

import msgspec

from games.services.table import store
from games.snapshots.reading import load_whole
from games.snapshots.table import Change
from games.snapshots.updates import read_update
from tests.support.pages import assert_as_stored


class DistantHub:
    def __init__(self, monkeypatch):
        self.kept, self.compared = None, 0
        conclude, save, updates = store._conclude, store.batch.save, []

        def conclude_and_note(table, receipt):
            write = conclude(table, receipt)
            updates[:] = filter(None, [write[-1]])
            return write

        def save_and_tell(lobby, *rows):
            save(lobby, *rows)
            for update in updates if self.kept and lobby == self.kept.lobby else ():
                heard = read_update(msgspec.msgpack.encode(update))
                self.kept = self.kept.after(heard) if isinstance(heard, Change) else None

        monkeypatch.setattr(store, "_conclude", conclude_and_note)
        monkeypatch.setattr(store.batch, "save", save_and_tell)

    def check(self, code):
        stored = load_whole(code)
        if self.kept and self.kept.lobby.version == stored.lobby.version:
            assert_as_stored(self.kept, stored)
            self.compared += 1
        else:
            self.kept = stored
