"""Stopping and restarting a match's clock."""

from games.services.table import LockedTable
from games.services.turns import notice


def stop_clock(table: LockedTable, reason: str) -> None:
    match = table.match
    if match.pause == reason:
        return
    if match.paused_at is None:
        match.paused_at = table.now
        notice(table, "paused")
    match.pause = reason
    table.reshaped = True


def restart_clock(table: LockedTable) -> None:
    match = table.match
    if match.paused_at is None:
        return
    match.step_started_at += table.now - match.paused_at
    match.paused_at, match.pause = None, ""
    notice(table, "resumed")
    table.reshaped = True
