"""From the settings to the cast. The decks here are made up, as the real ones are tuned by simulation."""

from collections import Counter
from random import Random
from typing import get_args

import msgspec
import pytest

from games.rules.bear_game import mixes
from games.rules.bear_game.mixes import Deal
from games.rules.bear_game.record import Phase
from games.rules.bear_game.settings import Deck, Settings
from games.rules.chance import OPENING_STEP, SeededChance
from games.rules.contract import NARRATOR, PUBLIC, Refusal, Seating
from tests.rules.bear_game.table import GAME, LETTERS, Table

HOUSE = tuple(LETTERS.values())[4:]
DEALS = [
    Deal("campfire", 7, 1, ("elder",)),
    Deal("campfire", 8, 2, ("elder", "twins"), guru_knows=2),
    *(Deal("surprise", 8, 2, (role,)) for role in ("ranger", "tracker", "poacher")),
]


@pytest.fixture
def decks(tmp_path, monkeypatch):
    path = tmp_path / "decks.jsonl"
    path.write_bytes(msgspec.json.Encoder().encode_lines(DEALS))
    monkeypatch.setattr(mixes, "DECKS_PATH", path)
    mixes.deals.cache_clear()
    yield
    mixes.deals.cache_clear()


def start(players, seed=0, **settings):
    return GAME.start(Settings(**settings), Seating(players), SeededChance(bytes([seed]), OPENING_STEP))


def test_every_card_is_dealt_and_announced_and_the_guru_is_never_shown_the_spirit_bear():
    cards = Counter({**dict.fromkeys(LETTERS.values(), 1), "bear": 2, "twins": 2})
    spirits = set()
    for seed in range(60):
        state, (dealt, began) = start(14, seed, bears=3, guru_knows=2, roles=HOUSE)
        assert Counter(state.cast.roles) == Counter(began.data["cast"]) == cards
        assert (dealt.secret, began.secret, began.data["cast"]) == (True, False, mixes.role_cards(state.mix))
        assert state.cast.shown == state.living_with("bear")
        spirits |= {*state.living_with("spirit-bear")}
    assert len(spirits) > 10


@pytest.mark.parametrize(
    ("players", "settings", "code", "field"),
    [
        (9, {"roles": ("wizard",)}, "bad_role", "roles"),
        (9, {"roles": ("healer",)}, "bad_role", "roles"),
        (9, {"learn_as": "wizard"}, "bad_role", "learn_as"),
        (5, {"roles": ("twins",), "bears": 1, "learn_as": "human"}, "bad_role", "learn_as"),
        (4, {"roles": ("twins",)}, "too_many_roles", "roles"),
        (9, {"roles": ("spirit-bear",), "bears": 1}, "lone_spirit_bear", "bears"),
        (9, {"roles": ("spirit-bear",), "bears": 2, "guru_knows": 2}, "guru_knows_too_many", "guru_knows"),
        (6, {"roles": ("spirit-bear",), "bears": 3}, "too_many_bears", "bears"),
        (6, {"deck": "campfire"}, "deck_size", "deck"),
        (9, {"deck": "campfire"}, "deck_size", "deck"),
        (8, {"deck": "surprise", "roles": ("twins", "ranger", "elder")}, "too_many_roles", "roles"),
    ],
)
def test_a_cast_that_cannot_be_played_is_refused_with_the_reason(decks, players, settings, code, field):
    (refusal,) = GAME.check_settings(Settings(**settings), players)
    assert (refusal.code, refusal.field) == (code, field)
    with pytest.raises(Refusal) as caught:
        start(players, **settings)
    assert str(caught.value) == str(refusal)


def test_before_the_size_is_known_only_what_no_table_could_play_is_refused():
    assert GAME.check_settings(Settings(roles=HOUSE), None) == []
    assert GAME.check_settings(Settings(roles=HOUSE, bears=1), None)[0].code == "lone_spirit_bear"
    assert GAME.fewest_players(Settings(roles=HOUSE, bears=2)) == 12


def test_a_deck_goes_by_the_tables_size_and_the_host_overrules_it(decks):
    def cast(players, **settings):
        mix = start(players, deck="campfire", **settings)[0].mix
        return mix.bears, mix.guru_knows, mix.roles

    assert cast(7) == (1, 1, ("elder",))
    assert cast(8) == (2, 2, ("elder", "twins"))
    assert cast(8, bears=1, roles=("ranger", "elder")) == (1, 1, ("elder", "ranger", "twins"))
    assert cast(8, roles=("spirit-bear",)) == (2, 1, ("elder", "spirit-bear", "twins"))
    assert GAME.fewest_players(Settings(deck="campfire")) == 7


def test_surprise_is_drawn_from_the_seed_and_announced_at_the_deal(decks):
    drawn = set()
    for seed in range(20):
        state, events = start(8, seed, deck="surprise")
        assert (state, events) == start(8, seed, deck="surprise")
        assert sorted(events[-1].data["cast"]) == sorted(state.cast.roles)
        drawn.add(GAME.view(state, PUBLIC).mix.roles)
    assert drawn == {("ranger",), ("tracker",), ("poacher",)}


@pytest.mark.parametrize("deck", get_args(Deck))
def test_each_real_deck_can_be_played_at_every_size_from_its_least_to_its_most(deck):
    sizes = mixes.deals(deck)
    assert sorted(sizes) == list(range(min(sizes), max(sizes) + 1))
    assert [players for players in sizes if GAME.check_settings(Settings(deck=deck), players)] == []


@pytest.mark.parametrize(
    "settings",
    [
        {"deck": "surprise"},
        {"roles": ("elder",)},
        {"roles_shown": True},
        {"secret_ballots": True},
        {"learn_as": "twins"},
    ],
    ids=str,
)
def test_any_of_it_is_a_house_rule(settings):
    assert GAME.house_rules(Settings(**settings))
    assert not GAME.house_rules(Settings(bears=3, learn_as="guru"))


def draft(table, letters):
    for seat, letter in enumerate(letters):
        table.do(NARRATOR, "assign", seat, option=LETTERS[letter])
    return table


def casting(cast="BSGTTR.."):
    return Table(cast, narrator="person", phase=Phase.CASTING)


@pytest.mark.parametrize(
    ("letters", "code"),
    [
        ("B.GTTR", "wrong_bear_count"),
        ("BSGTTRB", "wrong_bear_count"),
        ("BBGTTR", "no_spirit-bear"),
        ("BSGT.R", "no_twins"),
        ("BSGTT", "no_ranger"),
    ],
)
def test_a_narrators_draft_needs_every_card(letters, code):
    assert draft(casting(), letters).refusal(NARRATOR, "confirm") == code


def test_a_card_that_is_given_again_moves_and_one_outside_the_cast_is_refused():
    table = draft(casting(), "BSGTTRRT")
    assert table.state.cast.roles == tuple(LETTERS[letter] for letter in "BSG.T.RT")
    assert table.refusal(NARRATOR, "assign", 3, option="elder") == "bad_role"
    table.do(NARRATOR, "confirm", draws=(1,))
    assert table.view(NARRATOR).cards[4].known_humans == (7,)
    assert table.last("choosing_began") == {"cast": mixes.role_cards(table.state.mix)}


def test_a_narrator_cannot_show_the_guru_the_spirit_bear():
    table = draft(casting(), "BSGTTR")
    assert table.refusal(NARRATOR, "show_guru", seats=(1,)) == "not_a_bear"
    table.do(NARRATOR, "show_guru", seats=(0,))
    draft(table, "SB").do(NARRATOR, "confirm", draws=(1,))
    assert table.state.cast.shown == (1,)


def test_the_site_deals_the_whole_cast_when_the_narrator_leaves_a_draft():
    table = draft(casting(), "TT")
    state, _events = GAME.apply(table.state, GAME.on_seating(table.state, Seating(8)), Random(0))
    assert sorted(state.cast.roles) == sorted(LETTERS[letter] for letter in "BSGTTR..")
