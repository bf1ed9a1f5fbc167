from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from games.bots.bear_game import random_bot
from games.bots.playout import play_out
from games.rules.bear_game import sealing
from games.rules.bear_game.commands import BY_NARRATOR, BY_SEATS, BY_SITE, seat_handlers
from games.rules.bear_game.record import BALLOTS_OPEN, NIGHT, Phase, cards_shown
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.settings import Settings
from games.rules.bear_game.state import Night, Tap
from games.rules.bear_game.view import View
from games.rules.contract import NARRATOR, PUBLIC, SITE, TIMEOUT, Command, Refusal, Seating
from tests.rules.bear_game.table import GAME, LETTERS, Table

BEARS = ("bear", "spirit-bear")


def redealt(state, viewer, rng):
    """The same game with everything that the viewer cannot know drawn again."""
    roles, seats = list(state.cast.roles), range(state.mix.players)
    role = roles[viewer] if viewer >= 0 else None
    bears = [seat for seat in seats if roles[seat] in BEARS]
    told = (*state.cast.shown, state.third_night_bear) if role == "guru" else ()
    twins = [seat for seat in seats if roles[seat] == role == "twins"]
    unknown = [seat for seat in seats if seat not in {viewer, *told, *twins, *cards_shown(state.days)}]
    # Those who know the bears are not told which is the Spirit bear.
    knows_bears = role in (*BEARS, "poacher")
    for is_bear in (False, True):
        alike = [seat for seat in unknown if (knows_bears and seat in bears) == is_bear]
        for seat, other in zip(alike, rng.sample(alike, len(alike)), strict=True):
            roles[seat] = state.cast.roles[other]

    def mixed(taps):
        others = (Tap(seat, rng.choice(seats)) for seat in rng.sample(seats, 3) if seat != viewer)
        return (*others, *(tap for tap in taps if tap.seat == viewer))

    # With honey about, a bear knows where the pack pointed but not what that came to.
    knows_attack = role in BEARS and "beekeeper" not in roles
    nights = tuple(
        Night(
            night.pointing if role in BEARS else mixed(()),
            night.attacked if knows_attack else rng.choice((None, *seats)),
            night.protected if role == "healer" else rng.choice((None, *seats)),
            moves=mixed(night.moves),
            hunches=mixed(night.hunches),
            kept_in=(rng.choice(seats),),
            findings=tuple(found for found in night.findings if found.seat == viewer),
        )
        for night in state.nights
    )
    twin = replace(state, cast=replace(state.cast, roles=tuple(roles)), nights=nights, taps=mixed(state.taps))
    if state.mix.secret_ballots:
        twin = replace(twin, days=tuple(revoted(state, day, viewer, rng) for day in state.days))
    if role == "guru":
        return twin
    bears = [seat for seat in seats if roles[seat] == "bear"]
    return replace(
        twin,
        cast=replace(twin.cast, shown=(rng.choice(bears),)),
        third_night_told=rng.random() < 0.5,
        third_night_bear=rng.choice((None, *bears)),
    )


def revoted(state, day, viewer, rng):
    """The others' ballots change hands and order, and in an open poll their targets too."""
    polls = []
    for poll in day.polls:
        others = [ballot for ballot in poll.ballots if ballot.seat != viewer]
        voters = rng.sample([ballot.seat for ballot in others], len(others))
        ballots = [replace(ballot, seat=seat, reason=None) for ballot, seat in zip(others, voters, strict=True)]
        if state.phase in BALLOTS_OPEN and poll is state.poll:
            ballots = [replace(ballot, target=rng.choice(state.living)) for ballot in ballots]
        ballots += [ballot for ballot in poll.ballots if ballot.seat == viewer]
        polls.append(replace(poll, ballots=tuple(rng.sample(ballots, len(ballots)))))
    return replace(day, polls=tuple(polls))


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


@cache
def house_game(option):
    """Every role, in a game that goes on until most are out and has a card shown, a dart and hunches."""
    rng = Random(1)
    table = Table("BBSGHKYTTERPJ..", ghosts_see_all=False, phase=Phase.CHOOSING, **({option: True} if option else {}))
    states = [table.state]

    def do(actor, kind, **fields):
        table.state, _events = GAME.apply(table.state, Command(kind, table.state.step, actor, **fields), rng)

    def end_step():
        states.append(table.state)
        do(SITE, TIMEOUT)

    end_step()
    for out, victim in ((12, 10), (2, 7), (11, 5), (6, 4), (0, 3), (9, None)):
        if out == 2:
            do(9, "show_card")
        end_step()
        for seat in table.state.living:
            if seat != out:
                do(seat, "vote", target=out if seat != 14 else 1)
        end_step()
        end_step()
        while table.phase in NIGHT:
            for seat in table.state.living:
                is_bear = table.view(seat).own.move == "point"
                others = [other for other in table.state.living if other not in (victim, 0, 1)]
                do(seat, "pick", target=victim if is_bear else rng.choice(others), option="hunch")
            end_step()
        if table.phase is Phase.DART:
            states.append(table.state)
            do(10, "dart", target=13)
    return [state for state in states if not state.outcome]


def leaks(states, rng):
    """The roles, or None for a spectator, that could tell a game from its twin."""
    for state in states:
        kinds = sorted(seat_handlers(state.mix))
        at_hand = [kind for kind in kinds if state.phase in seat_handlers(state.mix)[kind][1]] or kinds
        for viewer in (PUBLIC, *range(state.mix.players)):
            twin = redealt(state, viewer, rng)
            commands = [Command(kind, state.step, viewer, rng.randrange(15)) for kind in rng.choices(at_hand, k=2)]
            if seen(twin, viewer) != seen(state, viewer) or any(differs(state, twin, each) for each in commands):
                yield state.cast.roles[viewer] if viewer >= 0 else None


def differs(state, twin, command):
    """A dart or the last ballot rightly brings a secret to light."""
    first, second = answer(state, command), answer(twin, command)
    return first != second and not all(
        isinstance(told, View) and told.step != state.step for told, *_ in (first, second)
    )


@pytest.mark.parametrize("option", [None, "roles_shown", "secret_ballots"])
def test_so_it_is_for_every_house_role_living_and_dead(option):
    states = house_game(option)
    last = states[-1]
    assert {role for seat, role in enumerate(last.cast.roles) if last.is_ghost(seat)} == set(LETTERS.values())
    assert Phase.DART in {state.phase for state in states}
    assert set(leaks(states, Random(0))) == set()


def pack_is_told_the_count(monkeypatch):
    monkeypatch.setattr("games.rules.bear_game.roles.bear._meant", lambda night, day: night.attacked)
    return set(BEARS)


def healer_is_told_of_honey(monkeypatch):
    def chosen(night, seat):
        return None if seat in night.kept_in else night.protected

    monkeypatch.setattr(type(ROLES["healer"]), "chosen", staticmethod(chosen))
    return {"healer"}


def ballots_are_left_in_the_record(monkeypatch):
    monkeypatch.setattr(sealing, "sealed_days", lambda state: state.days)
    return {None, *LETTERS.values()}


@pytest.mark.parametrize("plant", [pack_is_told_the_count, healer_is_told_of_honey, ballots_are_left_in_the_record])
def test_a_planted_leak_is_found(monkeypatch, plant):
    states = house_game("secret_ballots")[-24:]
    told = plant(monkeypatch)
    assert set(leaks(states[:: 1 if len(told) == 1 else 6], Random(0))) == told


def sights(viewer, choices, cast="BSGHKYP...", out=9):
    """All that a viewer is shown from the vote to the morning."""
    table = Table(cast, ghosts_see_all=False)
    events = table.day(out)
    shown = [seen(table.state, viewer, events)]
    for _step in NIGHT:
        for seat, target in choices.items():
            if move := table.view(seat).own.move:
                assert all(event.secret for event in table.do(seat, move, target))
        shown.append(seen(table.state, viewer))
        events = table.end_step()
        shown.append(seen(table.state, viewer, events))
    return shown


BEAR, SPIRIT, GURU, HEALER, TRACKER, KEEPER, POACHER, ANN, BEN = range(9)
SAVED, HONEYED = {BEAR: ANN, HEALER: ANN, KEEPER: BEN}, {BEAR: ANN, HEALER: BEN, KEEPER: BEAR}


@pytest.mark.parametrize(
    ("viewer", "one", "other"),
    [
        *((viewer, SAVED, HONEYED) for viewer in (BEAR, SPIRIT, GURU, TRACKER, POACHER, ANN, BEN, 9, PUBLIC)),
        (POACHER, SAVED, {}),
        (HEALER, {HEALER: ANN, KEEPER: HEALER}, SAVED),
        (KEEPER, HONEYED, {KEEPER: BEAR}),
        (TRACKER, {TRACKER: SPIRIT, SPIRIT: ANN, HEALER: ANN}, {TRACKER: SPIRIT}),
        (TRACKER, {TRACKER: BEAR, **HONEYED}, {TRACKER: BEAR}),
        (TRACKER, {TRACKER: HEALER, KEEPER: TRACKER, HEALER: ANN}, {TRACKER: HEALER, KEEPER: TRACKER}),
        (BEAR, {TRACKER: BEAR, **SAVED}, SAVED),
    ],
)
def test_nights_that_differ_in_their_causes_look_alike(viewer, one, other):
    assert sights(viewer, one) == sights(viewer, other)


def test_tracks_do_not_say_who_made_them_but_do_show():
    by_a_bear = sights(TRACKER, {TRACKER: 0, 0: ANN, HEALER: ANN})
    assert by_a_bear == sights(TRACKER, {TRACKER: 0, 0: ANN}, "YSGHKBP...") != sights(TRACKER, {TRACKER: 0})


@pytest.mark.parametrize("viewer", [BEAR, ANN, PUBLIC])
def test_a_vote_and_a_night_look_the_same_whichever_role_went(viewer):
    for gone in "HKYPJET":
        cast = "BSGHKYP..JETT."
        without = cast.replace(gone, ".", 1)[:-1] + gone
        assert sights(viewer, {}, cast, out=13) == sights(viewer, {}, without, out=13)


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
