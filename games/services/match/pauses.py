"""Stopping and restarting a match's clock."""

from datetime import timedelta

from games.models import Match, Member, Place
from games.services.match.deadlines import extend_past_pause
from games.services.table.log import notice
from games.services.table.working import WorkingTable


def stop_clock(table: WorkingTable, reason: str) -> None:
    match = table.match
    if match.pause in (reason, Match.Pause.HOST):  # only the host ends the host's pause
        return
    if match.paused_at is None:
        match.paused_at = table.now
        notice(table, "paused")
    match.pause = reason


def restart_clock(table: WorkingTable) -> None:
    match = table.match
    if match.paused_at is None:
        return
    elapsed = max(match.paused_at - match.step_started_at, timedelta())  # the system's clock may have been set back
    match.step_started_at = table.now - elapsed
    extend_past_pause(table)
    match.paused_at, match.pause = None, ""
    # Phones go to sleep in a break, so their silence starts to count again only now.
    for member in table.placed(Place.PLAYER) + table.placed(Place.NARRATOR):
        if member.presence != Member.Presence.ONLINE:
            member.presence, member.excused_at = Member.Presence.out_of_contact(table.lobby), table.now
    notice(table, "resumed")
