"""Bots hear, answer and keep their manner, and none of it gives a role away."""

from collections import Counter
from random import Random

import pytest

from games.bots.bear_game import hard_bot
from games.bots.playout import play_out
from games.odds.bear_game.fairness import GuruClaim, SilentSeat
from games.odds.simulation import simulate
from games.presenters.bear_game.speech import SPEECH
from games.presenters.bear_game.voices import VOICES
from games.rules.bear_game.record import Topic
from games.rules.bear_game.settings import Settings
from games.rules.contract import Seating
from tests.bots.test_bear_game import SEEDS, settle
from tests.odds.sampling import near_rate
from tests.presenters.bear_game_scenes import seats_for, text
from tests.rules.bear_game.table import GAME, Table

AS_EACH_ROLE = ("....BBGH.", "B....BGH.", "G...BB.H.", "H...BBG..")  # for seat 0


@pytest.mark.parametrize("topic", Topic)
@pytest.mark.parametrize("cast", AS_EACH_ROLE)
def test_a_bot_answers_before_anything_else_whatever_its_role(cast, topic):
    table = Table(cast, bots=(0,))
    table.do(8, "ask", 0, option=topic, value=5)
    assert {hard_bot(table.view(0), 0, seed).kind for seed in SEEDS} == {f"answer_{topic}"}


def test_asked_what_it_is_every_role_gives_the_same_answer_at_the_same_pace():
    seen = set()
    for cast in AS_EACH_ROLE:
        table = Table(cast, bots=(0,))
        table.do(8, "ask", 0, option="role")
        pace = table.step
        table.apply(hard_bot(table.view(0), 0, 1))
        seen.add((pace, table.view(8), str(table.last("answered"))))
    assert len(seen) == 1


def test_asked_why_a_bot_gives_the_reason_that_is_on_the_record():
    table = Table("....BBGH.", bots=(0,))
    table.do(6, "claim_guru", 4)
    table.do(8, "ask", 0, option="suspect")
    settle(table, [0])
    table.do(8, "ask", 0, option="why")
    settle(table, [0])
    answer = table.last("answered")
    assert (answer["topic"], answer["target"], answer["reason"], answer["about"]) == ("why", 4, "named_by", 6)


def test_each_manner_has_words_of_its_own():
    for key in ("accuse", "vote", "defend", "defend.self", "suspect", "role", "why.accuse"):
        wordings = [wording for voice in VOICES.values() for wording in voice[key]]
        assert len(set(wordings)) == len(wordings), key


def test_one_game_seldom_repeats_a_line():
    lines, seats = Counter(), seats_for(Table())
    for game in range(5):
        rng = Random(game)
        state, _ = GAME.start(Settings(), Seating(7, tuple(range(7))), rng)
        moves = play_out(GAME, state, dict.fromkeys(range(7), hard_bot), lambda seat: seat, lambda step, rng=rng: rng)
        spoken = [event for *_, events in moves for event in events if event.kind in SPEECH]
        lines.update((game, text(SPEECH[e.kind](e.data, seats, 0).html).split(": ", 1)[-1]) for e in spoken)
    assert lines.total() > 100
    assert len(lines) / lines.total() > 0.95


@pytest.mark.slow
def test_a_typed_claim_moves_the_ballots_as_a_tapped_one_does():
    unsaid, tapped, typed = (
        simulate(GuruClaim(7, how), 80, seed=1, workers=1)["bear_out"].value for how in ("unsaid", "tapped", "typed")
    )
    assert typed == near_rate(tapped, 80, 80)
    assert typed > unsaid + 0.3


@pytest.mark.slow
@pytest.mark.parametrize("players", [5, 7])
def test_a_silent_seat_is_not_picked_on(players):
    assert simulate(SilentSeat(players, votes=False), 200, seed=1, workers=1)["times_even_share"].value <= 1.5
