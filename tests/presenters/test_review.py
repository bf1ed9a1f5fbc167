import re

import pytest

from games.presenters.bear_game.review import review
from games.presenters.bear_game.suspicion import readings
from games.presenters.engines import render_fragment
from games.presenters.scene import Fragment
from games.records.format import read
from games.rules.bear_game.record import Phase
from games.rules.contract import NARRATOR
from games.snapshots.types import Seat
from tests.presenters.bear_game_scenes import seats_for, text
from tests.released.releases import RELEASES
from tests.released.test_records import final_state, kept_records
from tests.rules.bear_game.table import GAME, Table

ANN, BEN, CY, DEE, ELI, FLO, GUS = range(7)


def turning_point(table):
    told = review(table.view(), seats_for(table))
    return text(" ".join([told["title"], *told["lines"]]))


def drawn_review(table, **seats):
    told = review(table.view(), seats_for(table, **seats))
    return render_fragment(Fragment("bear_game/review.jinja", {"review": told}))


def vote(table, ballots):
    table.skip_to(Phase.VOTE)
    table.ballots(ballots)
    while table.phase in ("vote", "final_words"):
        table.end_step()


def test_suspicion_follows_accusations_defences_ballots_and_deaths():
    table = Table("BBGH...")
    table.do(CY, "claim_guru", ANN)
    table.do(ELI, "accuse", ANN)
    table.do(FLO, "accuse", ANN)
    table.do(FLO, "defend", ANN)
    table.do(ANN, "accuse", GUS)
    vote(table, {ANN: GUS, BEN: GUS, DEE: GUS, FLO: ANN})
    table.night(attack=CY)
    table.day(out=BEN)
    taken = readings(table.state.days, 7)
    counts = [(each.day, each.count(ANN), each.count(GUS)) for each in taken]
    assert counts == [
        (1, 2, 1),
        (1, 3, 3),
        (2, 2, 0),
        (2, 2, 0),
    ]
    assert [each.share(ANN) for each in taken] == [2 / 6, 3 / 6, 2 / 4, 2 / 4]


def test_the_humans_turn_the_game_with_the_first_bear_not_the_last():
    table = Table("BBGH.....")
    table.day(out=8)
    table.night(attack=7)
    table.do(CY, "claim_guru", ANN)
    vote(table, {CY: ANN, DEE: ANN})
    table.night(attack=CY)
    table.day(out=BEN)
    assert turning_point(table) == (
        "The turning point: day 2 Ann, a bear, was voted out with 2 votes. Cy, the real Guru, had named them. "
        "That left 1 bear and 5 humans."
    )


def test_a_gain_that_the_winners_gave_back_is_no_turning_point():
    table = Table("BBGH...")
    table.day(out=ELI)
    table.night(attack=FLO)
    table.day(out=ANN)  # better for the humans than the start
    table.night(attack=GUS)
    table.day(out=CY)
    assert table.state.outcome == "bears"
    assert "day 1" not in turning_point(table)


def test_a_vote_that_the_bears_carried_says_so():
    table = Table("BBGH...")
    table.do(BEN, "claim_guru", CY)
    vote(table, {ANN: CY, BEN: CY, ELI: CY, CY: ANN, DEE: ANN})
    table.night(attack=ELI)
    table.day(out=FLO)
    table.night(attack=GUS)
    assert "Cy, the Guru, was voted out with 3 votes. Ben had named them, posing as the Guru." in turning_point(table)
    assert "The humans' votes alone would have gone another way." in turning_point(table)


def test_a_game_of_one_vote_and_a_draw_are_reviewed_too():
    short, drawn = Table("B..."), Table("B...")
    short.day(out=ANN)
    drawn.skip_to(Phase.OVER)
    assert turning_point(short).endswith("with 1 vote. That decided the game.")
    assert turning_point(drawn).startswith("The game never turned")
    assert 'aria-label="Day 1: 1 of 3. Voted out on day 1."' in drawn_review(short)


def test_a_name_stays_text():
    table = Table("B...")
    table.day(out=ANN)
    assert "&lt;i&gt;x" in drawn_review(table, names=["<i>x</i>"] * 4)
    assert "<i>" not in drawn_review(table, names=["<i>x</i>"] * 4)


@pytest.mark.parametrize("release", RELEASES)
def test_every_released_game_has_a_review_with_its_lines_inside_the_plot(release):
    records = [read(kept["record"].encode()) for kept in kept_records(release)]
    for record in (record for record in records if record.game == GAME.key):
        seats = [Seat(player.seat, player.name, "fox", player.kind) for player in record.players]
        told = review(GAME.view(final_state(record), NARRATOR), seats)
        lines = re.findall(
            r'<polyline points="(.*?)"', render_fragment(Fragment("bear_game/review.jinja", {"review": told}))
        )
        assert told["lines"] and len(lines) == len(seats)
        for line in lines:
            across, down = zip(*(map(float, point.split(",")) for point in line.split()), strict=True)
            assert list(across) == sorted(across) and min(*across, *down) >= 0 and max(*across, *down) <= 100
