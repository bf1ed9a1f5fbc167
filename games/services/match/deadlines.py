"""When a step that lasts hours closes. It is a time on the calendar, where any other step has a length."""

from datetime import timedelta

from games.rules.dusk import first_dusk
from games.services.table.working import WorkingTable

REMINDER_BEFORE = timedelta(hours=2)
GRACE = timedelta(hours=2)  # after an outage or a pause


def set_deadline(table: WorkingTable) -> None:
    match, step = table.match, table.step
    closes_at = table.now + timedelta(seconds=step.seconds or 0)
    if step.until_dusk and (dusk := table.rules.dusk(match.game_settings())):
        closes_at = first_dusk(dusk, closes_at, match.started_at)
    match.closes_at, match.reminds_at = closes_at, closes_at - REMINDER_BEFORE


def extend_past_pause(table: WorkingTable) -> None:
    """A deadline stays on its hour if it can. One that has gone by gives way to a whole new one."""
    match = table.match
    if match.closes_at is None or match.paused_at is None:
        return
    match.step_started_at = table.now  # so that bots' visits fall in the time that is left
    if match.closes_at <= table.now:
        set_deadline(table)
    else:
        match.closes_at = max(match.closes_at, table.now + min(GRACE, match.closes_at - match.paused_at))
        match.reminds_at = match.closes_at - REMINDER_BEFORE
