import re
from itertools import chain
from random import Random

import pytest
from msgspec.structs import replace

from games.presenters.bear_game import ring
from games.rules.bear_game.record import Phase
from games.rules.bear_game.settings import Settings
from games.rules.contract import NARRATOR, PUBLIC
from tests.presenters.bear_game_scenes import PRESENTER, panel, scene, seats_for, stage, text
from tests.rules.bear_game.table import Table

BEAR, OTHER_BEAR, GURU, HEALER, HUMAN = range(5)
ROLES = (BEAR, GURU, HEALER, HUMAN)


def outside_the_card(html):
    covered, found = re.subn(r'<div class="bg-face".*?</div>\s*</div>', "", html, flags=re.DOTALL)
    assert found == 1
    return covered


def targets(html, kind):
    form = re.search(rf'data-kind="{kind}".*?</form>', html, re.DOTALL)
    return form and re.findall(r'name="target" value="(\d*)"', form[0])


def every_phase(**settings):
    """One game, stopped in each phase in turn."""
    table = Table(phase=Phase.CHOOSING, **settings)
    yield table
    table.skip_to(Phase.DISCUSSION)
    table.do(0, "accuse", 4)
    yield table
    table.skip_to(Phase.VOTE)
    table.ballots({0: 4, 4: 0})
    yield table
    table.end_step()
    yield table
    table.ballots({4: 0})
    table.end_step()
    yield table
    table.end_step()
    table.do(OTHER_BEAR, "point", 5)
    yield table
    table.end_step()
    yield table
    table.end_step()
    yield table
    table.day(out=OTHER_BEAR)
    yield table


def house_phases(**settings):
    table = Table("BSKYERJPTT", phase=Phase.CHOOSING, roles_shown=True, secret_ballots=True, **settings)
    yield table
    table.end_step()
    table.do(4, "show_card")
    table.do(2, "claim_tracker", 0, option="left")
    yield table
    table.day(out=5)
    yield table
    table.do(5, "dart", 6)
    table.do(0, "point", 4)
    table.end_step()
    table.do(2, "follow", 0)
    table.do(3, "leave_honey", 1)
    yield table
    table.end_step()
    yield table


@pytest.mark.parametrize("narrator", ["site", "person"])
def test_every_phase_draws_for_every_viewer_and_names_stay_text(narrator):
    phases = set()
    for table in chain(every_phase(narrator=narrator), house_phases(narrator=narrator)):
        phases.add(table.phase)
        seats = seats_for(table, "deviceless", [f"<i>%s{{{{ {seat} }}}}" for seat in range(10)])
        for viewer in (PUBLIC, NARRATOR, *range(6)):
            html = stage(table, min(viewer, NARRATOR), seats=seats) + panel(table, viewer, seats=seats)
            assert "<i>" not in html
            assert "&lt;i&gt;%s{{ 8 }}" in html
            assert "&amp;lt;" not in html
            assert "&lt;bdi" not in html
            ids = re.findall(r' id="([^"]+)"', html)
            assert len(ids) == len(set(ids))
    assert phases == set(Phase) - {Phase.CASTING}


def test_a_replay_has_no_moves_and_no_clock():
    for table in every_phase(narrator="person", narrator_timers=True):
        for viewer in (PUBLIC, NARRATOR, *ROLES):
            html = stage(table, code="") + panel(table, viewer, code="")
            assert "<form" not in html
            assert 'role="timer"' not in html
    assert "You are the Guru" in panel(Table(), GURU, code="")


def test_the_ring_tells_a_screen_reader_who_votes_for_whom():
    table = Table(phase=Phase.VOTE)
    table.ballots({0: 4, 1: 4, 4: 0})
    html = stage(table)
    assert "3 of 9 voted. Eli leads." in text(html)
    assert "2 votes, votes for Ann" in text(html)
    assert re.findall(r'id="arrow-(\d-\d)"', html) == ["0-4", "1-4", "4-0"]


@pytest.mark.parametrize("players", [4, 9, 24])
def test_seats_go_clockwise_round_the_ring(players):
    points = [(float(x[:-1]) - 50, float(y[:-1]) - 50) for x, y in ring.points(players)]
    assert all(x * x + y * y == pytest.approx(2500, rel=0.01) for x, y in points)
    assert all(x * v - y * u > 0 for (x, y), (u, v) in zip(points, points[1:] + points[:1], strict=True))


def test_bots_and_absent_players_are_marked():
    table = Table()
    ann, ben, cy, *rest = seats_for(table)
    seats = (replace(ann, kind="bot"), replace(ben, online=False), replace(cy, held=True), *rest)
    assert "1 Ann played by a bot 2 Ben away 3 Cy played by a bot 4 Dee 5" in text(stage(table, seats=seats))


def test_only_those_who_see_everything_get_roles_and_night_moves():
    table = Table()
    table.day(out=8)
    before = stage(table)
    table.do(BEAR, "point", HUMAN)
    assert stage(table) == before
    assert "Ann Bear" not in text(before)
    assert "Ann Bear" in text(stage(table, NARRATOR))
    assert 'id="arrow-0-4"' in stage(table, NARRATOR)
    table.end_step()
    table.do(HEALER, "protect", GURU)
    assert "The bears attack Eli. The Healer protects Cy." in text(stage(table, NARRATOR))


def test_a_save_looks_like_a_night_without_an_attack():
    saved, quiet = Table(), Table()
    for table, attack in ((saved, HUMAN), (quiet, None)):
        table.day(out=8)
        table.night(attack, protect=HUMAN)
    assert stage(saved) == stage(quiet)
    assert "Nobody was killed in the night." in stage(saved)
    assert stage(saved, NARRATOR) != stage(quiet, NARRATOR)


def test_the_record_keeps_earlier_votes_and_changed_minds():
    table = Table(phase=Phase.VOTE)
    table.ballots({0: 4, 1: 4, 2: 0})
    table.end_step()
    table.ballots({3: 4})
    table.end_step()
    table.night(attack=5)
    assert (
        "Day 1 Vote Eli 2 Ann and Ben Ann 1 Cy After final words Eli 3 Ann, Ben and Dee Ann 1 Cy "
        "Eli was voted out. Flo was killed in the night."
    ) in text(stage(table))


def test_the_stage_gives_the_draw_warning_and_the_status_report():
    table = Table()
    for _ in range(2):
        table.skip_to(Phase.BEARS)
        table.night()
    assert "the game is a draw" in stage(table)
    table.day(out=8)
    table.night()
    assert "the game is a draw" not in stage(table)
    assert "Still alive: 2 bears and 6 humans." in stage(table)


def test_the_reveal_turns_over_every_card_with_the_bears_first():
    table = Table("BGH.")
    table.day(out=0)
    seats = tuple(replace(seat, honey_won=30 if seat.number else 10) for seat in seats_for(table))
    assert (
        "The humans win! No bear is left. Ann Bear Out, day 1 +10 "
        "Ben Guru Survived +30 Cy Healer Survived +30 Dee Human Survived +30"
    ) in text(stage(table, seats=seats))
    assert text(panel(table, 1, seats=seats)) == "Your side won! You earned 30 honey."
    assert text(panel(table, 0, seats=seats)) == "Your side lost. You earned 10 honey."


def test_cards_hold_what_each_role_knows():
    table = Table(third_night=True)
    assert "The other bear is Ben." in text(panel(table, BEAR))
    assert "Ann is a bear." in text(panel(table, GURU))
    for out in (8, 7):
        table.day(out)
        table.night(protect=HUMAN)
    table.day(6, draws=[1])
    assert "Ann is a bear. The third night showed you that Ben is a bear too." in text(panel(table, GURU))
    assert "You last protected Eli." in text(panel(table, HEALER))


@pytest.mark.parametrize("phase", [Phase.CHOOSING, Phase.DISCUSSION, Phase.VOTE, Phase.BEARS, Phase.HEALER])
def test_in_a_living_room_a_phone_looks_the_same_for_every_role(phase):
    looks = set()
    for cast in ("BBGH.....", "GBBH.....", "HBGB.....", ".BGHB...."):
        table = Table(cast, phase=phase)
        if "pick" in table.view(0).actions:
            table.do(1, "pick", 7)
            table.do(0, "pick", 8)
        looks.add(outside_the_card(panel(table, 0, living_room=True)))
    assert len(looks) == 1


def test_a_bear_in_a_living_room_finds_the_pointing_on_the_card():
    table = Table(phase=Phase.BEARS)
    table.do(OTHER_BEAR, "pick", HUMAN)
    html = panel(table, BEAR, living_room=True)
    assert "Ben points at Eli." in text(html)
    assert targets(html, "pick") == [*"012345678", ""]


def test_online_each_role_gets_its_own_night_move_but_the_same_call():
    table = Table(phase=Phase.BEARS)
    table.do(OTHER_BEAR, "point", HUMAN)
    assert [targets(panel(table, seat), "point") for seat in ROLES] == [[*"2345678", ""], None, None, None]
    assert "Another bear points here" in panel(table, BEAR)
    for _step in range(2):
        calls = {tuple(re.findall(r'data-(?:my-turn|sound)="[^"]*"', panel(table, seat))) for seat in ROLES}
        assert calls == {('data-my-turn="night-1"',)}
        healers = [seat for seat in ROLES if targets(panel(table, seat), "protect")]
        table.end_step()
    assert healers == [HEALER]


@pytest.mark.parametrize("narrator", ["site", "person"])
def test_the_third_night_sends_everyone_to_their_card_where_only_the_guru_finds_news(narrator):
    table = Table(third_night=True, guru_knows=2, narrator=narrator)
    for out in (8, 7, 6):
        assert "look at your card" not in panel(table, GURU)
        table.day(out)
        at_night = panel(table, GURU, living_room=True)
        table.night()
    assert ("look at your card" in at_night) == (narrator == "site")
    mornings = [panel(table, seat, living_room=True) for seat in ROLES]
    assert all("look at your card" in outside_the_card(html) for html in mornings)
    assert ["The third night showed you" in html for html in mornings] == [seat == GURU for seat in ROLES]
    table.skip_to(Phase.VOTE)
    assert "look at your card" not in panel(table, GURU)


def test_those_who_see_everything_can_look_up_the_roles_and_anyone_the_open_ballots():
    table = Table(phase=Phase.VOTE)
    table.ballots({0: 4, 2: 4})
    assert "Eli 2 Ann and Cy" in text(stage(table))
    assert "Bear: Ann and Ben Guru: Cy Healer: Dee" in text(stage(table, NARRATOR))
    assert "Guru: " not in text(stage(table))


def test_a_ballot_offers_the_other_living_players_or_the_runoff():
    table = Table(phase=Phase.VOTE)
    assert targets(panel(table, 2), "vote") == [*"01345678"]
    table.ballots({0: 4, 4: 2})
    table.end_step()
    assert targets(panel(table, 0), "vote") == ["2", "4"]
    assert targets(panel(table, 2), "vote") == ["4"]


def test_only_the_accused_has_statements_in_final_words_and_ghosts_have_no_moves():
    table = Table(phase=Phase.VOTE)
    table.ballots({0: 4})
    table.end_step()
    assert [seat for seat in range(9) if targets(panel(table, seat), "accuse")] == [4]
    table.end_step()
    assert "You are a ghost." in panel(table, 4)
    assert "<form" not in panel(table, 4)


def test_a_vote_changes_no_panel_but_the_voters():
    table = Table("BBBBGH" + "." * 18, phase=Phase.VOTE)
    viewers = (PUBLIC, *range(24))
    for voter in Random(1).sample(range(1, 24), 5):
        before = [PRESENTER.panel(scene(table, viewer)) for viewer in viewers]
        table.do(voter, "vote", 0)
        changed = [v for v, old in zip(viewers, before, strict=True) if PRESENTER.panel(scene(table, v)) != old]
        assert changed == [voter]


def test_the_summary_gives_the_mix_for_the_tables_size():
    assert PRESENTER.describe(Settings(), 1)[:3] == ["1 bear", "A Guru who knows 1 bear", "A Healer"]
    assert PRESENTER.describe(Settings(guru=False, healer=False, ghosts_see_all=False, narrator="person"), 24) == [
        "4 bears",
        "No Guru",
        "No Healer",
        "Ghosts see no secrets",
        "A person narrates",
        "No timers",
    ]
