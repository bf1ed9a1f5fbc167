import re
from itertools import combinations
from random import Random

import pytest
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.presenters.bear_rush.camera import PAWN_WIDTH, WIDTH, aim, crowds, place
from games.presenters.bear_rush.track import mood
from games.rules.bear_rush.pieces import Card
from tests.presenters.races import played, seats_for, stage_html, words
from tests.rules.bear_rush.positions import draw, play, race, time_out, view


def test_the_stage_says_in_words_what_it_draws():
    state, _ = draw(race(40, 52, bear=31, energy=3), Card.BACKWARD_PUSH)
    state, _ = play(state, "roll", 4)
    text = words(stage_html(state))
    assert "The bear's turn" in text
    assert "The bear is on square 31 with energy 3. Its next move ends between squares 35 and 37." in text
    assert "Ben Rolled 4, to 56" in text
    assert "Backward Push +3, then -5 · Ann" in text
    assert re.search(r"Ann .*Square 38, lead 7\. Ben .*Square 56, lead 25\.", text)


def test_bots_stand_ins_and_absent_people_are_marked():
    ann, ben, cy, dee = seats_for(4)
    seats = (ann, replace(ben, kind="bot", online=False), replace(cy, held=True), replace(dee, online=False))
    html = stage_html(race(30, 30, 30, 30), seats=seats)
    assert re.findall(r'role="img" aria-label="(.*?)"', html) == ["Bot", "A bot holds this seat", "Away"]


def test_only_a_person_at_a_live_table_has_a_countdown():
    bot = (replace(seats_for(1)[0], kind="bot"),)
    assert 'role="timer"' in stage_html(race(30))
    for html in stage_html(race(30), seats=bot), stage_html(race(30, turn=None)), stage_html(race(30), code=""):
        assert 'role="timer"' not in html


def test_names_stay_text():
    seats = (replace(seats_for(1)[0], name='<i>"{{ 7 }}'),)
    drawn, _ = draw(race(40), Card.HUNGER)
    for state in race(30), drawn, play(race(30), "roll", 1)[0], play(race(299), "roll", 1)[0]:
        html = stage_html(state, seats=seats)
        assert '<bdi translate="no">&lt;i&gt;&quot;{{ 7 }}</bdi>' in html
        assert "<i>" not in html


def test_24_racers_on_one_square_are_four_pawns_and_a_count():
    html = stage_html(race(*[30] * 24))
    assert html.count(" folded") == 20
    assert ">+20</text>" in html
    assert html.count("Square 30, lead 30.") == 24


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    bear=st.integers(0, 5000),
    gap=st.integers(-2, 3000),
    spread=st.lists(st.integers(0, 8) | st.integers(0, 1500), min_size=1, max_size=24),
)
def test_every_racer_is_in_view_and_either_clear_of_the_others_or_counted(bear, gap, spread):
    squares = dict(enumerate(bear + gap + ahead for ahead in spread))
    state = view(race(*squares.values(), bear=bear, end_line=10_000))
    camera = aim(state, squares, frozenset())
    spots = place(camera, squares, state.order)
    shown = [spot for spot in spots.values() if not spot.folded]
    assert all(PAWN_WIDTH <= spot.x <= WIDTH - PAWN_WIDTH / 2 for spot in spots.values())
    assert all(a.lane != b.lane or abs(a.x - b.x) >= PAWN_WIDTH for a, b in combinations(shown, 2))
    assert len(shown) + crowds(spots).total() == len(squares)
    assert 2 <= len(camera.milestones()) <= 11


def test_a_far_bear_waits_at_the_edge_with_its_distance():
    assert "← 4880" in stage_html(race(5000, 5010, bear=120, end_line=10_000))
    assert "←" not in stage_html(race(125, 225, bear=120))


def test_the_end_line_is_in_view_on_the_home_stretch():
    squares = {0: 268, 1: 290}
    assert aim(view(race(*squares.values(), bear=130)), squares, frozenset()).x(300) < WIDTH


def test_a_meal_is_shown_even_when_everyone_else_is_far_ahead():
    html = stage_html(time_out(race(121, 280, turn=None, bear=120), 3)[0])
    assert 'class="pawn eaten"' in html
    assert "←" not in html


def test_coordinates_keep_their_decimal_points_in_spanish():
    with translation.override("es"):
        track = re.search(r"<svg id.*</svg>", stage_html(race(5001, 5107, bear=4990, end_line=10_000)), re.S)[0]
    assert not re.search(r"\d,\d", track)


def test_the_stage_weighs_the_same_late_in_a_long_race():
    start = race(*[900] * 6, energy_cap=1, end_line=10_000)
    sizes = {}
    for state, _ in played(start, Random(3)):
        sizes[state.round] = len(stage_html(state))
        if state.round == 70:
            break
    assert sizes[70] == pytest.approx(sizes[1], rel=0.1)


def test_the_bear_has_moods():
    awake, _ = time_out(play(race(40, 39, turn=1), "roll", 1)[0], 1)
    states = {
        "sleepy": race(30),
        "charging": awake,
        "calm": play(awake, "roll", 1)[0],
        "hungry": draw(awake, Card.HUNGER)[0],
        "eating": time_out(race(2, 40, turn=None), 1)[0],
        "sad": play(race(299), "roll", 1)[0],
    }
    assert [mood(view(state)) for state in states.values()] == list(states)


def test_each_roll_card_and_charge_has_a_new_sound_cue():
    seen = set()
    for state, events in played(race(30, 30, 30), Random(5)):
        cues = set(re.findall(r'id="([^"]+)"[^>]* data-sound="(\w+)"', stage_html(state)))
        expected = {"roll": "roll", "draw": "card", "bear": "growl", "eaten": "growl", "all_eaten": "lose"}
        assert expected[events[-1].kind] in {sound for _, sound in cues - seen}
        seen |= cues


def test_the_result_gives_everyone_a_rank_a_distance_and_honey():
    state, _ = time_out(race(295, 60, 280, turn=None, bear=58), 1)
    state, _ = play(state, "roll", 6)
    seats = tuple(replace(seat, honey_won=honey) for seat, honey in zip(seats_for(3), (77, 3, 25), strict=True))
    text = words(stage_html(state, seats=seats))
    assert "Ann escaped!" in text
    assert "1 Ann 301 escaped +77 2 Cy 280 left behind +25 3 Ben 60 eaten in round 1 +3" in text
