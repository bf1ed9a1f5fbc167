"""No change of rules or chance may alter a released record."""

import hmac
import json
from functools import cache

import pytest

from games.records.check import Mismatch, verify
from games.records.format import read, write
from games.registry import rules_for
from games.rules.bear_game import night, voting
from games.rules.bear_game import settings as bear_game_settings
from games.rules.bear_rush import pieces, turns
from games.rules.chance import OPENING_STEP, SeededChance, mix_seed, pick
from tests.released.corpus import features_of, fields_of, only_released_fields
from tests.released.releases import FOLDER, RELEASES, read_json

pytestmark = pytest.mark.parametrize("release", RELEASES)

COVERED = {
    "command": """roll draw custom timeout ready vote accuse defend claim_guru claim_healer pick point protect assign
        shuffle show_guru confirm prompt call_vote grant_words advance extend give_bear nudge talked reseat""",
    "event": """start roll custom draw bear eaten escaped all_eaten casting_began choosing_began healer_called
        nobody_out draw_warning site_took_over day_began said prompted vote_called voted runoff_called lot_drawn
        final_words voted_out night_began morning status_report extended game_over roles_dealt pointed attacked
        protected saved guru_shown table.held table.returned table.paused table.resumed table.muted table.unmuted
        table.removed table.new_host""",
    "outcome": "escaped eaten humans bears draw",
    "card": "impulsion super_impulsion backward_push random_gift tiredness hunger None",
    "gift": "-6 -5 -4 -3 -2 -1 +1 +2 +3 +4 +5 +6",
    "roll": "1 2 3 4 5 6",
    "custom": "1 2 3 4 5 6",
    "bear": "1 2 3",
    "preset": "classic fair custom",
    "race of": "1 24",
    "default bears for": " ".join(map(str, range(4, 25))),
    "reason": "hunch quiet accused_me false_claim save_myself i_know named_by sided_with went_after agree_with",
    "narrator": "site person",
    "speech": "1 2",
    "timeout brings": "roll bear vote_called runoff_called voted_out morning",
    "site prompts among": "4 5 6 7 8",
    "reseat brings": "site_took_over roles_dealt final_words",
    "nudges in a step": "5",
    "give_bear brings": "guru_shown",
    **dict.fromkeys(("hand_picked", "guru", "healer", "third_night", "narrator_timers"), "True False"),
}
ALSO_COVERED = {
    "bear at the cap",
    "hunger at the limit",
    "tiredness at the limit",
    "meal of one with energy to spare",
    "meal of several with energy to spare",
    "meal of one down to the least energy",
    "draw onto the end line",
    "claim_guru names a ghost",
    "changed vote",
    "vote called again",
    "lot after a runoff",
    "lot after final words",
    "lot among the bears",
    "attacked nobody",
    "guru knows several",
    "third night with a bear",
    "third night with no bear left",
}


@cache
def corpus(release):
    return [(read(kept["record"].encode()), kept) for kept in read_json(FOLDER / release / "records.json.xz")]


def final_state(record):
    game, seed = (
        rules_for(record.game, record.version),
        mix_seed(record.secret, [player.contribution for player in record.players]),
    )
    state, _ = game.start(game.load_settings(record.settings), record.seating, SeededChance(seed, OPENING_STEP))
    for entry in record.log:
        if entry.command:
            state, _ = game.apply(state, entry.command, SeededChance(seed, entry.step))
    return state


def expect_a_mismatch(release, game, players=None):
    records = [
        record for record, _ in corpus(release) if record.game == game and players in (None, len(record.players))
    ]
    with pytest.raises(Mismatch):
        for record in records:
            verify(record)


def test_every_record_holds_and_ends_in_the_released_state(release):
    for record, kept in corpus(release):
        verify(record)
        state = only_released_fields(fields_of(final_state(record)), kept["final_state"])
        assert state == kept["final_state"], record.match


def test_every_record_is_written_back_byte_for_byte(release):
    for record, kept in corpus(release):
        assert write(record).decode() == kept["record"], record.match


def test_the_records_cover_the_rules(release):
    wanted = ALSO_COVERED | {f"{topic} {word}" for topic, words in COVERED.items() for word in words.split()}
    assert wanted.difference(*(features_of(json.loads(kept["record"])) for _, kept in corpus(release))) == set()


def test_one_more_card_in_the_deck_is_caught(release, monkeypatch):
    def pick_from_a_larger_deck(chance, options):
        return pick(chance, (*options, pieces.Card.HUNGER) if pieces.Card.HUNGER in options else options)

    monkeypatch.setattr(pieces, "pick", pick_from_a_larger_deck)
    expect_a_mismatch(release, "bear-rush")


@pytest.mark.parametrize("game", ["bear-rush", "bear-game"])
def test_another_hash_in_chance_is_caught(release, game, monkeypatch):
    digest = hmac.digest
    monkeypatch.setattr(hmac, "digest", lambda key, message, _name: digest(key, message, "sha3_256"))
    expect_a_mismatch(release, game)


@pytest.mark.parametrize("players", range(4, 25))
def test_another_default_number_of_bears_is_caught_at_any_size(release, players, monkeypatch):
    usual = bear_game_settings.mix_for(bear_game_settings.Settings(), players).bears
    monkeypatch.setattr(bear_game_settings, "DEFAULT_BEARS", ((24, usual - 1 or 2),))
    expect_a_mismatch(release, "bear-game", players)


@pytest.mark.parametrize("cost", [2, 4])
def test_another_cost_of_a_meal_is_caught(release, cost, monkeypatch):
    monkeypatch.setattr(turns, "MEAL_COST", cost)
    expect_a_mismatch(release, "bear-rush")


@pytest.mark.parametrize("module", [voting, night], ids=["by day", "by night"])
def test_a_tie_that_goes_to_the_first_seat_and_not_by_lot_is_caught(release, module, monkeypatch):
    monkeypatch.setattr(module, "pick", lambda chance, options: options[0])
    expect_a_mismatch(release, "bear-game")


def test_a_tie_that_needs_no_runoff_is_caught(release, monkeypatch):
    leaders = voting.leaders
    monkeypatch.setattr(voting, "leaders", lambda ballots: leaders(ballots)[:1])
    expect_a_mismatch(release, "bear-game")
