"""Keeps a table as another process's hub would, to see that what it is told is all that was written."""

import msgspec
from msgspec.structs import replace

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
        """Unless it was told to load the table again, or would find that its version is behind."""
        stored = load_whole(code)
        if self.kept and self.kept.lobby.version == stored.lobby.version:
            # A request expires, and a wallet is shown after a commit, which these tests never reach.
            assert_as_stored(replace(self.kept, seat_requests=stored.seat_requests, balances=stored.balances), stored)
            self.compared += 1
