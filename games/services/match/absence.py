"""Who steps in when someone is missing: a bot for a player, and the site for a narrator."""

from django.conf import settings

from games.models import Match, Member, Place, Player
from games.rules.contract import NARRATOR, Seating
from games.services.match.pauses import restart_clock, stop_clock
from games.services.table.log import apply_command, notice
from games.services.table.working import WorkingTable
from games.snapshots.showing import marks_of


def set_held(table: WorkingTable, player: Player, held: bool) -> None:
    """Give a seat to a bot; or note that its person is there, which also takes it back."""
    if player.removed:
        return
    if not held:
        player.misses, player.active_round = 0, table.step.round
    if player.held == held:
        return
    player.held, player.misses = held, 0
    member = next((member for member in table.members if member.pk == player.member_id), None)
    if member and not table.step.hushed:
        notice(table, "held" if held else "returned", member)


def welcome(table: WorkingTable, member: Member) -> None:
    member.presence, member.last_seen = Member.Presence.ONLINE, table.now
    if player := table.player_of(member):
        set_held(table, player, False)


def welcome_back(table: WorkingTable, user_id: int) -> None:
    # While the night runs, being back would show at dawn who had a move to make.
    if table.match.paused_at or not table.step.hushed:
        welcome(table, table.member(user_id))
        cover_absences(table)


def stays_paused(table: WorkingTable, user_id: int) -> bool:
    """For a tap or a typed line. The pause may have been only for want of its sender."""
    if table.match.paused_at:
        welcome_back(table, user_id)
    return table.match.paused_at is not None


def cover_absences(table: WorkingTable) -> None:
    """Keep a running match playable by whoever is still there."""
    match = table.match
    if not any(member.is_present for member in table.members) and not _plays_on_unwatched(table):
        if only_bots_left(table):
            match.skipping = True
            restart_clock(table)
        elif not _tv_is_on(table):
            if not match.pause:
                stop_clock(table, Match.Pause.EMPTY)
        elif match.pause == Match.Pause.EMPTY:
            restart_clock(table)
        return
    if match.pause == Match.Pause.EMPTY:
        restart_clock(table)
    if match.overtime and not keeps_nobody_waiting(table):
        match.overtime, match.step_started_at = False, match.paused_at or table.now
    _replace_narrator(table)
    bots = tuple(player.seat for player in table.players if player.played_by_bot)
    seating = Seating(len(table.players), bots, narrated=match.narrating_user_id is not None)
    if command := table.rules.on_seating(table.state, seating):
        apply_command(table, command)


def _plays_on_unwatched(table: WorkingTable) -> bool:
    return table.lobby.absence.is_normal and not only_bots_left(table)


def keeps_nobody_waiting(table: WorkingTable) -> bool:
    """Whether the step waits for one person, and no other is there to mind."""
    awaited = _awaited_people(table)
    return not table.lobby.absence.is_normal and len(awaited) == 1 and not _others_are_waiting(table, awaited)


def count_misses(table: WorkingTable) -> None:
    """The step's time is up. A miss warns, and too many hand the seat to a bot for the sake of those who wait."""
    step = table.step
    silent = [player for player in _awaited_people(table) if step.round is None or player.active_round != step.round]
    if not step.counts_misses or not _others_are_waiting(table, silent):
        return
    for player in silent:
        player.misses += 1
        if player.misses >= settings.TABLE_MISSES_ALLOWED:
            set_held(table, player, True)


def count_missed_rounds(table: WorkingTable) -> tuple[list[int], list[int]]:
    """Where being offline is normal, as a round opens. Gives the seats that are warned now, and those that are held."""
    online = {member.pk for member in table.members if member.is_online}
    in_play, warned, held = table.rules.in_play(table.state), [], []
    for player in table.players:
        if player.kind != Member.Kind.PERSON:
            continue
        if player.member_id in online:
            set_held(table, player, False)
        elif player.seat in in_play and not player.held:
            player.misses = _rounds_missed(table, player)
            if player.misses >= settings.TABLE_MISSES_ALLOWED:
                set_held(table, player, True)
                held.append(player.seat)
            elif player.misses:
                warned.append(player.seat)
    return warned, held


def is_deserted(table: WorkingTable) -> bool:
    missed = (_rounds_missed(table, player) for player in table.players if player.kind == Member.Kind.PERSON)
    return min(missed, default=0) >= settings.DAYS_ROUNDS_TO_ABANDON


def _rounds_missed(table: WorkingTable, player: Player) -> int:
    """The whole ones before the present one."""
    return max(0, (table.step.round or 0) - 1 - (player.active_round or 0))


def hold_awaited_seats(table: WorkingTable) -> None:
    """Without a timer there are no misses to count, so keeping everyone waiting in silence does the same."""
    step, match = table.step, table.match
    if step.seconds is not None or match.paused_at or table.now - match.step_started_at < settings.TABLE_ABSENT_AFTER:
        return
    absent = {member.pk for member in table.members if member.presence == Member.Presence.ABSENT}
    missing = [player for player in _awaited_people(table) if player.member_id in absent]
    if _others_are_waiting(table, missing):
        for player in missing:
            set_held(table, player, True)


def only_bots_left(table: WorkingTable) -> bool:
    return table.lineup.only_bots_among(table.rules.in_play(table.state))


def needs_its_narrator(table: WorkingTable) -> bool:
    return any(table.players[seat].kind == Member.Kind.DEVICELESS for seat in table.rules.in_play(table.state))


def freeze_marks(table: WorkingTable) -> None:
    """Presence and bot marks stand still from dusk to dawn, or they would show who is awake."""
    hushed = table.step.hushed
    if hushed != (table.match.frozen_marks is not None):
        table.match.frozen_marks = marks_of(table.lobby, table.players, table.members) if hushed else None


def let_the_site_narrate(table: WorkingTable) -> None:
    table.match.narrator_left = True
    for narrator in table.placed(Place.NARRATOR):
        narrator.place = Place.SPECTATOR
    if table.match.pause == Match.Pause.NARRATOR:
        restart_clock(table)


def _awaited_people(table: WorkingTable) -> list[Player]:
    awaited = (table.players[seat] for seat in table.step.awaited if seat != NARRATOR)
    return [player for player in awaited if player.kind == Member.Kind.PERSON and not player.held]


def _others_are_waiting(table: WorkingTable, awaited: list[Player]) -> bool:
    """Someone whose own seat a bot is playing is not, unless they are out of the game anyway."""
    in_play = table.rules.in_play(table.state)
    not_waiting = {p.member_id for p in table.players if p in awaited or (p.held and p.seat in in_play)}
    in_the_room = table.placed(Place.PLAYER) if _tv_is_on(table) else []
    return any(
        member.kind == Member.Kind.PERSON
        and member.pk not in not_waiting
        and (member.is_present or member in in_the_room)
        for member in table.members
    )


def _tv_is_on(table: WorkingTable) -> bool:
    """In a living room the people are still there while their phones sleep."""
    screens = table.placed(Place.SCREEN) if table.lobby.living_room else []
    return any(screen.presence != Member.Presence.ABSENT for screen in screens)


def _replace_narrator(table: WorkingTable) -> None:
    match = table.match
    if match.narrator_left or not match.opening_seating().narrated:
        return
    narrator = next(iter(table.placed(Place.NARRATOR)), None)
    if narrator and narrator.is_present:
        if match.pause == Match.Pause.NARRATOR:
            restart_clock(table)
    # In a break or a living room, a silent narrator is still there and only their phone is asleep.
    elif needs_its_narrator(table) or (narrator and (match.paused_at or table.lobby.living_room)):
        stop_clock(table, Match.Pause.NARRATOR)
    else:
        let_the_site_narrate(table)
