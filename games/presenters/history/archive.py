"""A finished match's log and record, read from the database."""

import msgspec
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from games.models import Match, Player, TurnLog
from games.records.format import FORMAT_NAME, Contributor, Entry, Record
from games.rules.chance import commitment
from games.rules.contract import Command, Event
from games.snapshots.types import Seat

_read_command = msgspec.json.Decoder(Command | None).decode
_read_events = msgspec.json.Decoder(tuple[Event, ...]).decode


def entries_of(log: QuerySet[TurnLog]) -> list[Entry]:
    # As text, because msgspec reads a long race several times faster than the ORM does.
    rows = log.values_list("step", Cast("command", TextField()), Cast("events", TextField()))
    return [Entry(step, _read_command(command or "null"), _read_events(events)) for step, command, events in rows]


def seats_of(players: list[Player]) -> tuple[Seat, ...]:
    return tuple(Seat(p.seat, p.name, p.face, p.kind, honey_won=p.honey) for p in players)


def record_of(match: Match) -> Record:
    result = match.rules.result(match.rules.load_state(match.state))
    if result is None or match.ended_at is None:
        raise ValueError("Only a finished match has a record.")
    players = zip(match.players.all(), match.contributions, strict=True)
    return Record(
        format=FORMAT_NAME,
        version=match.format,
        match=match.public_id,
        game=match.game,
        started_at=match.started_at.isoformat(timespec="seconds"),
        ended_at=match.ended_at.isoformat(timespec="seconds"),
        commitment=commitment(match.secret),
        secret=match.secret,
        settings=match.settings,
        seating=match.opening_seating(),
        players=tuple(Contributor(player.seat, player.name, player.kind, value) for player, value in players),
        result=result,
        log=tuple(entries_of(match.log.all())),
    )
