"""Asking for a turn: to be dealt in next, or to speak on a call."""

from django.utils.translation import gettext_noop

from games.models import Member
from games.models.powers import Power
from games.rules.contract import Refusal
from games.services import hands
from games.services.writes import write_table


def set_queued(code: str, user_id: int, queued: bool) -> None:
    """Asking twice keeps one's place in the queue, and does nothing for someone who has been seated meanwhile."""
    with write_table(code) as table:
        member = table.member(user_id)
        if not queued:
            member.queued_at = None
        elif member.place == Member.Place.SPECTATOR:
            member.queued_at = member.queued_at or table.now
        elif member.place != Member.Place.PLAYER:
            raise Refusal("not_watching", gettext_noop("Only someone who is watching can be dealt in."))


def set_hand(code: str, user_id: int, raised: bool) -> None:
    with write_table(code) as table:
        member = table.member(user_id)
        if raised:
            hands.raise_hand(table, member)
        else:
            member.hand_raised_at = None


def lower_hand_of(code: str, user_id: int, number: int) -> None:
    with write_table(code) as table:
        table.require(user_id, Power.LOWER_HAND)
        table.numbered(number).hand_raised_at = None
