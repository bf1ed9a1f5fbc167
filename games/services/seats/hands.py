"""Raised hands, at a table that is on a call. Everyone sees one, so it takes a voice that everyone may hear."""

from games.models.powers import Power
from games.rules.contract import Refusal
from games.services.match.absence import set_held
from games.services.table.store import using, write_table


def set_hand(code: str, user_id: int, raised: bool) -> None:
    with write_table(code) as table:
        member = table.member(user_id)
        if not raised:
            member.hand_raised_at = None
            return
        if not table.lobby.on_call:
            raise Refusal("no_call", "Hands are raised only at a table that is on a call.")
        if member.muted:
            raise Refusal("muted", "The host has muted you.")
        if not table.is_heard(member):
            raise Refusal("silence", "You cannot speak to the table now, so you cannot raise your hand.")
        member.hand_raised_at = member.hand_raised_at or table.now
        if player := table.player_of(member):
            set_held(table, player, False)


def lower_hand_of(code: str, user_id: int, number: int) -> None:
    with using(Power.LOWER_HAND, code, user_id) as table:
        table.numbered(number).hand_raised_at = None
