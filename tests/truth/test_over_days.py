"""What the story and "Since you were here" say of games over days, against their events."""

import re
from collections import Counter

import pytest

from games.records.format import Entry
from games.rules.bear_game.settings import Settings
from games.rules.contract import NARRATOR
from tests.presenters.bear_game_scenes import NAMES, PRESENTER, scene, seats_for, text
from tests.presenters.test_over_days import days, played
from tests.truth.witness import PLAYER, witnessed

GAMES = 8


@pytest.fixture(scope="module")
def games():
    settings = (Settings(pace="days", deck="campfire", secret_ballots=seed % 2 == 1) for seed in range(GAMES))
    return [played(each, 8, seed) for seed, each in enumerate(settings)]


def test_the_story_has_the_count_at_dusk_and_that_at_the_last_call_if_it_differed(games):
    titles, table = Counter(), days("BBGH....")
    for moments in games:
        events = [event for _state, each in moments for event in each]
        calls, dusks = ([e.data["tally"] for e in events if e.kind == kind] for kind in ("last_call", "voted_out"))
        table.state, entries = moments[-1][0], [Entry(0, None, tuple(each)) for _state, each in moments]
        chapters = PRESENTER.story("", table.view(NARRATOR), seats_for(table), entries).context["days"]
        for day, call, dusk in zip(chapters, calls, dusks, strict=True):
            told = {title: [[who.seat.number, votes] for who, _by, votes in rows] for title, rows in day["polls"]}
            assert told["At dusk"] == dusk and told.get("At the last call", dusk) == call
            titles.update(told.keys())
    assert 0 < titles["At the last call"] < titles["At dusk"]


def test_the_digest_names_just_those_who_went_out_and_claimed_meanwhile(games):
    table, claims = days("BBGH...."), 0
    for moments in games:
        *_, (table.state, w) = witnessed(moments)
        public = [event for _state, events in moments for event in events if not event.secret]
        dawns = [number for number, event in enumerate(public) if event.kind == "day_began"]
        for day, dawn in enumerate(dawns, 1):
            _card, happened, _vote, claimed = PRESENTER.catch_up(scene(table), public[dawn + 1 :])
            told = text(" ".join(happened.lines))
            voted = {int(when): NAMES.index(name) for when, name in re.findall(rf"Day (\d+): ({PLAYER}) was v", told)}
            assert voted == {when: seat for when, seat in w.voted_out.items() if when >= day}
            killed = [NAMES[seat] for when, seat in w.killed.items() if when >= day and seat is not None]
            assert re.findall(rf"({PLAYER}) was killed", told) == killed
            hit = [NAMES[seat] for (when, _), (_ranger, seat) in w.darts.items() if when >= day and seat is not None]
            assert re.findall(rf"dart at ({PLAYER})", told) == hit
            claimants = {act.seat for act in w.acts if act.day >= day and act.kind.startswith("claim_")}
            assert {NAMES.index(re.match(PLAYER, text(line))[0]) for line in claimed.lines} == claimants
            claims += len(claimants)
    assert claims > GAMES
