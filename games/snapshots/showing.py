"""What pages may draw of a table. It is worked out from the value alone, and never stored or sent."""

import math
from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from games.models import Lobby, Match, Member, Place, Player
from games.models.game_vote import GameVote
from games.models.lineup import Lineup
from games.models.notebooks import guess_scores
from games.rules.chance import commitment
from games.rules.contract import Step
from games.snapshots.table import Table
from games.snapshots.types import Clock, MatchSnapshot, MemberSnapshot, OwnSeat, Roster, Seat, Setup, TableSnapshot


def snapshot_of(table: Table) -> TableSnapshot:
    lobby, setup = table.lobby, msgspec.convert(table.lobby, Setup, from_attributes=True)
    return TableSnapshot(
        version=lobby.version,
        setup=replace(setup, settings=lobby.game_settings(), call_link=lobby.call_link if lobby.on_call else ""),
        owner_id=lobby.host_id,
        keeper_id=lobby.keeper_id,
        awaits_keeper=lobby.awaits_keeper,
        host_id=lobby.in_charge_id,
        seat_requests=table.seat_requests,
        members=members_of(table),
        match=_match(table, table.match) if table.match else None,
        log=table.log,
        chat=table.chat,
        evening=table.evening,
        game_vote=GameVote.at(lobby),
    )


def members_of(table: Table) -> tuple[MemberSnapshot, ...]:
    marks = table.match.frozen_marks if table.match else None
    frozen = {p.member_id: online for p, (online, _) in zip(table.players, marks, strict=True)} if marks else {}
    return tuple(
        replace(
            msgspec.convert(member, MemberSnapshot, from_attributes=True),
            online=frozen.get(member.pk, _is_marked_online(table.lobby, member)),
            queued_at=member.queued_at if member.place == Place.SPECTATOR else None,
            moved=member.moved and not marks,
        )
        for member in table.members
        if member.is_listed
    )


def _is_marked_online(lobby: Lobby, member: Member) -> bool:
    return member.is_online or (member.place != Place.GONE and lobby.absence.is_normal)


def marks_of(lobby: Lobby, players: Iterable[Player], members: Iterable[Member]) -> list[tuple[bool, bool]]:
    """For each seat, whether it is online and whether a bot holds it."""
    online = {member.pk for member in members if _is_marked_online(lobby, member)}
    return [(player.member_id in online, player.held) for player in players]


def _match(table: Table, match: Match) -> MatchSnapshot:
    return MatchSnapshot(
        id=match.pk,
        public_id=match.public_id,
        game=match.game,
        rules_version=match.format,
        settings=match.game_settings(),
        commitment=commitment(match.secret),
        state=table.state,
        clock=_clock(match, match.rules.step(table.state)),
        roster=_roster(table, match),
        has_guesses=match.has_guesses,
        notes=table.notes,
        guess_scores=guess_scores(match.guessing, table.state, table.notes.values()) if match.outcome else (),
    )


def _roster(table: Table, match: Match) -> Roster:
    players, lineup = table.players, Lineup.of(match, table.players)
    numbers = {member.pk: member.number for member in table.members if member.is_listed}
    marks = match.frozen_marks or marks_of(table.lobby, players, table.members)
    seats = tuple(
        Seat(p.seat, p.name, p.face, p.kind, numbers.get(p.member_id or 0), online, held, p.honey, p.best_before)
        for p, (online, held) in zip(players, marks, strict=True)
    )
    own_seats = {
        seat: OwnSeat(seat, players[seat].held, players[seat].auto, table.balances.get(user_id))
        for user_id, seat in lineup.seats.items()
    }
    return Roster(seats, own_seats, lineup, match.pause, match.skipping)


def _clock(match: Match, step: Step) -> Clock:
    deadline = match.deadline(step)
    if deadline is None or match.status != Match.Status.RUNNING:
        return Clock()
    seconds = math.ceil((deadline - match.step_started_at).total_seconds() if step.is_long else step.seconds or 0)
    if match.paused_at:
        return Clock(
            seconds, left=max(0, math.ceil((deadline - match.paused_at).total_seconds())), is_long=step.is_long
        )
    return Clock(seconds, ends_at=round(deadline.timestamp() * 1000), is_long=step.is_long)
