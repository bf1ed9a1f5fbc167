"""What the pages say of games that are played over days."""

from random import Random

import pytest

from games.bots.bear_game import hard_bot
from games.bots.playout import play_out
from games.presenters.bear_game import casts
from games.presenters.engines import render_fragment
from games.records.format import Entry
from games.rules.bear_game.game import BearGame
from games.rules.bear_game.settings import Settings
from games.rules.contract import NARRATOR, NUDGE, PUBLIC, SITE, Seating
from tests.presenters.bear_game_scenes import PRESENTER, panel, scene, seats_for, stage, text
from tests.rules.bear_game.table import Table

TRUE_ONLY_LIVE = (
    "may speak",
    "full time",
    "A vote comes next",
    "seconds",
    "Ready",
    "ready",
    "vote is called",
    "runoff",
    "After the final words",
    "After final words",
    "It changes nothing",
    ": discussion",
    ": the bears",
)


def days(cast="BBGH.....", **settings):
    return Table(cast, pace="days", **settings)


def played(settings, players, seed):
    """Each state of a game between bots, with the events that led to it."""
    chance = Random(seed)
    game, bots = BearGame(), dict.fromkeys(range(players), hard_bot)
    opening = game.start(settings, Seating(players, tuple(bots)), chance)
    moves = play_out(game, opening[0], bots, lambda seat: seed + seat, lambda _step: chance)
    return [opening, *((state, events) for _command, state, events in moves)]


@pytest.mark.parametrize("options", [{}, {"secret_ballots": True, "roles_shown": True}], ids=["open", "secret"])
@pytest.mark.parametrize("deck", casts.DECKS)
def test_every_part_of_a_whole_game_is_drawn_in_the_words_of_its_pace(deck, options):
    games = (played(Settings(pace="days", deck=deck, **options), 8, seed) for seed in range(20))
    moments, table = next(game for game in games if len(game[-1][0].days) > 2), days("BBGH....")
    seats, drawn, missed = seats_for(table), set(), []
    for number, (table.state, events) in enumerate(moments):
        public = [event for event in events if not event.secret]
        drawn |= {
            line.html for event in events for variant in range(4) for line in PRESENTER.lines(event, seats, variant)
        }
        drawn |= set(map(render_fragment, PRESENTER.moments(public, seats)))
        missed += public
        turning = any(event.kind in ("day_began", "last_call", "night_began", "game_over") for event in public)
        for viewer in range(8) if turning or table.phase == "bears" else [number % 8]:
            drawn |= {panel(table, viewer), panel(table, viewer, code="")}
            sections = PRESENTER.catch_up(scene(table, viewer), missed)
            drawn |= {line for section in sections for line in section.lines}
        drawn |= {stage(table), stage(table, screen=True), stage(table, NARRATOR, code="")}
    entries = [Entry(0, None, tuple(events)) for _state, events in moments]
    drawn.add(render_fragment(PRESENTER.story("match", table.view(NARRATOR), seats, entries)))
    said = text(" ".join(drawn)).replace("already", "")
    assert [words for words in TRUE_ONLY_LIVE if words in said] == []
    assert all(words in said for words in ("Day 1: last call", "Last call", "Night 1", "At dusk", "until dawn"))


def test_after_the_last_call_the_accused_follows_the_ballots():
    table = days()
    table.ballots({0: 4})
    assert "accused" not in stage(table)
    table.do(SITE, NUDGE)
    assert "You are accused" in panel(table, 4)
    table.ballots({1: 5, 2: 5})
    assert "You are accused" not in panel(table, 4) and "You are accused" in panel(table, 5)
    assert stage(table).count("is-accused") == 1 and "Flo leads" in text(stage(table))


def test_secret_ballots_show_no_change_of_lead_after_the_last_call():
    def pages(target):
        table = days(secret_ballots=True)
        table.ballots({0: 4})
        table.do(SITE, NUDGE)
        table.ballots({1: target, 2: target})
        sections = PRESENTER.catch_up(scene(table, 5), [event for event in table.events if not event.secret])
        return stage(table), panel(table, 4), panel(table, 5), sections

    assert pages(4) == pages(5)


@pytest.mark.parametrize(
    ("ballots", "told"), [({}, "Nobody has voted"), ({0: 4}, "Eli leads"), ({0: 4, 1: 5}, "Eli and Flo are level")]
)
def test_the_last_call_tells_how_the_vote_stands(ballots, told):
    table = days()
    table.ballots(ballots)
    events = table.do(SITE, NUDGE)
    assert told in text(PRESENTER.lines(events[0], seats_for(table), 0)[-1].html)
    assert len(PRESENTER.moments(events, seats_for(table))) == bool(ballots)


def test_a_step_calls_for_a_move_until_it_is_made_and_then_lets_the_player_go():
    table = days()
    assert "Your card is dealt" in panel(table, 4)
    for kind in ("vote", "hunch"):
        assert "data-my-turn" in panel(table, 4) and "close this page" not in panel(table, 4)
        table.do(4, kind, 6 if kind == "vote" else 0)
        assert "data-my-turn" not in panel(table, 4) and "close this page" in panel(table, 4)
        table.end_step()


def test_nobody_living_sees_who_has_chosen_at_night():
    table = days()
    table.end_step()
    before = [stage(table), panel(table, 5), panel(table, PUBLIC)]
    for seat, kind in ((0, "point"), (3, "protect"), (4, "hunch")):
        table.do(seat, kind, 5)
    assert [stage(table), panel(table, 5), panel(table, PUBLIC)] == before


@pytest.mark.parametrize("at_night", [False, True])
def test_a_ranger_aims_from_the_card_and_nobody_else_can_tell(at_night):
    table = days("BBR.....")
    if at_night:
        table.end_step()
    before = [stage(table), panel(table, 3)]
    assert "Your dart is not aimed" in panel(table, 2) and "Aim the dart" in panel(table, 2)
    table.do(2, "dart", 0)
    assert "Your dart is aimed at Ann." in text(panel(table, 2))
    assert [stage(table), panel(table, 3)] == before and "dart" not in panel(table, 3)
