"""Who steps in when someone is missing: a bot for a player, the site for a narrator, another person for the host."""

from games.live.reading import marks_of
from games.models import Match, Member, Player
from games.rules.contract import Seating
from games.services.pausing import restart_clock, stop_clock
from games.services.table import LockedTable
from games.services.turns import apply_command, notice


def set_held(table: LockedTable, player: Player, held: bool) -> None:
    if player.held == held or player.removed:
        return
    table.change(player, held=held, misses=0)
    member = next((member for member in table.members if member.pk == player.member_id), None)
    if member and not table.step.hushed:
        notice(table, "held" if held else "returned", member)


def fill_gaps(table: LockedTable) -> None:
    """Keep a running match playable by whoever is still there."""
    match = table.match
    present = {member.user_id for member in table.members if member.is_present}
    if not present:
        if only_bots_left(table):
            match.skipping = True
            restart_clock(table)
        elif not match.pause:
            stop_clock(table, Match.Pause.EMPTY)
        return
    if match.pause == Match.Pause.EMPTY:
        restart_clock(table)
    _replace_narrator(table, present)
    _hold_awaited_seats(table, present)
    bots = tuple(player.seat for player in table.players if player.played_by_bot)
    seating = Seating(len(table.players), bots, narrated=match.narrating_user_id is not None)
    if command := table.game.on_seating(table.state, seating):
        apply_command(table, command)


def only_bots_left(table: LockedTable) -> bool:
    in_play = table.game.in_play(table.state)
    all_bots = all(table.players[seat].kind == Member.Kind.BOT for seat in in_play)
    return all_bots and table.match.narrating_user_id is None


def pass_hosting(table: LockedTable) -> None:
    """The table passes on when its host has left. In a match, a ghost's powers are only lent until the end."""
    lobby = table.lobby
    present = sorted((m for m in table.members if m.is_present), key=lambda m: m.place == Member.Place.SPECTATOR)
    before = table.host_id
    if present and all(member.user_id != lobby.host_id for member in present):
        lobby.host_id = present[0].user_id
    if table.is_running:
        able = [member.user_id for member in present if _may_host(table, member)]
        at_the_table = [m.user_id for m in present if m.user_id in able and m.place != Member.Place.SPECTATOR]
        if lobby.host_id in able or not at_the_table:
            table.match.acting_host_id = None
        elif table.match.acting_host_id not in able:
            table.match.acting_host_id = at_the_table[0]
    if table.host_id != before:
        table.reshaped = True
        notice(table, "new_host", table.find_member(table.host_id))


def freeze_marks(table: LockedTable) -> None:
    """Presence and bot marks stand still from dusk to dawn, or they would show who is awake."""
    hushed = table.step.hushed
    if hushed != (table.match.frozen_marks is not None):
        table.match.frozen_marks = marks_of(table.players, table.members) if hushed else None
        table.reshaped = True


def _may_host(table: LockedTable, member: Member) -> bool:
    player = table.player_of(member)
    return player is None or table.game.may_host(table.state, player.seat)


def _replace_narrator(table: LockedTable, present: set[int | None]) -> None:
    match = table.match
    if match.narrator_left or not match.opening_seating().narrated:
        return
    if match.narrator_id in present:
        if match.pause == Match.Pause.NARRATOR:
            restart_clock(table)
    elif any(table.players[seat].kind == Member.Kind.DEVICELESS for seat in table.game.in_play(table.state)):
        stop_clock(table, Match.Pause.NARRATOR)
    else:
        match.narrator_left = table.reshaped = True
        for narrator in table.placed(Member.Place.NARRATOR):
            table.change(narrator, place=Member.Place.SPECTATOR)


def _hold_awaited_seats(table: LockedTable, present: set[int | None]) -> None:
    """Without a timer there are no misses to count, so a long silence does the same."""
    step = table.step
    if step.seconds is None:
        for player in table.players:
            if player.seat in step.awaited and player.kind == Member.Kind.PERSON and player.user_id not in present:
                set_held(table, player, True)
