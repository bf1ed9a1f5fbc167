"""Whatever follows from a change to a table, whichever service made it. The store calls this for every write."""

from functools import partial

import msgspec

from games.models import Lobby, Place
from games.models.paces import Pace
from games.services.economy import dice
from games.services.lobby import game_switch, stand_ins
from games.services.match import absence, long_steps, news, results
from games.services.seats import dressing, places, seat_moves
from games.services.table.schedule import plan_wake
from games.services.table.working import WorkingTable


def follow(table: WorkingTable) -> None:
    """Before the effects, to which it may add."""
    was_over_days = table.before.lobby.status == Lobby.Status.PLAYING and table.match.pace == Pace.DAYS
    if _is_in_play(table):
        long_steps.follow(table)
    if _is_in_play(table):
        absence.freeze_marks(table)
        absence.cover_absences(table)
        absence.freeze_marks(table)  # the site may have taken over and moved on
        stand_ins.pass_hosting(table)
        seat_moves.tell_of_moved_seats(table)
        long_steps.plan_bots(table)
    if table.state_changed:
        table.match.state = msgspec.to_builtins(table.state)
        dice.spend_used_dice(table)
    if table.is_running:
        for player, role in zip(table.players, table.rules.roles(table.state), strict=False):
            player.role = role
        if (result := table.rules.result(table.state)) is None:
            return
        table.effects.append(partial(results.finish, table, result))
    if was_over_days:
        news.tell_of_end(table, abandoned=not table.is_running)
    table.effects.append(partial(_between_matches, table))


def _is_in_play(table: WorkingTable) -> bool:
    return table.is_running and table.rules.result(table.state) is None


def tidy(table: WorkingTable) -> None:
    """After the effects."""
    for member in table.members:
        # A hand that stayed up could be lowered as a sign: by a ghost, or by someone who is awake at night.
        if member.hand_raised_at and not table.is_heard(member):
            member.hand_raised_at = None
    table.lobby.seated = len(table.placed(Place.PLAYER))
    if table.lobby.status in (Lobby.Status.OPEN, Lobby.Status.CLOSED):
        table.lobby.match_id = None
    if table.before.match:
        plan_wake(table)


def _between_matches(table: WorkingTable) -> None:
    game_switch.count_vote_if_complete(table)
    places.seat_the_queue(table)  # after all that can free a seat
    dressing.hand_out_hats(table)
    stand_ins.pass_hosting(table)
