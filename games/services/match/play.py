"""What a person does in a running match."""

from functools import partial

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext_noop
from msgspec import Struct

from accounts import limits
from config.ops.metrics import MOVE_SECONDS
from config.ops.unavailable import follow_up
from games.models import Lobby, Match, Member, MoveReceipt
from games.models.powers import Power
from games.rules.chance import commitment
from games.rules.contract import NARRATOR, Command, Refusal
from games.services.economy.dice import require_spare_die
from games.services.economy.shop import show_wallet
from games.services.match.absence import hold_awaited_seats, only_bots_left, set_held, stays_paused
from games.services.match.floods import refuse_flood
from games.services.match.pauses import restart_clock
from games.services.table.log import apply_command
from games.services.table.store import Action, for_each_table, write, write_table
from games.services.table.working import WorkingTable


class Move(Struct, frozen=True):
    """A command as a browser sends it. Who makes it comes from the session."""

    kind: str
    step: int
    target: int | None = None
    value: int | None = None
    option: str | None = None
    seats: tuple[int, ...] = ()
    for_seat: int | None = None  # a narrator enters it for a player without a device
    id: str | None = None  # sent again, it has no further effect and gets the same answer
    match: str | None = None  # the hash of its match's secret, since a rematch counts its steps from 1 again
    withdraw: bool = False  # it was sent under this id, and must not count unless it has already


def make_move(code: str, user_id: int, move: Move) -> None:
    with MOVE_SECONDS.time():
        write(code, action_of(user_id, move))


def action_of(user_id: int, move: Move) -> Action:
    limits.check("move", user_id)
    return Action(partial(_play, user_id, move), MoveReceipt(user_id=user_id, move_id=move.id) if move.id else None)


def _play(user_id: int, move: Move, table: WorkingTable) -> None:
    if move.withdraw:
        raise Refusal("withdrawn", "You took it back.")
    table.require_running()
    if move.match and move.match != commitment(table.match.secret):
        raise Refusal("other_match", "That move was for a match that has ended.")
    actor = _actor(table, user_id, move.for_seat)
    if stays_paused(table, user_id):
        raise Refusal("paused", "The game is paused.")
    option = move.option
    if option and table.match.family and not table.rules.has_option(option):
        option = None  # the rules may ignore it, but the match's record would show it
    command = Command(move.kind, move.step, actor, move.target, move.value, option, move.seats)
    if apply_command(table, command):
        if table.rules.is_talk(command):
            table.effects.append(partial(refuse_flood, table, user_id, command))
        if (uses_item := table.match.definition.economy.uses_item) and uses_item(command):
            table.effects += [partial(require_spare_die, table, user_id), partial(show_wallet, user_id)]
    # At night the mark stays: taking a seat back by moving would show at dawn who had a move to make.
    if actor != NARRATOR and not table.rules.step(table.before.state).hushed:
        set_held(table, table.players[actor], False)


def set_auto(code: str, user_id: int, on: bool) -> None:
    with write_table(code) as table:
        player = table.own_player(user_id)
        if table.rules.auto_command is None or not table.rules.may_automate(table.state):
            raise Refusal("no_auto", "This game has no automatic move.")
        player.auto = on
        set_held(table, player, False)


def take_seat_back(code: str, user_id: int) -> None:
    with write_table(code) as table:
        set_held(table, table.own_player(user_id), False)


@follow_up
def note_activity(code: str, user_id: int) -> None:
    """Something other than a move showed that a person is there."""
    with write_table(code, closed_too=True) as table:
        if player := table.find_player(user_id):
            set_held(table, player, False)


def skip_to_result(code: str, user_id: int) -> None:
    with write_table(code) as table:
        table.require_running()
        table.require(user_id, Power.SKIP)
        if not only_bots_left(table):
            raise Refusal("people_left", "You can skip to the result once only bots are left.")
        restart_clock(table)
        table.match.skipping = True


def hold_seats_that_keep_others_waiting() -> None:
    """Steps with no timer have no wake, so they are looked at from time to time."""
    cutoff = timezone.now() - settings.TABLE_ABSENT_AFTER
    untimed = Match.objects.filter(
        status=Match.Status.RUNNING, wake_at=None, paused_at=None, step_started_at__lt=cutoff
    )
    waiting = untimed.filter(players__held=False, players__member__presence=Member.Presence.ABSENT)
    for_each_table(Lobby.objects.filter(match__in=waiting), hold_awaited_seats)


def _actor(table: WorkingTable, user_id: int, for_seat: int | None) -> int:
    viewer = NARRATOR if table.viewer(user_id) == NARRATOR else table.own_player(user_id).seat
    if for_seat is None:
        return viewer
    deviceless = [player.seat for player in table.players if player.kind == Member.Kind.DEVICELESS]
    if viewer != NARRATOR or for_seat not in deviceless:
        message = gettext_noop("Only the narrator can move for someone else, and only for a player with no device.")
        raise Refusal("not_your_seat", message)
    return for_seat
