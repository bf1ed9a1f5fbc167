"""Each line of a lesson's advice, against what really happened. The learner is seat 0."""

import re

from games.presenters.bear_game import advice, cases, prey_advice, talk_advice, vote_advice
from games.presenters.bear_game.role_words import WORDS
from games.rules.bear_game.record import Phase
from games.snapshots.types import Seat
from tests.presenters.bear_game_scenes import NAMES, panel, text
from tests.rules.bear_game.table import GAME, LETTERS
from tests.truth.advice_checks import BY_TITLE, CHECKS, ME
from tests.truth.games import Staged, lesson
from tests.truth.witness import FEWEST_GAMES, Checks, witnessed, wordings_in

LONGEST = 105  # characters: three lines on a phone
SEATS = [Seat(number, name, "fox", "person") for number, name in enumerate(NAMES)]
# How the advice names a control, and the command that the control sends.
CONTROLS = {
    "“I know my role”": "ready",
    "“Ready to vote”": "ready",
    "“Go on”": "go_on",
    "“Show my card to everyone”": "show_card",
    r"\b[Aa]ccuse\b": "accuse",
    r"\bDefend\b": "defend",
    r"Vote for|Join the vote|(?<!doubles )your vote": "vote",
    r"\bAttack\b": "point",
    r"\bProtect\b": "protect",
    r"\bFollow\b": "follow",
    "Leave the honey": "leave_honey",
    "Send the dart": "dart",
    "your hunch": "hunch",
    **{f"“Claim {title}”": f"claim_{role}" for title, role in BY_TITLE.items()},
}
FOR_ROLES_WITH_NO_LESSON = ("Your card says what you can do", "your card says how you win")


def all_advice():
    roles = [WORDS[role] for role in LETTERS.values()]
    lessons = {kind for words in roles for kind in words.lesson.__mro__[:-1]}
    tips = {tip for each in roles for tip in (each.day_tip, each.only_tip, each.prey_if_claimed, each.prey_if_shown)}
    tips |= {words.night.tip for words in roles if words.night}
    lines = wordings_in(advice, cases, prey_advice, talk_advice, vote_advice, *lessons) | tips - {""}
    return {line for line in lines if not any(phrase in line for phrase in FOR_ROLES_WITH_NO_LESSON)}


def runoff(cast, between, shows=None):
    table = Staged(cast)
    table.skip_to(Phase.DISCUSSION)
    if shows:
        table.do(shows, "show_card")
    table.skip_to(Phase.VOTE)
    table.ballots(dict(zip((5, 6), between, strict=True)))
    table.end_step()
    table.ballots({5: between[0]})
    return table.moments


def accused_after_a_save(cast):
    table = Staged(cast)
    table.day(out=6)
    table.night(attack=5, protect=5)
    table.day(out=ME)
    return table.moments


def accused_with_the_healer_shown_out(cast):
    table = Staged(cast, roles_shown=True)
    table.day(out=cast.index("H"))
    table.night()
    table.day(out=ME)
    return table.moments


def killed_with_two_left():
    table = Staged("RB..")
    table.day(out=3)
    table.night(attack=ME)
    return table.moments


def second_day(cast, *, talk=(), bears=(), others=(), later=(), out=None, **settings):
    """Nobody is out on the first. Each move is a seat, a kind of command and a target."""
    table = Staged(cast, **settings)
    for phase, moves in ((Phase.DISCUSSION, talk), (Phase.BEARS, bears), (Phase.HEALER, others)):
        if moves:
            table.skip_to(phase)
        for move in moves:
            table.do(*move)
    while len(table.state.days) < 2 and table.phase is not Phase.DART:
        table.end_step()
    for move in later:
        table.do(*move)
    if out is not None:
        table.day(out=out)
    return table.moments


def staged():
    yield runoff("BBB....", (1, 2))
    yield runoff("BBE....", (1, 2), shows=2)
    yield runoff("TTEB...", (1, 2), shows=2)
    yield runoff("TT.B...", (ME, 1))
    yield runoff("J..B...", (1, 2))
    yield runoff("..B....", (ME, 1))
    yield from map(accused_after_a_save, ("HBB....", "GBBH...", ".BBH...", "BB.H...", "PB.H...", "JB.H..."))
    yield second_day("KB.....", bears=[(1, "point", 5)], others=[(ME, "follow", 1)], out=1)
    yield second_day("KBH....", bears=[(1, "point", 5)], others=[(ME, "follow", 1)], out=1)
    yield second_day("KBY....", others=[(ME, "follow", 1), (2, "leave_honey", ME)])
    yield second_day("KBH....", others=[(ME, "follow", 1)])
    yield second_day("KBH....", talk=[(2, "claim_healer")], others=[(ME, "follow", 2), (2, "protect", 1)])
    yield second_day("YB.....", bears=[(1, "point", 5)], others=[(ME, "leave_honey", 1)])
    yield second_day("YB.....", bears=[(1, "point", 5)], others=[(ME, "leave_honey", 2)])
    yield second_day(".BY....")
    yield second_day(".B.....", out=2)
    yield second_day("TTBG...", talk=[(1, "claim_twins", ME), (ME, "claim_twins", 1), (2, "claim_guru", 1)], out=1)
    yield second_day("TTBG...", talk=[(2, "claim_guru", 1), (ME, "claim_twins", 1)], out=2)
    yield second_day(".BE....", talk=[(1, "claim_elder"), (2, "show_card")], out=2)
    yield second_day("EB.....", talk=[(1, "accuse", ME), (1, "claim_elder")])
    yield second_day("EB..")
    yield second_day("PBG....", talk=[(2, "claim_guru", 1)], out=1)
    yield second_day("JB.....", bears=[(1, "point", ME)])
    yield second_day("RB...", bears=[(1, "point", 2)], out=ME)
    yield killed_with_two_left()
    yield from map(accused_with_the_healer_shown_out, ("BH.....", ".HB...."))
    yield second_day("TTB....", talk=[(ME, "claim_twins", 1)], later=[(2, "accuse", 1)])
    yield second_day(".B.....", secret_ballots=True)
    yield second_day(".BG....", talk=[(1, "claim_guru", 5)], bears=[(1, "point", 5)])
    yield second_day("BKYE...", talk=[(3, "show_card")])
    yield second_day("BKYE...", talk=[(1, "claim_tracker")])
    yield second_day("BKYE...", talk=[(2, "claim_beekeeper")])


def test_every_line_is_true_and_names_a_control_that_works_whenever_the_game_waits():
    checks = Checks(all_advice(), CHECKS)
    for moments in checks.games(lesson, *staged()):
        for state, witness in witnessed(moments):
            if state.outcome:
                break
            view = GAME.view(state, ME)
            line = text(advice.advise(view, SEATS))
            checks.verify(line, witness)
            named = {kind for label, kind in CONTROLS.items() if re.search(label, line)}
            assert named <= set(view.actions) and len(line) <= LONGEST, line
            assert named or ME not in GAME.step(state).awaited or ME not in state.living, line
            if ME not in state.living:
                break


def test_the_seeded_lessons_are_for_every_role():
    assert {lesson(seed)[0][0].cast.roles[ME] for seed in range(FEWEST_GAMES)} == set(LETTERS.values())


def test_every_label_that_the_advice_quotes_is_on_the_learners_page():
    tracker, elder = Staged("KBGHYTT"), Staged("EB.....")
    tracker.day()
    tracker.night()
    elder.skip_to(Phase.DISCUSSION)
    pages = text(panel(tracker, ME) + panel(elder, ME) + panel(Staged("B..."), ME))
    quoted = {label for line in all_advice() for label in re.findall("“(.*?)”", line)} - {"Record", "Go on"}
    labels = {label % {"role": title} for label in quoted for title in ("Twins", "Beekeeper")}
    assert len(labels) > 8 and not {label for label in labels if label not in pages}
