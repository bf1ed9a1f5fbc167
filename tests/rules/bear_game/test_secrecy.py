from random import Random

import pytest
from msgspec.structs import replace

from games.bots.bear_game import random_bot
from games.bots.playout import play_out
from games.rules.bear_game.commands import BY_NARRATOR, BY_SEATS, BY_SITE
from games.rules.bear_game.record import Phase
from games.rules.bear_game.settings import Settings
from games.rules.bear_game.state import Night, Tap
from games.rules.contract import NARRATOR, PUBLIC, SITE, Command, Refusal, Seating
from tests.rules.bear_game.table import GAME, Table


def redealt(state, viewer, rng):
    """The same game with everything that the viewer cannot know drawn again."""
    roles, seats = list(state.cast.roles), range(state.mix.players)
    role = roles[viewer] if viewer >= 0 else None
    known = {viewer, *(GAME.view(state, viewer).own.known_bears if role else ())}
    unknown = [seat for seat in seats if seat not in known]
    for seat, other in zip(unknown, rng.sample(unknown, len(unknown)), strict=True):
        roles[seat] = state.cast.roles[other]
    nights = tuple(
        Night(
            night.pointing if role == "bear" else (Tap(rng.choice(seats), rng.choice(seats)),),
            night.attacked if role == "bear" else rng.choice((None, *seats)),
            night.protected if role == "healer" else rng.choice((None, *seats)),
        )
        for night in state.nights
    )
    taps = (*(tap for tap in state.taps if tap.seat == viewer), Tap(rng.choice(unknown), rng.choice(seats)))
    twin = replace(state, cast=replace(state.cast, roles=tuple(roles)), nights=nights, taps=taps)
    if role == "guru":
        return twin
    bears = [seat for seat in seats if roles[seat] == "bear"]
    return replace(
        twin,
        cast=replace(twin.cast, shown=(rng.choice(bears),)),
        third_night_told=rng.random() < 0.5,
        third_night_bear=rng.choice((None, *bears)),
    )


def seen(state, viewer, events=()):
    public = [event for event in events if not event.secret]
    return GAME.view(state, viewer), GAME.step(state), GAME.voice(state, viewer), GAME.may_host(state, viewer), public


def answer(state, command):
    try:
        after, events = GAME.apply(state, command, Random(0))
    except Refusal as refusal:
        return refusal.code, str(refusal)
    return seen(after, command.actor, events)


@pytest.mark.parametrize("seed", range(3))
def test_redealing_what_a_viewer_cannot_know_changes_nothing_they_see_or_are_told(seed):
    rng = Random(seed)
    settings = Settings(bears=3, third_night=True, ghosts_see_all=False)
    start, _events = GAME.start(settings, Seating(11), rng)
    moves = play_out(GAME, start, dict.fromkeys(range(11), random_bot), lambda seat: seed, lambda step: rng)
    states = [state for _command, state, _events in moves][:-1]
    assert len(states[-1].nights) >= 3
    for state in states:
        for viewer in (PUBLIC, *range(11)):
            twin = redealt(state, viewer, rng)
            assert seen(twin, viewer) == seen(state, viewer)
            for kind in rng.sample(sorted(BY_SEATS), 3):
                command = Command(kind, state.step, viewer, rng.randrange(11))
                assert answer(twin, command) == answer(state, command)


@pytest.mark.parametrize("viewer", [PUBLIC, 4])
def test_a_save_no_attack_and_a_dead_healer_make_the_same_night(viewer):
    def watch(cast, moves):
        table, sights = Table(cast), []
        table.day(out=8)
        for move in moves:
            if move:
                assert all(event.secret for event in table.do(*move))
            sights.append(seen(table.state, viewer))
            events = table.end_step()
            sights.append(seen(table.state, viewer, events))
        return sights

    saved = watch("BBGH.....", [(0, "point", 4), (3, "protect", 4)])
    assert saved == watch("BBGH.....", [(0, "point", None), (3, "protect", 3)])
    assert saved == watch("BBG.....H", [None, None])


def test_the_healer_is_not_told_whether_it_worked():
    tables = [Table(), Table()]
    for table, attack in zip(tables, (5, None), strict=True):
        table.day(out=8)
        table.night(attack, protect=5)
    assert tables[0].view(3) == tables[1].view(3)


@pytest.mark.parametrize("ghosts_see_all", [True, False])
def test_a_ghost_sees_everything_unless_the_host_said_no(ghosts_see_all):
    table = Table(ghosts_see_all=ghosts_see_all)
    table.day(out=1)
    table.do(0, "point", 5)
    ghost = table.view(1)
    assert GAME.sees_everything(table.state, 1) == ghosts_see_all
    assert (ghost.secrets and ghost.secrets.nights[0].pointing) == ((Tap(0, 5),) if ghosts_see_all else None)
    assert (ghost.own.pointing, ghost.actions) == ((), ())
    assert [GAME.may_host(table.state, seat) for seat in (0, 1)] == [True, False]
    table.night()
    assert (table.view(0).own.night_targets, table.view(1).own.night_targets) == ((5,), ())


@pytest.mark.parametrize(
    ("actor", "kind", "target", "code"),
    [
        *((8, kind, 5, "ghost") for kind in BY_SEATS),
        *((0, kind, 5, "not_allowed") for kind in (*BY_NARRATOR, *BY_SITE)),
        *((actor, "pick", 5, "not_allowed") for actor in (PUBLIC, NARRATOR, SITE, 9, -9)),
        (NARRATOR, "timeout", None, "not_allowed"),
        (5, "point", 0, "not_your_role"),
        (5, "point", 6, "not_your_role"),
        (0, "point", 1, "bad_target"),
        (0, "point", 8, "bad_target"),
        (5, "pick", 8, "bad_target"),
        (3, "protect", 3, "wrong_phase"),
        (5, "accuse", 0, "wrong_phase"),
        (5, "vote", 0, "wrong_phase"),
        (NARRATOR, "assign", 5, "wrong_phase"),
    ],
)
def test_forged_commands_are_refused(actor, kind, target, code):
    table = Table(narrator="person")
    table.day(out=8)
    assert table.refusal(actor, kind, target) == code


def test_only_the_healer_protects_and_the_victim_has_no_word_at_dawn():
    table = Table(phase=Phase.BEARS)
    table.do(0, "point", 5)
    table.end_step()
    assert table.refusal(5, "protect", 5) == "not_your_role"
    table.end_step()
    assert table.refusal(5, "accuse", 0) == "ghost"
