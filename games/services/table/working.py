"""One write's own copy of a table, which a service turns into the next version."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from django.db.models import Max, Model
from django.utils import timezone
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from games.models import ChatMessage, Lobby, Match, Member, Place, Player, TurnLog
from games.models.lineup import Lineup
from games.models.notebooks import Notes
from games.models.powers import Office, Power, may_use_on, offices_of, powers_of
from games.models.rows import Values, copied, difference, values_of
from games.rules.contract import AnyGame, Channel, Refusal, Step
from games.snapshots.table import Table

_FROZEN = gettext_noop("That cannot change while a game is being played.")


class WorkingTable:
    """Assign to its rows and to `state`, and add to its lists. The store saves and announces whatever then differs.

    A move does no I/O, and leaves what needs any to `effects`. Other services hold the lock, and may do their own.
    """

    def __init__(self, before: Table) -> None:
        self.before, self.now, self.version = before, timezone.now(), before.lobby.version + 1
        self.lobby, self._match = copied(before.lobby), before.match and copied(before.match)
        self.members, self.players = list(map(copied, before.members)), list(map(copied, before.players))
        self.entries: list[TurnLog] = []
        self.messages: list[ChatMessage] = []
        self.notes: list[Notes] = []  # of the notebooks that it saved
        self.effects: list[Callable[[], None]] = []  # run under the lock, in the transaction that saves it
        self.needs_reread = False  # it changed something that pages show, outside the table's own rows
        self.looked_up: list[Member] = []  # those who were not on hand, as they were read
        self._saved_early: dict[Model, set[str]] = {}

    def begin_match(self, match: Match, players: Sequence[Player]) -> None:
        self.before = replace(self.before, match=copied(match), players=tuple(map(copied, players)))
        self._match, self.players, self.lobby.match_id = match, list(players), match.pk
        self.state = self.before.state

    def changes(self) -> dict[Model, Values]:
        """Each row's columns that may differ from what was read, or all of a newcomer's."""
        before, changes = self.before, dict[Model, Values]()
        rows = (before.lobby, before.match, *before.players, *before.members, *self.looked_up)
        read: dict[Model, Model] = {row: row for row in rows if row}
        for row in filter(None, (self.lobby, self._match, *self.players, *self.members)):
            values = difference(row, read[row]) if row in read else values_of(row)
            if values := values | {name: getattr(row, name) for name in self._saved_early.get(row, ())}:
                changes[row] = values
        return changes

    @property
    def rules(self) -> AnyGame:
        """Those that `state` is played by. The next match's are `lobby.rules`."""
        return (self._match or self.lobby).rules

    @cached_property
    def state(self) -> Any:
        return self.before.state

    @property
    def state_changed(self) -> bool:
        return "state" in vars(self) and self.state is not self.before.state

    @property
    def lineup(self) -> Lineup:
        return Lineup.of(self.match, self.players)

    @property
    def match(self) -> Match:
        assert self._match is not None
        return self._match

    @property
    def step(self) -> Step:
        return self.rules.step(self.state)

    @property
    def is_running(self) -> bool:
        return self.lobby.status == Lobby.Status.PLAYING

    def placed(self, place: str) -> list[Member]:
        return [member for member in self.members if member.place == place]

    def on_hand(self, user_id: int | None) -> Member | None:
        return next((member for member in self.members if user_id and member.user_id == user_id), None)

    def find_member(self, user_id: int | None) -> Member | None:
        """Among everyone who ever came."""
        return self.on_hand(user_id) or next(iter(self.look_up(user=user_id) if user_id else ()), None)

    def look_up(self, **conditions: Any) -> list[Member]:
        """Among everyone who ever came, as they were last saved. A member is one object for the whole write."""
        known, found = {member: member for member in self.members}, list(self.lobby.members.filter(**conditions))
        self.looked_up += [copied(member) for member in found if member not in known]
        found = [known.setdefault(member, member) for member in found]
        self.members = sorted(known, key=lambda member: member.number)
        return found

    def add(self, member: Member) -> None:
        member.number = 1 + (self.lobby.members.aggregate(last=Max("number"))["last"] or 0)
        member.save()
        self.members = [*self.members, member]

    def find_player(self, user_id: int | None) -> Player | None:
        """The seat that this person may play in the running match."""
        return next((player for player in self._playing() if user_id and player.user_id == user_id), None)

    def own_player(self, user_id: int) -> Player:
        self.require_running()
        if (player := self.find_player(user_id)) is None:
            raise Refusal("no_seat", "You have no seat in this game.")
        return player

    def player_of(self, member: Member) -> Player | None:
        return next((player for player in self._playing() if player.member_id == member.pk), None)

    def _playing(self) -> list[Player]:
        return [player for player in self.players if not player.removed] if self.is_running else []

    def viewer(self, user_id: int) -> int:
        return self.lineup.viewer(user_id)

    def is_heard(self, member: Member) -> bool:
        """Whether everyone may hear them now."""
        if member.muted or member.place in (Place.GONE, Place.SCREEN):
            return False
        voice = self.is_running and self.rules.voice(self.state, self.viewer(member.user_id or 0))
        return not voice or (voice.speaks == Channel.TABLE and not self.step.hushed)

    def change(self, row: Member | Player, **values: Any) -> None:
        """Assign and save at once. The database checks unique names and places in the order of these calls."""
        if names := [name for name, value in values.items() if getattr(row, name) != value]:
            for name in names:
                setattr(row, name, values[name])
            row.save(update_fields=names)
            self._saved_early.setdefault(row, set()).update(names)

    def member(self, user_id: int) -> Member:
        member = self.on_hand(user_id)
        if member is None or member.place == Place.GONE:
            raise Refusal("not_a_member", "You are not at this table.")
        return member

    def numbered(self, number: int | None) -> Member:
        for member in self.look_up(number=number):
            return member
        raise Refusal("no_such_member", "That person is not at this table.")

    def require(self, user_id: int, power: Power, on: Member | None = None) -> None:
        lobby, member = self.lobby, self.on_hand(user_id)
        narrates = member is not None and member.place == Place.NARRATOR
        running = self.lineup if self.is_running else None
        offices = offices_of(
            user_id, lobby.host_id, lobby.in_charge_id, narrates=narrates, running=running, keeper_id=lobby.keeper_id
        )
        if power not in powers_of(offices):
            if power == Power.KEEP and lobby.keeper_id:
                raise Refusal("not_the_host", "Only the person who keeps this table can do that.")
            if Office.BORROWER in offices:
                message = gettext_noop("You only stand in for the host: you can start, pause, and mute other players.")
                raise Refusal("not_the_host", message)
            raise Refusal("not_the_host", "Only the host can do that.")
        if on and not may_use_on(power, offices, oneself=on is member, the_owner=on.user_id == lobby.host_id):
            if on is member:
                raise Refusal("yourself", "Choose someone other than yourself.")
            raise Refusal("the_owner", "Borrowed powers cannot be used on the table's own host.")

    def require_running(self) -> None:
        if not self.is_running:
            raise Refusal("not_running", "No game is being played at this table.")

    def require_between_matches(self, message: str = _FROZEN) -> None:
        if self.is_running:
            raise Refusal("running", message)
