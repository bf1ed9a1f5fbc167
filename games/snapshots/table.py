"""A table at one version: the value that services change, the store saves and the hub draws."""

from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from games.models import Lobby, Match, Member, Player
from games.models.notebooks import Notes
from games.models.rows import Values, copied, stored
from games.snapshots.evening import EveningSnapshot
from games.snapshots.types import Balance, LogEntry, Message, RequestSnapshot
from games.snapshots.windows import chat_window, log_window


class Change(Struct, tag=True):
    """What one write did to a table. It carries secrets, so it goes to hubs and never to a browser."""

    version: int
    rows: dict[str, dict[int, Values]] = {}  # by model and id: the columns that changed, or all of a newcomer's
    entries: tuple[LogEntry, ...] = ()
    messages: tuple[Message, ...] = ()
    notes: tuple[Notes, ...] = ()


class Table(Struct, frozen=True, dict=True):
    """Nobody assigns to its rows. Times of last contact raise no version, so a kept table's are out of date."""

    lobby: Lobby
    members: tuple[Member, ...]  # in order of arrival, without those who are long gone
    match: Match | None
    players: tuple[Player, ...]  # in seat order

    # Only pages need the rest, so a write leaves it unread.
    log: tuple[LogEntry, ...] = ()
    chat: tuple[Message, ...] = ()
    notes: dict[int, Notes] = {}  # by user id
    balances: dict[int | None, Balance] = {}  # by user id
    evening: EveningSnapshot | None = None  # between matches only
    seat_requests: tuple[RequestSnapshot, ...] = ()

    @cached_property
    def state(self) -> Any:
        """Loaded only when it is asked for, so that a match whose state is damaged can still be abandoned."""
        return self.match.rules.load_state(self.match.state) if self.match else None

    def after(self, change: Change) -> "Table":
        """What loading the next version would give."""
        lobby, match, players, members = (change.rows.get(each, {}) for each in ("Lobby", "Match", "Player", "Member"))
        by_id = {member.pk: member for member in self.members}
        for pk, values in members.items():
            by_id[pk] = copied(by_id[pk], values) if pk in by_id else stored(Member, values | {"id": pk})
        return replace(
            self,
            lobby=copied(self.lobby, lobby.get(self.lobby.pk, {}) | {"version": change.version}),
            members=tuple(sorted(by_id.values(), key=lambda member: member.number)),
            match=self.match and copied(self.match, match.get(self.match.pk)),
            players=tuple(copied(each, players[each.pk]) if each.pk in players else each for each in self.players),
            log=log_window(reversed(self.log + change.entries)) if change.entries else self.log,
            chat=chat_window(self.chat + change.messages) if change.messages else self.chat,
            notes=self.notes | {notes.user_id: notes for notes in change.notes},
        )
