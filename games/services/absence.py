"""Who steps in when someone is missing: a bot for a player, the site for a narrator, another person for the host."""

from django.conf import settings

from games.models import Match, Member, Player
from games.rules.contract import Seating
from games.services.commands import apply_command, notice
from games.services.pausing import restart_clock, stop_clock
from games.services.table import LockedTable
from games.snapshots.reading import marks_of


def set_held(table: LockedTable, player: Player, held: bool) -> None:
    if player.held == held or player.removed:
        return
    table.change(player, held=held, misses=0)
    member = next((member for member in table.members if member.pk == player.member_id), None)
    if member and not table.step.hushed:
        notice(table, "held" if held else "returned", member)


def cover_absences(table: LockedTable) -> None:
    """Keep a running match playable by whoever is still there."""
    match = table.match
    if not any(member.is_present for member in table.members):
        if only_bots_left(table):
            match.skipping = True
            restart_clock(table)
        elif not match.pause:
            stop_clock(table, Match.Pause.EMPTY)
        return
    if match.pause == Match.Pause.EMPTY:
        restart_clock(table)
    _replace_narrator(table)
    bots = tuple(player.seat for player in table.players if player.played_by_bot)
    seating = Seating(len(table.players), bots, narrated=match.narrating_user_id is not None)
    if command := table.rules.on_seating(table.state, seating):
        apply_command(table, command)


def hold_awaited_seats(table: LockedTable) -> None:
    """Without a timer there are no misses to count, so keeping everyone waiting in silence does the same."""
    step, match = table.step, table.match
    if step.seconds is not None or match.paused_at or table.now - match.step_started_at < settings.TABLE_ABSENT_AFTER:
        return
    for member in table.members:
        player = table.player_of(member)
        if player and player.seat in step.awaited and member.presence == Member.Presence.ABSENT:
            set_held(table, player, True)


def only_bots_left(table: LockedTable) -> bool:
    return table.lineup.only_bots_among(table.rules.in_play(table.state))


def needs_its_narrator(table: LockedTable) -> bool:
    return any(table.players[seat].kind == Member.Kind.DEVICELESS for seat in table.rules.in_play(table.state))


def pass_hosting(table: LockedTable) -> None:
    """A host who leaves gives up the table. One who is out of contact, or a ghost, only lends the powers."""
    lobby = table.lobby
    before = lobby.in_charge_id
    if table.is_running and table.step.hushed and not table.match.paused_at and _may_host(table, before):
        return  # it would show who is there, which waits for dawn
    present = sorted((m for m in table.members if m.is_present), key=lambda m: m.place == Member.Place.SPECTATOR)
    if not present:
        lobby.acting_host_id = None
        return
    owner = table.find_member(lobby.host_id)
    if owner is None or owner.place in (Member.Place.GONE, Member.Place.SCREEN):
        owner = next((member for member in present if member.user_id == before), present[0])
        lobby.host_id = owner.user_id
    able = [member for member in present if _may_host(table, member.user_id)]
    # A ghost keeps the powers rather than lend them to a spectator.
    borrowers = [m for m in able if m.place != Member.Place.SPECTATOR] or ([] if owner.is_present else present)
    if owner in able or not borrowers:
        lobby.acting_host_id = None
    elif all(member.user_id != lobby.acting_host_id for member in able):
        lobby.acting_host_id = borrowers[0].user_id
    if lobby.in_charge_id != before:
        notice(table, "new_host", table.find_member(lobby.in_charge_id))


def freeze_marks(table: LockedTable) -> None:
    """Presence and bot marks stand still from dusk to dawn, or they would show who is awake."""
    hushed = table.step.hushed
    if hushed != (table.match.frozen_marks is not None):
        table.match.frozen_marks = marks_of(table.players, table.members) if hushed else None


def _may_host(table: LockedTable, user_id: int | None) -> bool:
    player = table.find_player(user_id)
    return player is None or table.rules.may_host(table.state, player.seat)


def _replace_narrator(table: LockedTable) -> None:
    match = table.match
    if match.narrator_left or not match.opening_seating().narrated:
        return
    narrator = next(iter(table.placed(Member.Place.NARRATOR)), None)
    if narrator and narrator.is_present:
        if match.pause == Match.Pause.NARRATOR:
            restart_clock(table)
    # In a break or a living room, a silent narrator is still there and only their phone is asleep.
    elif needs_its_narrator(table) or (narrator and (match.paused_at or table.lobby.living_room)):
        stop_clock(table, Match.Pause.NARRATOR)
    else:
        match.narrator_left = True
        if narrator:
            table.change(narrator, place=Member.Place.SPECTATOR)
        if match.pause == Match.Pause.NARRATOR:
            restart_clock(table)
