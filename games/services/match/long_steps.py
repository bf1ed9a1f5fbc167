"""What follows from any write to a match that is played over days."""

from games.services.match import absence, bot_visits, deadlines, news, results
from games.services.table.working import WorkingTable


def follow(table: WorkingTable) -> None:
    match = table.match
    if match.skipping or not table.step.is_long:
        return
    news.note_returns(table)
    if match.closes_at is None:
        _open(table)
    elif table.before.match and table.before.match.paused_at and not match.paused_at:
        news.tell_of_resuming(table)
    else:
        news.tell_of_changes(table)


def plan_bots(table: WorkingTable) -> None:
    """Once it is known which seats they play."""
    if table.match.closes_at:
        table.match.bots_at = bot_visits.next_visit(table)


def _open(table: WorkingTable) -> None:
    is_new_round = not table.step.hushed
    warned, held = absence.count_missed_rounds(table) if is_new_round else ([], [])
    if is_new_round and absence.is_deserted(table):
        return _end_unwatched(table)
    deadlines.set_deadline(table)
    news.tell_of_step(table)
    news.tell_of_absence(table, warned, held)


def _end_unwatched(table: WorkingTable) -> None:
    """People who are all out have kept nobody waiting, so they get their result."""
    if absence.only_bots_left(table):
        table.match.skipping = True
    else:
        results.abandon(table)
