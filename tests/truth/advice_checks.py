"""What must have happened for each line of a lesson's advice to be true. The learner is seat 0."""

import re

from games.presenters.bear_game.role_words import WORDS
from games.rules.bear_game.role import ROLES
from tests.presenters.bear_game_scenes import NAMES
from tests.truth.witness import ATTACKS

ME = 0
BY_TITLE = {role.title: key for key, role in ROLES.items()}
BY_PHRASE = {words.phrase: key for key, words in WORDS.items()}


def am(w, *roles):
    return w.roles[ME] in roles


def with_bears(w):
    return am(w, "bear", "spirit-bear", "poacher")


def with_humans(w):
    return not with_bears(w) and not am(w, "prankster")


def other(w, seat):
    return seat in w.living - {ME}


def living_human(w, seat):
    return other(w, seat) and not w.is_bear(seat)


def known_bear(w, seat):
    return am(w, "guru") and seat in w.known_to_guru


def my_twin(w, seat):
    return seat != ME and w.roles[seat] == w.roles[ME] == "twins"


def known_human(w, seat):
    return w.is_proven_human(seat) or my_twin(w, seat)


def are_the_bears(w, names):
    seats = [names] if isinstance(names, int) else list(map(NAMES.index, re.split(", | and ", names)))
    return seats == [seat for seat in range(1, len(w.roles)) if w.is_bear(seat)]


def unclaimed(w):
    return not w.claimed(ME) and ME not in w.cards


def took_my_role(w, seat):
    return seat != ME and w.roles[ME] in w.claimed(seat) and not my_twin(w, seat)


def known_liar(w, seat):
    humans = [each for each in range(len(w.roles)) if known_human(w, each) or (each == ME and not w.is_bear(ME))]
    named_a_human = any(w.did(seat, "claim_guru", to=human) for human in humans)
    return took_my_role(w, seat) or named_a_human or any(w.cards_deny(seat, role) for role in w.claimed(seat))


def believable(w, seat, role):
    return seat != ME and role in w.claimed(seat) and not known_liar(w, seat)


def may_be_blamed(w, name):
    """Going after them does the learner's side no harm that the learner could foresee."""
    if with_bears(w):
        return living_human(w, name) and name not in w.cards
    return with_humans(w) and other(w, name) and not known_human(w, name)


def options(w):
    return set(w.candidates or w.living) - {ME}


def on_ballot(w, seat):
    return seat in options(w) and ME not in w.ballots


def last_victim(w):
    return w.killed[w.day - 1]


def voted_against(w, seat):
    return any(other(w, voter) and target == seat for day in w.closed_ballots.values() for voter, target in day)


def accuses(w, seat, target):
    return w.latest(seat, *ATTACKS, "defend", to=target).kind in ATTACKS


def is_open(w):
    return not w.mix.secret_ballots


def tracked(w, seat):
    return am(w, "tracker") and any(w.followed.get(n) == seat and w.found(n) == "left" for n in range(w.day))


def last_found(w, seat, what):
    return am(w, "tracker") and (w.followed[w.day - 1], w.found(w.day - 1)) == (seat, what)


def may_claim(w, role, name=None):
    """A human claims only what they are. A bluff is one that no card has exposed already."""
    key = BY_TITLE[role]
    if not with_humans(w):
        is_safe = am(w, "prankster") or (not w.cards_deny(ME, key) and may_be_blamed(w, name))
        return key != w.roles[ME] and unclaimed(w) and is_safe and (name is not None or key != "guru")
    truths = {"guru": known_bear(w, name), "twins": name is not None and my_twin(w, name)}
    return am(w, key) and (truths | {"beekeeper": name in (None, w.left_honey.get(w.day - 1))}).get(key, name is None)


def wants_out(w):
    """Whether the learner knows enough to want the accused to go."""
    return with_humans(w) and not known_human(w, w.accused)


def wants_kept(w):
    return w.is_bear(w.accused) if with_bears(w) else known_human(w, w.accused)


def good_prey(w, seat):
    return w.is_bear(ME) and living_human(w, seat)


def prey_for_claiming(role):
    return lambda w, name: good_prey(w, name) and believable(w, name, role)


def is_dealt(role):
    return lambda w: am(w, role) and w.phase == "choosing"


def keeps_quiet(role):
    return lambda w: am(w, role) and unclaimed(w)


CHECKS = {
    "you still win if your side does": lambda w: ME not in w.living and not am(w, "prankster"),
    "so you have won": lambda w: am(w, "prankster") and ME in w.voted_out.values(),
    "the prank failed": lambda w: am(w, "prankster") and ME not in (*w.living, *w.voted_out.values()),
    "I know my role": lambda w: w.phase == "choosing",
    "Use “Say…”": lambda w: w.phase == "discussion",
    "Then tap “Go on”": lambda w: w.phase in ("final_words", "bears", "healer"),
    # The deal
    "You are the Guru": lambda w, name: known_bear(w, name),
    "You are the Healer": is_dealt("healer"),
    "how they talk and vote": lambda w: am(w, "human") and is_open(w),
    "by what they say": is_dealt("human"),
    "the only bear": lambda w: am(w, "bear") and w.mix.bears == 1,
    "You are a bear, with": lambda w, names: am(w, "bear") and are_the_bears(w, names),
    "You are the Spirit bear": lambda w, names: am(w, "spirit-bear") and are_the_bears(w, names),
    "You are the Poacher": lambda w, names: am(w, "poacher") and are_the_bears(w, names),
    "You are a Twin": lambda w, name: my_twin(w, name),
    "You are the Elder": is_dealt("elder"),
    "You are the Ranger": is_dealt("ranger"),
    "You are the Tracker": is_dealt("tracker"),
    "You are the Beekeeper": is_dealt("beekeeper"),
    "You are the Prankster": is_dealt("prankster"),
    # Claims
    "“Claim %(role)s”.": may_claim,
    "“Claim %(role)s” and name": may_claim,
    "%(name)s is posing as you.": lambda w, name: took_my_role(w, name) and other(w, name),
    "so is likely a bear": lambda w, name: (
        took_my_role(w, name) and may_be_blamed(w, name) and not {"poacher", "prankster"} & {*w.roles}
    ),
    "could die with you": lambda w: any(known_bear(w, seat) for seat in w.living) and unclaimed(w),
    "has exposed you": lambda w, name: (
        am(w, "bear") and w.did(name, "claim_guru", to=ME) and may_claim(w, "Guru", name)
    ),
    "has exposed a bear": lambda w, name: (
        am(w, "poacher") and any(w.is_bear(seat) and w.did(name, "claim_guru", to=seat) for seat in w.living)
    ),
    "caught in a lie": lambda w: am(w, "prankster"),
    "that you are twins": lambda w, name: my_twin(w, name) and w.did(name, "claim_twins", to=ME),
    "accuses your twin": lambda w, name: any(my_twin(w, seat) and accuses(w, name, seat) for seat in w.living),
    "Defend, then %(name)s": lambda w, name: my_twin(w, name) and other(w, name),
    "you have proof": lambda w, name: accuses(w, name, ME),
    "Few are left": lambda w: len(w.living) <= 2 * w.mix.bears + 2,
    "Show my card": lambda w: am(w, "elder") and ME not in w.cards,
    "You found tracks": lambda w, name: tracked(w, name) and not w.did(ME, "claim_tracker", to=name, finding="left"),
    # The discussion
    "had your say": lambda w: any((act.day, act.seat) == (w.day, ME) for act in w.acts),
    "Then tap “Ready to vote”": lambda w: w.phase == "discussion",
    "without saying how": lambda w, name: known_bear(w, name) and other(w, name) and not w.did(ME, "claim_guru"),
    "and still here": lambda w, name: known_bear(w, name) and other(w, name),
    "Accuse %(name)s.": may_be_blamed,
    "Accuse someone.": with_humans,
    "Accuse whom you doubt most.": with_humans,
    "Answer it": lambda w, name: accuses(w, name, ME) and not am(w, "prankster"),
    "Keep your twin a secret": keeps_quiet("twins"),
    "Keep your card hidden": keeps_quiet("elder"),
    "target for your dart": keeps_quiet("ranger"),
    "until you have found tracks": keeps_quiet("tracker"),
    "until your honey": keeps_quiet("beekeeper"),
    "let the others doubt you": lambda w: am(w, "prankster"),
    # The case against someone
    "has been accused by": lambda w, name, doubter: with_bears(w) and w.did(doubter, *ATTACKS, to=name),
    "Pretend to hunt": with_bears,
    "that you are a bear": lambda w, name: not w.is_bear(ME) and w.did(name, "claim_guru", to=ME),
    "claimed your role": lambda w, name: took_my_role(w, name),
    "kill only humans": lambda w, name, victim: w.did(name, "claim_guru", to=victim) and victim in w.killed.values(),
    "you know better": lambda w, name, human: w.did(name, "claim_guru", to=human) and known_human(w, human),
    "the cards say no": lambda w, name, role: (
        BY_PHRASE[role] in w.claimed(name) and w.cards_deny(name, BY_PHRASE[role])
    ),
    "both claimed": lambda w, name, rival: name != rival and w.did(name, "claim_guru") and believable(w, rival, "guru"),
    "your best lead": lambda w, guru, name: believable(w, guru, "guru") and w.did(guru, "claim_guru", to=name),
    "My best guess is %(name)s.": lambda w, name: other(w, name) and w.day > 1,
    "who voted for whom": lambda w, name: is_open(w) and any(w.closed_ballots[day] for day in range(w.day)),
    "a few humans do": lambda w, name: tracked(w, name) and {"healer", "beekeeper"} & {*w.roles},
    "as only a bear does": lambda w, name: tracked(w, name) and w.is_bear(name),
    "Nobody died while %(name)s had": lambda w, name: (
        am(w, "beekeeper") and w.left_honey[w.day - 1] == name and last_victim(w) is None
    ),
    # The morning's news
    "on day 1": lambda w: w.day == 1,
    "so was human. Accuse": lambda w, name: last_victim(w) == name,
    "who voted against them": lambda w, name: last_victim(w) == name and voted_against(w, name) and is_open(w),
    "while you protected": lambda w, name: (
        am(w, "healer")
        and (last_victim(w), w.protected[w.day - 1]) == (None, name)
        and not known_liar(w, name)
        and "beekeeper" not in w.roles
    ),
    "so the bears held back": lambda w: w.attacked[w.day - 1] is None and "beekeeper" not in w.roles,
    "the Healer saved someone": lambda w: (
        last_victim(w) is None and "healer" in {*w.roles} - {*w.cards.values()} and "beekeeper" not in w.roles
    ),
    "nobody is told why": lambda w: last_victim(w) is None,
    "a role that does so too": lambda w, name: (
        last_found(w, name, "left") and (believable(w, name, "healer") or believable(w, name, "beekeeper"))
    ),
    "a bear can stay in too": lambda w, name: last_found(w, name, "stayed"),
    "You were kept in": lambda w, name: last_found(w, name, "no_trail"),
    "someone else killed": lambda w, name, victim: (
        am(w, "beekeeper") and (w.left_honey[w.day - 1], last_victim(w)) == (name, victim)
    ),
    # The vote
    "Watch the other ballots": lambda w: ME in w.ballots and len(w.ballots) < len(w.living) and is_open(w),
    "Ballots are secret": lambda w: ME in w.ballots and not is_open(w),
    "It is you or": lambda w, name: options(w) == {name} and (may_be_blamed(w, name) or name in w.cards),
    "cannot pick yourself": lambda w, name: options(w) == {name},
    "Only bears can be chosen": lambda w: with_bears(w) and all(map(w.is_bear, options(w))),
    "Only humans can be chosen": lambda w: all(known_human(w, seat) for seat in options(w)),
    "the only human who": lambda w, name: with_bears(w) and {s for s in options(w) if not w.is_bear(s)} == {name},
    "In a crowd": lambda w, name: with_bears(w) and may_be_blamed(w, name) and w.votes_for(name) > 1 and is_open(w),
    "the bear that you know.": lambda w, name: known_bear(w, name) and on_ballot(w, name),
    "who votes elsewhere": lambda w, name: known_bear(w, name) and on_ballot(w, name) and is_open(w),
    "Vote for %(name)s.": lambda w, name: on_ballot(w, name) and may_be_blamed(w, name),
    "scattered ballots": lambda w, name: (
        on_ballot(w, name) and may_be_blamed(w, name) and w.votes_for(name) > 1 and is_open(w)
    ),
    "Vote for whom you doubt": lambda w: with_humans(w) and not any(known_bear(w, seat) for seat in options(w)),
    "whom few suspect": lambda w: am(w, "prankster") and ME in (w.candidates or w.living),
    "whom you like": lambda w: am(w, "prankster") and ME not in w.candidates,
    # Final words
    "is a bear too": lambda w, name: w.is_bear(ME) and w.is_bear(name) and w.accused == name and is_open(w),
    "on your side": lambda w, name: with_bears(w) and w.is_bear(name) and w.accused == name,
    "this suits you": lambda w, name: with_bears(w) and living_human(w, name) and w.accused == name,
    "whatever they say": lambda w, name: known_bear(w, name) and w.accused == name,
    "You know that": lambda w, name: known_human(w, name) and w.accused == name,
    "Leave your vote": lambda w: wants_out(w) and w.ballots[ME] == w.accused,
    "Put your vote on": lambda w: wants_out(w) and w.ballots.get(ME) != w.accused,
    "Put your vote elsewhere": lambda w: wants_kept(w) and w.ballots[ME] == w.accused,
    "Keep your vote off": lambda w: wants_kept(w) and w.ballots.get(ME) != w.accused,
    "as cornered bears do": lambda w, name: w.claimed(name) and not known_liar(w, name),
    "out. You may still": lambda w, name: w.accused == name != ME,
    "Give the others a moment": lambda w: w.accused == ME and not am(w, "prankster"),
    "your last chance": lambda w: w.accused == ME and with_humans(w) and unclaimed(w),
    "nothing to lose": lambda w: w.accused == ME and w.is_bear(ME) and unclaimed(w) and not w.cards_deny(ME, "healer"),
    "Votes can still change": lambda w: w.accused == ME and not am(w, "prankster", "poacher"),
    "so do not plead": lambda w: w.accused == ME and am(w, "poacher"),
    "just what you wanted": lambda w: w.accused == ME and am(w, "prankster"),
    # The dart
    "The dart flies": lambda w: w.aiming not in (None, ME),
    "Send the dart at %(name)s": lambda w, name: w.aiming == ME and may_be_blamed(w, name),
    "Only a hit": lambda w: w.aiming == ME and sorted(map(w.is_bear, w.living - {ME})) == [False, True],
    "or hold it": lambda w: w.aiming == ME,
    # The night
    "tap your hunch": lambda w: w.phase == "bears" and not with_bears(w),
    "Whoever they kill": lambda w: w.phase == "bears" and not w.is_bear(ME),
    "You have chosen": lambda w: w.is_bear(ME) if w.phase == "bears" else am(w, "tracker", "beekeeper"),
    "may undo your kills": prey_for_claiming("healer"),
    "may follow a bear": prey_for_claiming("tracker"),
    "may keep a bear in": prey_for_claiming("beekeeper"),
    "the Elder, whose vote": lambda w, name: good_prey(w, name) and name in w.showed_on,
    "no accusation or vote": lambda w, name: (
        good_prey(w, name)
        and not w.did(..., *ATTACKS, to=name, day=w.day)
        and name not in {target for _voter, target in w.closed_ballots[w.day]}
    ),
    "Attack a human": lambda w, name: good_prey(w, name),
    "called even when out": lambda w: w.phase == "healer" and not w.mix.roles_shown,
    "Other roles are called": lambda w: w.phase == "healer" and not am(w, "healer", "tracker", "beekeeper"),
    "if it worked": lambda w: am(w, "healer") and w.day in w.protected,
    "may draw the attack": lambda w, name: other(w, name) and believable(w, name, "guru") and name not in w.cards,
    "Protect yourself": lambda w: am(w, "healer"),
    "Follow whom": lambda w: am(w, "tracker"),
    "Leave the honey": lambda w: am(w, "beekeeper"),
}
