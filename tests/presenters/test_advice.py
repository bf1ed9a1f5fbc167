from random import Random

import pytest
from msgspec.structs import replace

from games.presenters.bear_game.advice import advise
from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.role_words import WORDS
from games.rules.bear_game.record import Phase, cards_shown
from games.rules.bear_game.state import Cast, Night
from tests.presenters.bear_game_scenes import NAMES, panel, seats_for, text
from tests.rules.bear_game.table import GAME, LETTERS, Table
from tests.support.lessons import lesson_states

LONGEST = 105  # characters: three lines on a phone
ANN, BEN, CY, DEE, ELI, FLO, GUS = range(7)  # two bears, the Guru, who knows Ann, and the Healer


def lesson(learner):
    role = {ANN: "bear", BEN: "bear", CY: "guru", DEE: "healer"}.get(learner, "human")
    table = Table("BBGH...", bots=tuple(set(range(7)) - {learner}), phase=Phase.CHOOSING, learn_as=role)
    for seat in range(7):
        table.do(seat, "ready")
    return table


def advice(table):
    return text(advise(table.view(table.state.learner), seats_for(table)))


def with_other_secrets(state, chance):
    """The same public record and the same card for seat 0, with all that it cannot know dealt again."""
    own = GAME.view(state, 0).own
    known = {0, *own.known_bears, *own.known_humans, *cards_shown(state.days), state.aiming}
    unknown = [seat for seat in range(state.mix.players) if seat not in known]
    dealt = dict(zip(unknown, chance.sample([state.cast.roles[seat] for seat in unknown], len(unknown)), strict=True))
    roles = tuple(dealt.get(seat, role) for seat, role in enumerate(state.cast.roles))
    shown = state.cast.shown if own.role == "guru" else (roles.index("bear"),)
    kept = ("pointing", "attacked") if "bear" in own.role else ("protected",) * (own.role == "healer")

    def mine(taps):
        return tuple(tap for tap in taps if tap.seat == 0)

    nights = tuple(
        Night(
            **{name: getattr(night, name) for name in kept},
            **{name: mine(getattr(night, name)) for name in ("moves", "hunches", "findings")},
        )
        for night in state.nights
    )
    return replace(state, cast=Cast(roles, shown), nights=nights, taps=mine(state.taps))


CLASSIC = ("bear", "guru", "healer", "human")


@pytest.mark.parametrize("role", LETTERS.values())
def test_every_moment_has_a_short_line_that_depends_on_no_other_seats_secret(role):
    chance, lines = Random(0), set()
    house = {} if role in CLASSIC else {"roles": ("ranger", "tracker", "beekeeper")}
    for seed, players in enumerate((4, 7, 7, 7, 9) if role in CLASSIC else (9, 9)):
        seats = seats_for(Table("B" + "." * (players - 1)), names=NAMES)
        for state in lesson_states(role, seed, players, **house):
            if not state.outcome:
                line = advise(GAME.view(state, 0), seats)
                assert line == advise(GAME.view(with_other_secrets(state, chance), 0), seats)
                lines.add(text(line))
    assert len(lines) > (12 if role in CLASSIC else 6) and max(map(len, lines)) <= LONGEST


def advice_for_ann(table):
    return text(advise(table.view(ANN), seats_for(table)))


@pytest.mark.parametrize(
    ("cast", "statements", "wanted"),
    [
        ("TTB....", [(CY, "accuse", BEN)], "Cy accuses your twin. Tap “Say…”, then “Claim Twins” and name Ben."),
        ("TTBG...", [(ANN, "claim_twins", BEN), (CY, "claim_guru", BEN)], "Cy named Ben as a bear, and you know"),
        ("EB.....", [(BEN, "accuse", ANN)], "“Claim Elder”, then “Show my card to everyone”"),
        ("PBG....", [(CY, "claim_guru", BEN)], "so bluff. Tap “Say…”, then “Claim Guru” and name Cy."),
        ("JBGH...", [(BEN, "accuse", ANN)], "Get caught in a lie. Tap “Say…”, then “Claim Healer”."),
        (".BE....", [(BEN, "claim_elder"), (CY, "show_card")], "Ben claimed to be the Elder, but the cards say no."),
    ],
)
def test_a_house_role_is_told_when_to_use_its_card(cast, statements, wanted):
    table = Table(cast)
    for statement in statements:
        table.do(*statement)
    assert wanted in advice_for_ann(table)


def test_a_tracker_is_told_of_tracks_and_then_to_act_on_them():
    table = Table("KB.....")
    table.day()
    table.do(BEN, "point", GUS)
    table.end_step()
    table.do(ANN, "follow", BEN)
    table.end_step()
    assert advice_for_ann(table).endswith("“Claim Tracker”, “They left their tent”, then Ben.")
    table.do(ANN, "claim_tracker", BEN, option="left")
    assert advice_for_ann(table) == "Ben left the tent, as only a bear does here. Accuse Ben."


def test_a_bear_is_steered_away_from_whoever_claims_the_dart():
    table = Table("BR..")
    table.do(BEN, "claim_ranger")
    table.do(BEN, "accuse", CY)
    table.do(BEN, "accuse", DEE)  # which leaves Ben as the one whom nobody doubts
    table.day()
    assert advice_for_ann(table).startswith("Attack a human") and "Ben" not in advice_for_ann(table)


def test_a_role_with_no_lesson_of_its_own_gets_the_general_advice(monkeypatch):
    monkeypatch.setattr(WORDS["prankster"], "lesson", Lesson)
    table = Table("JB.....", phase=Phase.CHOOSING)
    assert advice_for_ann(table).startswith("You are the Prankster. Your card says what you can do.")
    table.day(out=ANN)
    assert "your card says how you win" in advice_for_ann(table)


@pytest.mark.parametrize(
    ("learner", "statements", "wanted"),
    [
        (CY, [], "Accuse Ann, without saying how you know"),
        (CY, [(BEN, "claim_guru", ELI)], "Ben is posing as you. Tap “Say…”, then “Claim Guru” and name Ann"),
        (DEE, [(BEN, "claim_healer", None)], "Ben is posing as you"),
        (ANN, [(CY, "claim_guru", ANN)], "Cy has exposed you"),
        (ELI, [], "Nobody knows much on day 1"),
        (ELI, [(FLO, "accuse", ELI)], "Flo accuses you"),
        (ELI, [(CY, "claim_guru", ANN)], "Cy claimed to be the Guru and named Ann"),
        (ELI, [(BEN, "claim_guru", FLO)], "Ben claimed to be the Guru and named Flo"),  # it believes a lie as well
        (ELI, [(BEN, "claim_guru", ELI), (ELI, "defend", ELI)], "Ben claimed to know that you are a bear"),
        (ELI, [(ELI, "accuse", FLO)], "Ready to vote"),
    ],
)
def test_the_advice_follows_the_talk(learner, statements, wanted):
    table = lesson(learner)
    for statement in statements:
        table.do(*statement)
    assert wanted in advice(table)


def test_a_bear_is_told_to_join_a_vote_against_a_human_but_not_against_the_pack():
    table = lesson(ANN)
    table.do(ANN, "ready")
    table.ballots({CY: BEN, DEE: BEN, ELI: FLO})
    assert "crowd" not in advice(table)
    table.ballots({GUS: FLO})
    assert "Join the vote for Flo" in advice(table)


def test_the_guru_is_told_to_trust_no_false_one_and_to_leave_a_vote_where_it_is():
    table = lesson(CY)
    table.do(CY, "ready")
    table.do(BEN, "claim_guru", ELI)
    table.ballots({ANN: ELI, BEN: ELI, FLO: ELI, CY: BEN, DEE: BEN, ELI: BEN, GUS: ANN})
    assert advice(table) == "Ben claimed your role, which is a lie. Vote for Ben."
    table.ballots({seat: BEN if seat != BEN else ELI for seat in range(7)})
    assert advice(table) == "Ben claimed your role, which is a lie. Leave your vote on them. Then tap “Go on”."


def test_a_learner_with_no_night_move_can_go_on_in_a_living_room():
    table = lesson(ELI)
    table.do(ELI, "ready")
    table.ballots({seat: FLO if seat != FLO else ANN for seat in range(7)})
    table.do(ELI, "go_on")
    table.end_step()
    assert 'type="submit">Go on' in panel(table, ELI, living_room=True)


def test_the_healer_is_sent_to_the_guru_and_chooses_before_going_on():
    table = lesson(DEE)
    table.do(CY, "claim_guru", ANN)
    table.do(DEE, "ready")
    table.ballots({seat: FLO if seat != FLO else ANN for seat in range(7)})
    for _ in range(2):
        table.do(DEE, "go_on")
        table.end_step()
    assert advice(table).startswith("Protect Cy.")
    assert 'aria-disabled="true">Go on' in panel(table, DEE)
    table.do(DEE, "protect", CY)
    assert 'type="submit">Go on' in panel(table, DEE)


def test_only_the_learner_is_advised():
    assert "coach" in panel(lesson(ELI), ELI)
    assert "coach" not in panel(lesson(ELI), -3) + panel(Table(), ELI)
