"""What a person does in a running match."""

from functools import partial

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext_noop
from msgspec import Struct

from accounts import limits
from config.ops.metrics import MOVE_SECONDS
from config.ops.unavailable import follow_up
from games.models import Match, Member, MoveReceipt, Player
from games.models.powers import Power
from games.rules.chance import commitment
from games.rules.contract import NARRATOR, PUBLIC, Command, Refusal
from games.services.absence import hold_awaited_seats, only_bots_left, set_held
from games.services.commands import apply_command
from games.services.floods import refuse_flood
from games.services.items import require_spare_die
from games.services.pausing import restart_clock
from games.services.presence import stays_paused
from games.services.quick_writes import write_move
from games.services.receipts import answer_once
from games.services.store import show_wallet
from games.services.table import LockedTable
from games.services.writes import write_table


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
    limits.check("move", user_id)
    if move.id:
        answer_once(code, user_id, move.id, partial(_play, code, user_id, move))
    else:
        _play(code, user_id, move)


def _play(code: str, user_id: int, move: Move, receipt: MoveReceipt | None = None) -> None:
    if move.withdraw:
        raise Refusal("withdrawn", gettext_noop("You took it back."))
    with MOVE_SECONDS.time():
        spends_die = write_move(code, partial(_apply, user_id, move), receipt)
    if spends_die:
        show_wallet(user_id)


def _apply(user_id: int, move: Move, table: LockedTable) -> bool:
    """Whether it sets a die aside."""
    table.require_running()
    if move.match and move.match != commitment(table.match.secret):
        raise Refusal("other_match", gettext_noop("That move was for a match that has ended."))
    actor = _actor(table, user_id, move.for_seat)
    if stays_paused(table, user_id):
        raise Refusal("paused", gettext_noop("The game is paused."))
    command = Command(move.kind, move.step, actor, move.target, move.value, move.option, move.seats)
    uses_item = table.match.definition.economy.uses_item
    if has_effect := apply_command(table, command):
        refuse_flood(table, user_id, command)
    spends_die = has_effect and uses_item is not None and uses_item(command)
    if spends_die:
        require_spare_die(table, user_id)
    # At night the mark stays: taking a seat back by moving would show at dawn who had a move to make.
    if actor != NARRATOR and not table.rules.step(table.state_before).hushed:
        set_held(table, table.players[actor], False)
    return spends_die


def set_auto(code: str, user_id: int, on: bool) -> None:
    with write_table(code) as table:
        player = _own_player(table, user_id)
        if table.rules.auto_command is None or not table.rules.may_automate(table.state):
            raise Refusal("no_auto", gettext_noop("This game has no automatic move."))
        table.change(player, auto=on)
        set_held(table, player, False)


def take_seat_back(code: str, user_id: int) -> None:
    with write_table(code) as table:
        set_held(table, _own_player(table, user_id), False)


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
            raise Refusal("people_left", gettext_noop("You can skip to the result once only bots are left."))
        restart_clock(table)
        table.match.skipping = True


def hold_seats_that_keep_others_waiting() -> None:
    """Steps with no timer have no wake, so they are looked at from time to time."""
    cutoff = timezone.now() - settings.TABLE_ABSENT_AFTER
    untimed = Match.objects.filter(
        status=Match.Status.RUNNING, wake_at=None, paused_at=None, step_started_at__lt=cutoff
    )
    waiting = untimed.filter(players__held=False, players__member__presence=Member.Presence.ABSENT)
    for code in set(waiting.values_list("lobby__code", flat=True)):
        with write_table(code, closed_too=True) as table:
            if table.is_running:
                hold_awaited_seats(table)


def _own_player(table: LockedTable, user_id: int) -> Player:
    table.require_running()
    player = table.find_player(user_id)
    if player is None:
        raise _no_seat()
    return player


def _actor(table: LockedTable, user_id: int, for_seat: int | None) -> int:
    viewer = table.viewer(user_id)
    if viewer == PUBLIC:
        raise _no_seat()
    if for_seat is None:
        return viewer
    deviceless = [player.seat for player in table.players if player.kind == Member.Kind.DEVICELESS]
    if viewer != NARRATOR or for_seat not in deviceless:
        message = gettext_noop("Only the narrator can move for someone else, and only for a player with no device.")
        raise Refusal("not_your_seat", message)
    return for_seat


def _no_seat() -> Refusal:
    return Refusal("no_seat", gettext_noop("You have no seat in this game."))
