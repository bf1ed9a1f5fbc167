"""Applies and logs commands, whether they come from a click, a bot, a timer or a narrator."""

from collections.abc import Sequence

import msgspec

from games.models import Member, TurnLog
from games.rules.contract import NOTICE_PREFIX, Command, Event
from games.services.table.working import WorkingTable


def apply_command(table: WorkingTable, command: Command) -> bool:
    """Check a command against the rules and log it. False for a repeat, which has no effect."""
    step = table.step.number
    state, events = table.rules.apply(table.state, command, table.rules.chance(table.match.seed, step))
    if not events and state == table.state:
        return False
    accept(table, command, state, events)
    return True


def accept(table: WorkingTable, command: Command, state: object, events: Sequence[Event]) -> None:
    """Log a command that the rules have already applied."""
    step = table.step.number
    append(table, step, command, events)
    table.state = state
    if table.step.number != step:
        # From now rather than from the old deadline, so that a late timer never runs on into the next step.
        table.match.step_started_at = table.match.paused_at or table.now
        table.match.closes_at = table.match.reminds_at = table.match.bots_at = None
        table.match.overtime = False


def append(table: WorkingTable, step: int, command: Command | None, events: Sequence[Event]) -> None:
    match = table.match
    table.entries.append(
        TurnLog(
            match=match,
            number=match.log_length,
            step=step,
            command=msgspec.to_builtins(command),
            events=msgspec.to_builtins(events),
            is_public=any(not event.secret for event in events),
            table_version=table.version,
            created_at=table.now,
        )
    )
    match.log_length += 1


def notice(table: WorkingTable, kind: str, about: Member | None = None) -> None:
    """Tell everyone in the running match's log of something that happened at the table."""
    if not table.is_running:
        return
    data: dict[str, object] = {}
    if about:
        seat = next((player.seat for player in table.players if player.member_id == about.pk), None)
        data = {"name": about.name} if seat is None else {"seat": seat}
    append(table, table.step.number, None, [Event(NOTICE_PREFIX + kind, data)])
