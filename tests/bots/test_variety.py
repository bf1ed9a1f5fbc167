"""The bots' lines stay fresh from one game to the next, and stored matches keep their words."""

from functools import cache
from random import Random
from zlib import crc32

import pytest

from games.bots.bear_game import hard_bot
from games.bots.bear_game.manners import manner_of
from games.bots.playout import play_out
from games.presenters.bear_game.voices import VOICES, in_voice_of
from games.rules.bear_game.settings import Settings
from games.rules.contract import Seating
from tests.rules.bear_game.table import GAME, Table

SEATS = tuple(range(7))
GAMES = range(20)
STORED_KEYS = """
    accuse ask.role ask.suspect ask.why claim_guru claim_guru.bare claim_healer claim_healer.other claim_healer.self
    defend defend.self reason.accused_me reason.agree_with reason.false_claim reason.hunch reason.i_know
    reason.named_by reason.no_case reason.opposed reason.quiet reason.save_myself reason.sided_with reason.stood_by_me
    reason.true_claim reason.victim_suspected reason.went_after role suspect vote vote.changed why.accuse why.defend
"""


def key_of(event):
    data = event.data
    if event.kind == "voted":
        return "vote" if data["previous"] is None else "vote.changed"
    if data["target"] == data["seat"]:
        return f"{data['saying']}.self"
    return "claim_healer.other" if data["saying"] == "claim_healer" and data["target"] is not None else data["saying"]


@cache
def sentences(game):
    """Openings and reasons apart, with no names."""
    rng, said = Random(game), []
    state, _ = GAME.start(Settings(), Seating(len(SEATS), SEATS), rng)
    for *_, events in play_out(GAME, state, dict.fromkeys(SEATS, hard_bot), lambda s: 100 * game + s, lambda _: rng):
        for event in (event for event in events if event.kind in ("said", "voted")):
            seat, (opening, reason) = event.data["seat"], event.data["wording"]
            said.append(in_voice_of(seat, key_of(event), opening, name=""))
            if event.data.get("reason"):
                said.append(in_voice_of(seat, f"reason.{event.data['reason']}", reason, name=""))
    return said


def test_most_of_a_second_game_is_new():
    known = [sentence in sentences(game - 1) for game in GAMES[1:] for sentence in sentences(game)]
    assert len(known) > 1000
    assert sum(known) / len(known) < 0.25


def test_one_game_hardly_repeats_a_sentence():
    assert sum(len(set(sentences(game))) for game in GAMES) / sum(len(sentences(game)) for game in GAMES) > 0.97


def test_games_open_with_different_words():
    assert len({sentences(game)[0] for game in GAMES}) > len(GAMES) / 2


@pytest.mark.parametrize("statements", [0, 4])
def test_the_choice_of_words_is_the_same_for_every_role(statements):
    chosen = set()
    for cast in ("....BBGH.", "B....BGH.", "G...BB.H.", "H...BBG.."):
        table = Table(cast, bots=(0,))
        for seat in range(1, 1 + statements):
            table.do(seat, "accuse", 8)
        table.do(8, "ask", 0, option="role")
        chosen.add(hard_bot(table.view(0), 0, 1).wording)
    assert len(chosen) == 1


def test_negative_variants_reach_every_wording_and_none_is_listed_twice():
    for seat in range(4):
        for key, wordings in VOICES[manner_of(seat)].items():
            told = {
                in_voice_of(seat, key, -1 - turn, name="Ann", role="", about="", day=1) for turn in range(len(wordings))
            }
            assert len(told) == len(wordings), key


def digest(variants):
    told = (in_voice_of(seat, key, n, name="Ann") for seat in range(4) for key in STORED_KEYS.split() for n in variants)
    return crc32("\n".join(told).encode())


def test_stored_numbers_give_the_words_that_they_always_did():
    assert in_voice_of(1, "accuse", 6, name="Ann") == "Ann. Bear."
    assert in_voice_of(0, "reason.hunch", 10) == "No proof yet, only instinct."
    assert digest((*range(30), 2**31, 2**32 - 1)) == 1855788330
    assert digest(range(-40, 0)) == 831102116
