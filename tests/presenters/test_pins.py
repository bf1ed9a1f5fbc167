import re

from games.rules.bear_game.record import Phase
from tests.presenters.bear_game_scenes import stage, text
from tests.rules.bear_game.table import Table

ANN, BEN, CY, DEE, ELI, FLO = range(6)


def pinned(table, seat):
    """The pins drawn on a seat, and what a screen reader is told of it."""
    html = re.search(rf'<li class="bg-seat[^>]*data-seat="{seat}".*?</li>', stage(table), re.DOTALL)[0]
    return re.findall(r"bg-(claimed|suspect)\b", html), text(html.partition('"visually-hidden">')[2])


def test_a_seat_shows_its_latest_claim_and_suspect_until_it_thinks_again():
    table = Table()
    table.do(ANN, "claim_healer")
    table.do(ANN, "accuse", DEE)
    table.do(ANN, "claim_guru", BEN)
    table.do(ANN, "defend", DEE)
    assert pinned(table, ANN) == (["claimed", "suspect"], "claims the role of Guru, suspects Ben")
    table.do(ANN, "defend", BEN)
    assert pinned(table, ANN) == (["claimed"], "claims the role of Guru")


def test_a_suspect_gives_way_to_a_ballot():
    table = Table(phase=Phase.VOTE)
    table.do(ANN, "accuse", BEN)
    assert pinned(table, ANN)[0] == ["suspect"]
    table.do(ANN, "vote", CY)
    assert pinned(table, ANN) == ([], "suspects Ben, votes for Cy")


def test_pins_outlast_the_day_and_their_speaker_and_the_record_keeps_them():
    table = Table()
    table.do(CY, "claim_guru", ANN)
    table.do(DEE, "accuse", FLO)
    table.do(ELI, "accuse", FLO)
    table.day(out=FLO)
    table.night(attack=CY)
    table.do(DEE, "claim_healer", ELI)
    assert pinned(table, CY) == (["claimed", "suspect"], "ghost, claims the role of Guru, suspects Ann")
    assert pinned(table, ELI) == ([], "")
    assert (
        "Claims so far Day 1 Cy claims to be the Guru, and names Ann. "
        "Day 2 Dee claims to be the Healer, and to have protected Eli. "
        "Latest suspects Ann, suspected by Cy. "
        "Voting record Day 1 Flo, suspected by Dee and Eli. Ann, suspected by Cy."
    ) in text(stage(table))


def test_a_claim_to_a_house_role_is_pinned_with_its_finding_and_listed_once():
    table = Table("BKY....")
    for _ in range(2):
        table.day()
        table.night()
        table.do(BEN, "claim_tracker", ANN, option="left")
    assert pinned(table, BEN) == (["claimed"], "claims the role of Tracker")
    assert text(stage(table)).count("Ben: “I am the Tracker. I followed Ann, who left the tent.”") == 1
