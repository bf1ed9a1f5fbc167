"""Sets the pace of one-tap talk. It goes by the log, so that a repeated or refused tap counts for nothing."""

import math
from datetime import timedelta

from django.utils.translation import gettext_noop
from msgspec import Struct

from games.rules.contract import Command, Refusal
from games.services.table.working import WorkingTable


class Pace(Struct, frozen=True):
    """For each kind of tap, in each step. So a claim never waits for an accusation, or for the last step's talk."""

    most: int
    within: timedelta
    refusal: str


USUAL = Pace(4, timedelta(seconds=10), gettext_noop("Too quick. You can do that again in %(seconds)d s."))
MUTED = Pace(
    1, timedelta(seconds=30), gettext_noop("The host has muted you, so you can do that again in %(seconds)d s.")
)


def refuse_flood(table: WorkingTable, user_id: int, command: Command) -> None:
    """For a person's talk that the rules have just accepted, and that is not saved yet."""
    is_muted = table.member(user_id).muted and not table.rules.voice(table.before.state, command.actor).unmutable
    pace = MUTED if is_muted else USUAL
    alike = table.match.log.filter(
        step=command.step,
        command__actor=command.actor,
        command__kind=command.kind,
        created_at__gt=table.now - pace.within,
        created_at__lte=table.now,  # the system's clock may have been set back
    )
    times = list(alike.values_list("created_at", flat=True))
    if len(times) >= pace.most:
        wait = times[-pace.most] + pace.within - table.now
        raise Refusal("too_soon", pace.refusal, seconds=math.ceil(wait.total_seconds()))
