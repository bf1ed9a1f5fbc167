"""A table while its lock is held: the rows that a write reads and changes."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext_noop

from games.models import ChatMessage, Lobby, Match, Member, Player, TurnLog, batch
from games.models.invitations import current_code
from games.models.lineup import Lineup
from games.models.notebooks import Notes
from games.models.powers import Office, Power, may_use_on, offices_of, powers_of
from games.rules.contract import AnyGame, Refusal, Step
from games.services.changes import Changes, Extent

_MATCH_ID = "(SELECT match_id FROM games_lobby WHERE code = %s)"


def lock_table(code: str) -> "LockedTable":
    # Not one join: after waiting for a lock, PostgreSQL rereads only the locked row.
    lobbies, matches, players = batch.run(
        [
            batch.select(Lobby, "code = %s", code, lock=True),
            batch.select(Match, f"id = {_MATCH_ID}", code),
            batch.select(Player, f"match_id = {_MATCH_ID} ORDER BY seat", code),
        ]
    )
    if not lobbies:
        if current := current_code(code):  # a move or a wake was on its way when the code changed
            return lock_table(current)
        raise Refusal("no_such_table", gettext_noop("There is no table with that code."))
    table = LockedTable(batch.instances(Lobby, lobbies)[0])
    if matches:
        table.use_match(batch.instances(Match, matches)[0], batch.instances(Player, players))
    return table


class LockedTable:
    """Assign to its rows' fields and to `state`. `write_table` saves and announces whatever then differs."""

    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self.now = timezone.now()
        self.version = lobby.version + 1  # of this write
        self.entries: list[TurnLog] = []
        self.messages: list[ChatMessage] = []
        self.notes: list[Notes] = []  # of the notebooks that it saved
        self.changes = Changes()
        self.changes.track(lobby)
        self._match: Match | None = None
        self._members: list[Member] = []  # all that have been read, in order of arrival
        self._has_those_on_hand = False
        self.players: list[Player] = []  # in seat order

    def use_match(self, match: Match, players: list[Player]) -> None:
        self._match, self.players = match, players
        self.lobby.match_id = match.pk
        self.changes.track(match, *players)
        for loaded in ("state", "state_before"):
            vars(self).pop(loaded, None)

    @property
    def rules(self) -> AnyGame:
        """Those that `state` is played by. The next match's are `lobby.rules`."""
        return (self._match or self.lobby).rules

    @cached_property
    def state_before(self) -> Any:
        """Loaded only when it is asked for, so that a match whose state is damaged can still be abandoned."""
        return self.rules.load_state(self._match.state) if self._match else None

    @cached_property
    def state(self) -> Any:
        return self.state_before

    @property
    def state_changed(self) -> bool:
        return "state" in vars(self) and self.state is not self.state_before

    @property
    def lineup(self) -> Lineup:
        return Lineup.of(self.match, self.players)

    @property
    def has_match(self) -> bool:
        return self._match is not None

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

    @property
    def members(self) -> list[Member]:
        """Those on hand, and whoever else this write has looked up."""
        if not self._has_those_on_hand:
            self._follow(Member.on_hand(self.lobby, (player.member_id for player in self.players)))
            self._has_those_on_hand = True
        return self._members

    def _follow(self, rows: Iterable[Member]) -> list[Member]:
        """A member is one object for the whole write, however often it is read."""
        known = {member.pk: member for member in self._members}
        found = [known.setdefault(row.pk, row) for row in rows]
        self._members = sorted(known.values(), key=lambda member: member.number)
        self.changes.track(*found)
        return found

    def look_up(self, **conditions: Any) -> list[Member]:
        """Among everyone who ever came, as they were last saved."""
        return self._follow(Member.objects.filter(lobby=self.lobby, **conditions))

    def add(self, member: Member) -> None:
        member.number = 1 + (self.lobby.members.aggregate(last=Max("number"))["last"] or 0)
        member.save()
        self._follow([member])
        self.changes.include(Extent.ROSTER)

    def placed(self, place: str) -> list[Member]:
        return [member for member in self.members if member.place == place]

    def find_member(self, user_id: int | None) -> Member | None:
        """It reads only this one: there may be hundreds."""
        member = next((member for member in self._members if user_id and member.user_id == user_id), None)
        if member or not user_id:
            return member
        [rows] = batch.run([batch.select(Member, "lobby_id = %s AND user_id = %s", self.lobby.pk, user_id)])
        return next(iter(self._follow(batch.instances(Member, rows))), None)

    def find_player(self, user_id: int | None) -> Player | None:
        """The seat that this person may play in the running match."""
        if not self.is_running or user_id is None:
            return None
        return next((player for player in self.players if player.user_id == user_id and not player.removed), None)

    def player_of(self, member: Member) -> Player | None:
        if not self.is_running:
            return None
        return next((player for player in self.players if player.member_id == member.pk and not player.removed), None)

    def viewer(self, user_id: int) -> int:
        return self.lineup.viewer(user_id)

    def change(self, row: Member | Player, **values: Any) -> None:
        """Assign and save at once. The database checks unique names and seats in the order of these calls."""
        self.changes.track(row)
        for name, value in values.items():
            setattr(row, name, value)
        self.changes.save_now(row)

    def member(self, user_id: int) -> Member:
        member = self.find_member(user_id)
        if member is None or member.place == Member.Place.GONE:
            raise Refusal("not_a_member", gettext_noop("You are not at this table."))
        return member

    def numbered(self, number: int | None) -> Member:
        for member in self.look_up(number=number):
            return member
        raise Refusal("no_such_member", gettext_noop("That person is not at this table."))

    def require(self, user_id: int, power: Power, on: Member | None = None) -> None:
        lobby, member = self.lobby, self.find_member(user_id)
        narrates = member is not None and member.place == Member.Place.NARRATOR
        running = self.lineup if self.is_running else None
        offices = offices_of(
            user_id, lobby.host_id, lobby.in_charge_id, narrates=narrates, running=running, keeper_id=lobby.keeper_id
        )
        if power not in powers_of(offices):
            if power == Power.KEEP and lobby.keeper_id:
                raise Refusal("not_the_host", gettext_noop("Only the person who keeps this table can do that."))
            if Office.BORROWER in offices:
                message = gettext_noop("You only stand in for the host: you can start, pause, and mute other players.")
                raise Refusal("not_the_host", message)
            raise Refusal("not_the_host", gettext_noop("Only the host can do that."))
        if on and not may_use_on(power, offices, oneself=on is member, the_owner=on.user_id == lobby.host_id):
            if on is member:
                raise Refusal("yourself", gettext_noop("Choose someone other than yourself."))
            raise Refusal("the_owner", gettext_noop("Borrowed powers cannot be used on the table's own host."))

    def require_running(self) -> None:
        if not self.is_running:
            raise Refusal("not_running", gettext_noop("No game is being played at this table."))

    def require_between_matches(self) -> None:
        if self.is_running:
            raise Refusal("running", gettext_noop("That cannot change while a game is being played."))
