"""Each line of a lesson's advice, against what really happened. The learner is seat 0."""

import re

from games.presenters.bear_game import advice
from games.rules.bear_game.record import Phase
from games.snapshots.types import Seat
from tests.presenters.bear_game_scenes import NAMES, text
from tests.rules.bear_game.table import GAME
from tests.truth.games import Staged, lesson
from tests.truth.witness import ATTACKS, Checks, witnessed, wordings_in

ME = 0
LONGEST = 105  # characters: three lines on a phone
SEATS = [Seat(number, name, "fox", "person") for number, name in enumerate(NAMES)]
# How the advice names a control, and the command that the control sends.
CONTROLS = {
    "“I know my role”": "ready",
    "“Ready to vote”": "ready",
    "“Claim Guru”": "claim_guru",
    "“Claim Healer”": "claim_healer",
    "“Go on”": "go_on",
    r"\b[Aa]ccuse\b": "accuse",
    r"\bDefend\b": "defend",
    "Vote for|Join the vote|your vote": "vote",
    r"\bAttack\b": "point",
    r"\bProtect\b": "protect",
}


def am(w, role):
    return w.roles[ME] == role


def other(w, seat):
    return seat in w.living - {ME}


def living_human(w, seat):
    return other(w, seat) and not w.is_bear(seat)


def known_bear(w, seat):
    return am(w, "guru") and seat in w.known_to_guru


def unclaimed(w):
    return not w.did(ME, "claim_guru", "claim_healer")


def took_my_role(w, seat):
    return seat != ME and w.did(seat, f"claim_{w.roles[ME]}")


def known_liar(w, seat):
    named = [ME, *(seat for seat in w.killed.values() if seat is not None)]
    return took_my_role(w, seat) or any(w.did(seat, "claim_guru", to=human) for human in named)


def believable_guru(w, seat):
    return seat != ME and w.did(seat, "claim_guru") and not known_liar(w, seat)


def on_ballot(w, seat):
    return other(w, seat) and seat in (w.candidates or w.living) and ME not in w.ballots


def last_victim(w):
    return w.killed[w.day - 1]


def voted_against(w, seat):
    return any(other(w, voter) and target == seat for day in w.closed_ballots.values() for voter, target in day)


CHECKS = {
    "You are out": lambda w: ME not in w.living,
    "I know my role": lambda w: w.phase == "choosing",
    "Use “Say…”": lambda w: w.phase == "discussion",
    "Then tap “Go on”": lambda w: w.phase in ("final_words", "bears", "healer"),
    "You are the Guru": lambda w, name: known_bear(w, name),
    "You are the Healer": lambda w: am(w, "healer"),
    "You are a human": lambda w: am(w, "human"),
    "the only bear": lambda w: am(w, "bear") and w.roles.count("bear") == 1,
    "You are a bear, with": lambda w, names: (
        am(w, "bear")
        and ([names] if isinstance(names, int) else list(map(NAMES.index, names.split(" and "))))
        == [seat for seat in range(1, len(w.roles)) if w.is_bear(seat)]
    ),
    # The discussion
    "had your say": lambda w: w.did(ME, *ATTACKS, "defend", "claim_healer", day=w.day),
    "without saying how": lambda w, name: known_bear(w, name) and other(w, name) and not w.did(ME, "claim_guru"),
    "and still here": lambda w, name: known_bear(w, name) and other(w, name),
    "Accuse %(name)s.": lambda w, name: other(w, name),
    "is posing as you. Tap": lambda w, rival, name: took_my_role(w, rival) and known_bear(w, name) and unclaimed(w),
    "could die with you": lambda w, name: known_bear(w, name) and unclaimed(w),
    "so is likely a bear": lambda w, name: am(w, "healer") and took_my_role(w, name) and other(w, name),
    "has exposed you": lambda w, name: am(w, "bear") and w.did(name, "claim_guru", to=ME) and living_human(w, name),
    "accuses you": lambda w, name: w.latest(name, *ATTACKS, "defend", to=ME).kind in ATTACKS,
    "has been accused by": lambda w, name, doubter: (
        am(w, "bear") and living_human(w, name) and w.did(doubter, *ATTACKS, to=name)
    ),
    "Pretend to hunt": lambda w: am(w, "bear"),
    "that you are a bear": lambda w, name: not am(w, "bear") and w.did(name, "claim_guru", to=ME),
    "claimed your role": lambda w, name: took_my_role(w, name),
    "only humans are killed": lambda w, name, victim: (
        w.did(name, "claim_guru", to=victim) and victim in w.killed.values()
    ),
    "both claimed": lambda w, name, rival: name != rival and w.did(name, "claim_guru") and believable_guru(w, rival),
    "your best lead": lambda w, guru, name: believable_guru(w, guru) and w.did(guru, "claim_guru", to=name),
    "My best guess": lambda w, name: other(w, name) and any(w.closed_ballots[day] for day in range(w.day)),
    "on day 1": lambda w: w.day == 1,
    "so was human. Accuse": lambda w, name: last_victim(w) == name,
    "who voted against them": lambda w, name: last_victim(w) == name and voted_against(w, name),
    "while you protected": lambda w, name: (
        am(w, "healer") and last_victim(w) is None and w.protected[w.day - 1] == name and not known_liar(w, name)
    ),
    "so the bears held back": lambda w: w.attacked[w.day - 1] is None,
    "the Healer saved someone": lambda w: last_victim(w) is None and "healer" in w.roles,
    # The vote
    "Watch the other ballots": lambda w: ME in w.ballots and len(w.ballots) < len(w.living),
    "It is you or": lambda w, name: set(w.candidates) == {ME, name},
    "Only bears can be chosen": lambda w: am(w, "bear") and all(map(w.is_bear, w.candidates or w.living)),
    "In a crowd": lambda w, name: am(w, "bear") and living_human(w, name) and w.votes_for(name) > 1,
    "the bear that you know": lambda w, name: known_bear(w, name) and on_ballot(w, name),
    "Vote for %(name)s.": lambda w, name: on_ballot(w, name),
    "scattered ballots": lambda w, name: on_ballot(w, name) and w.votes_for(name) > 1,
    "Vote for whom you doubt": lambda w: not any(on_ballot(w, s) for s in w.living if known_bear(w, s)),
    # Final words
    "is a bear too": lambda w, name: am(w, "bear") and w.is_bear(name) and w.accused == name,
    "this suits you": lambda w, name: am(w, "bear") and living_human(w, name) and w.accused == name,
    "whatever they say": lambda w, name: known_bear(w, name) and w.accused == name,
    "Leave your vote": lambda w: w.ballots[ME] == w.accused,
    "Put your vote": lambda w: w.ballots.get(ME) != w.accused,
    "claims a role": lambda w, name: w.did(name, "claim_guru", "claim_healer") and not known_liar(w, name),
    "out. You may still": lambda w, name: w.accused == name != ME,
    "Give the others a moment": lambda w: w.accused == ME,
    "your last chance": lambda w, name: w.accused == ME and known_bear(w, name) and unclaimed(w),
    "show yourself": lambda w: w.accused == ME and am(w, "healer") and unclaimed(w),
    "nothing to lose": lambda w: w.accused == ME and am(w, "bear") and unclaimed(w),
    "Votes can still change": lambda w: w.accused == ME,
    # The night
    "The bears are choosing": lambda w: w.phase == "bears" and not am(w, "bear"),
    "You have chosen": lambda w: w.phase == "bears" and am(w, "bear"),
    "may undo your kills": lambda w, name: living_human(w, name) and w.did(name, "claim_healer"),
    "no accusation or vote": lambda w, name: (
        living_human(w, name)
        and not w.did(..., *ATTACKS, to=name, day=w.day)
        and name not in {target for _voter, target in w.closed_ballots[w.day]}
    ),
    "Attack a human": lambda w, name: living_human(w, name),
    "called even when out": lambda w: w.phase == "healer",
    "if it worked": lambda w: am(w, "healer") and w.day in w.protected,
    "may draw the attack": lambda w, name: other(w, name) and believable_guru(w, name),
    "Protect yourself": lambda w: am(w, "healer"),
}


def runoff_between_bears():
    table = Staged("BBB....")
    table.skip_to(Phase.VOTE)
    table.ballots({3: 1, 4: 2})
    table.end_step()
    table.ballots({3: 1})
    return table.moments


def accused_after_a_save(cast):
    table = Staged(cast)
    table.day(out=6)
    table.night(attack=5, protect=5)
    table.day(out=ME)
    return table.moments


def test_every_line_is_true_and_names_a_control_that_works_whenever_the_game_waits():
    checks = Checks(wordings_in(advice), CHECKS)
    staged = runoff_between_bears(), *map(accused_after_a_save, ("HBB....", "GBBH...", ".BBH..."))
    for moments in checks.games(lesson, *staged):
        for state, witness in witnessed(moments[:-1]):
            view = GAME.view(state, ME)
            line = text(advice.advise(view, SEATS))
            checks.verify(line, witness)
            named = {kind for label, kind in CONTROLS.items() if re.search(label, line)}
            assert named <= set(view.actions) and len(line) <= LONGEST, line
            assert named or ME not in GAME.step(state).awaited or ME not in state.living, line
            if ME not in state.living:
                break
