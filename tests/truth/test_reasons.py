"""What bots say. A bear may lie about its role and what it was shown, but not about the public record."""

import re
from functools import cache
from itertools import chain
from unittest.mock import patch

from games.bots.bear_game import hard_bot
from games.bots.bear_game.manners import manner_of
from games.presenters.bear_game import speech
from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.voices import VOICES
from games.rules.bear_game.record import Phase, Reason, Topic, Trust
from tests.presenters.bear_game_scenes import NAMES, PRESENTER, text
from tests.truth.games import Staged, played
from tests.truth.test_advice import SEATS
from tests.truth.witness import ATTACKS, FEWEST_GAMES, PLAYER, Witness, seeds_until_none


def agrees(w, ally, target):
    """Their latest ballot today is for the target. With none, they accused the target today and stand by it."""
    stance = w.latest(ally, "vote") or w.latest(ally, *ATTACKS, "defend", to=target)
    return stance is not None and stance.target == target and stance.kind != "defend"


def reporters_roles(w, seat, target):
    """The roles in which a seat has told of tracks from the target's tent, or of honey there before a quiet morning."""
    quiet = [night for night, killed in w.killed.items() if killed is None]
    honey = any(w.did(seat, "claim_beekeeper", to=target, day=night + 1) for night in quiet)
    return ["tracker"] * w.did(seat, "claim_tracker", to=target, finding="left") + ["beekeeper"] * honey


# Each gets the witness, the speaker, whom they speak of, and the further seat that the reason mentions.
REASONS = {
    "hunch": lambda w, bot, target, about: about is None,
    "quiet": lambda w, bot, target, about: w.day > 1 and target not in w.speakers | w.cards.keys(),
    "accused_me": lambda w, bot, target, about: w.attacked_by(bot, target),
    "false_claim": lambda w, bot, target, about: w.claimed(target) and w.cards.get(target) != w.claimed(target)[-1],
    "save_myself": lambda w, bot, target, about: bot in (w.accused, *w.candidates),
    "i_know": lambda w, bot, target, about: w.did(bot, "claim_guru", to=target),
    "named_by": lambda w, bot, target, about: about != bot and w.did(about, "claim_guru", to=target),
    "sided_with": lambda w, bot, target, about: about != target and w.did(target, "defend", to=about),
    "went_after": lambda w, bot, target, about: w.attacked_by(about, target),
    "agree_with": lambda w, bot, target, about: about != bot and agrees(w, about, target),
    "victim_suspected": lambda w, bot, target, about: any(
        killed == about and w.attacked_by(target, about, day) for day, killed in w.killed.items()
    ),
    "reported_by": lambda w, bot, target, about: about != bot and reporters_roles(w, about, target),
    "my_report": lambda w, bot, target, about: reporters_roles(w, bot, target),
    "sparing": lambda w, bot, target, about: about not in (bot, target) and w.claimed(about),
    "true_claim": lambda w, bot, target, about: (
        w.claimed(target) and not (w.claimed(target)[-1] == "guru" and w.did(target, "claim_guru", to=bot))
    ),
    "stood_by_me": lambda w, bot, target, about: w.did(target, "defend", to=bot),
    "opposed": lambda w, bot, target, about: w.attacked_by(about, target),
    "no_case": lambda w, bot, target, about: about is None,
}

# Words that state a fact, wherever they stand in a reason, and the fact.
FACTS = {
    r"\bdead\b|killed|dying|silenced|by dawn|see the morning|bears came|what happened": (
        lambda w, bot, target, about: about in w.killed.values()
    ),
    r"Guru|vision|shown|revealed": lambda w, bot, target, about: w.did(
        bot if about is None else about, "claim_guru", to=target
    ),
    r"[Tt]heir (claim|story|big reveal)|[Tt]hat (claim|role)|who they say": (
        lambda w, bot, target, about: w.claimed(target if about is None else about)
    ),
    r"quiet|Silence|hardly heard|little to say|out of the debate": lambda w, bot, target, about: (
        target not in w.speakers
    ),
    r"defend|spoke (up )?for|st(ood|uck) up|vouched|covered for|shielding|to protect|took my side": (
        lambda w, bot, target, about: w.did(target, "defend", to=bot if about is None else about)
    ),
    r"of the night|report": lambda w, bot, target, about: reporters_roles(w, bot if about is None else about, target),
}


@cache
def facts_in(manner, key):
    """Those that any of its wordings states."""
    return [words for words in FACTS if any(re.search(words, wording) for wording in VOICES[manner][key])]


def spoken(event):
    """The line, and the keys of the wordings that it was made from."""
    with patch.object(speech, "in_voice_of", wraps=speech.in_voice_of) as voice:
        (line,) = PRESENTER.lines(event, SEATS, 0)
    return text(line.html).partition("“")[2], [call.args[1] for call in voice.call_args_list]


def check_ballot(w, data, said, keys):
    if w.mix.secret_ballots:
        return keys == ["ballot.secret"] and data["target"] is None and "day" not in data
    days = (w.day - 1, w.day) if data["topic"] == "ballot" else (w.day - 1,)
    ballots = [act for act in w.acts if (act.seat, act.kind) == (data["seat"], "vote") and act.day in days]
    if not ballots:
        return keys == ["ballot.none"]
    return keys == ["ballot"] and f"day {ballots[-1].day} " in said and NAMES[ballots[-1].target] in said


def check_role(w, data, said, keys):
    """The card that they showed, or their latest claim with all that it told, or no role at all."""
    seat = data["seat"]
    claims = [act[2:] for act in w.acts if act.seat == seat and act.kind.startswith("claim_")]
    known = (f"claim_{w.cards[seat]}", None, None) if seat in w.cards else claims[-1] if claims else None
    if known is None:
        return keys == ["role"]
    role = WORDS[known[0].removeprefix("claim_")].phrase.split()[-1]
    tells_finding = ("left the tent" in said, "no tracks" in said) == (known[2] == "left", known[2] == "stayed")
    return (data["saying"], data["target"], data.get("finding")) == known and role in said and tells_finding


def check_opinion(w, data, said, keys):
    """It is about the player whom the question was about, and for or against them as its reason is."""
    is_for = data["saying"] == "defend"
    stance = data["target"] == data["seat"] or (data["reason"] in tuple(Trust)) == is_for
    return stance and all(
        any(about in (None, data["target"]) for about in w.asked(asker, data)) for asker in data["to"]
    )


ANSWERS = {
    "why": check_opinion,
    "opinion": check_opinion,
    "suspect": lambda w, data, said, keys: data["target"] in w.living - {data["seat"]},
    "role": check_role,
    "ballot": check_ballot,
    "yesterday": check_ballot,
    "unclear": lambda w, data, said, keys: keys == ["unclear"],
}


class Listener(Witness):
    """Sees no secret ballot, so that nothing which rests on one is borne out."""

    def __init__(self, mix):
        super().__init__(mix, sees_secret_ballots=False)
        self.questions = ()

    def asked(self, asker, answer):
        """Whom each of the open questions that this answers was about."""
        wanted = (asker, answer["seat"], answer["topic"], False)
        return [each.about for each in self.questions if (each.seat, each.target, each.topic, each.answered) == wanted]


def bots_lines(moments):
    """Each event in a bot's own words, with a witness of all before it."""
    w = Listener(moments[0][0].mix)
    for state, events in moments:
        for event in events:
            if "wording" in event.data:
                yield w, event
            w.hear(event)
        if state.days:  # neither chat that says nothing, nor whom a typed question was about, has an event
            w.speakers.update(state.today.chatted)
            w.questions = state.today.questions


def check(w, event):
    """Gives what the line was an example of."""
    data, (said, keys) = event.data, spoken(event)
    facts = w, data["seat"], data["target"], data["about"]
    assert event.secret == (event.kind == "voted" and w.mix.secret_ballots)
    assert {data["target"], data["about"]} - {None, data["seat"]} <= {*map(NAMES.index, re.findall(PLAYER, said))}
    assert {*map(NAMES.index, re.findall(rf"\b(?:{PLAYER})\b", said))} <= {data["target"], data["about"]}
    if event.kind == "answered":
        assert ANSWERS[data["topic"]](w, data, said, keys)
        yield from (data["topic"], keys[0])
    if event.kind == "voted":
        assert w.mix.secret_ballots or (keys[0] == "vote.changed") == (data["seat"] in w.ballots)
    if reason := data["reason"]:
        assert keys[-1] == f"reason.{reason}" and REASONS[reason](*facts)
        for words in facts_in(manner_of(data["seat"]), keys[-1]):
            assert FACTS[words](*facts), words
            yield words
        yield from (reason, (event.kind, data.get("saying"), "with a reason"))


def questioned_after_a_defence():
    table = Staged("..BGHK.", bots=range(1, 7))
    table.skip_to(Phase.DISCUSSION)
    for bot in range(1, 5):
        table.do(0, "defend", bot)
        table.do(0, "ask", bot, option="opinion", value=0)
        table.apply(hard_bot(table.view(bot), bot, bot))
    return table.moments


def test_whatever_a_bot_says_of_the_public_record_is_true():
    unreached = {
        *REASONS,
        *FACTS,
        *ANSWERS,
        "ballot.secret",
        "ballot.none",
        "claim",
        ("said", "defend", "with a reason"),
    }
    for moments in chain([questioned_after_a_defence()], map(played, seeds_until_none(lambda: unreached))):
        for w, event in bots_lines(moments):
            try:
                unreached.difference_update(list(check(w, event)))
            except AssertionError as error:
                raise AssertionError(f"{w.mix}, day {w.day}: {event}") from error


def goes_against_a_card(w, data):
    reason, target, about = data["reason"], data["target"], data["about"]
    if reason in ("true_claim", "sparing"):
        claimant = target if about is None else about
        return w.cards_deny(claimant, w.claimed(claimant)[-1])
    if reason == "named_by" and w.cards_deny(about, "guru"):
        return True
    if reason == "reported_by" and all(w.cards_deny(about, role) for role in reporters_roles(w, about, target)):
        return True
    return reason and target in w.cards and w.is_bear(target) == (data.get("saying") == "defend")


def test_no_bot_says_what_a_shown_card_contradicts():
    for seed in range(FEWEST_GAMES):
        for w, event in bots_lines(played(seed)):
            assert not goes_against_a_card(w, event.data), (seed, event, w.cards)


def test_every_reason_and_topic_has_a_check():
    worded = {key.removeprefix("reason.") for voice in VOICES.values() for key in voice if key.startswith("reason.")}
    assert REASONS.keys() == {*Reason, *Trust} == worded and ANSWERS.keys() == {*Topic}


def test_no_wording_but_a_ballots_own_speaks_of_one():
    """Any other may be said aloud under secret ballots."""
    for voice in VOICES.values():
        others = (wordings for key, wordings in voice.items() if not re.match(r"vote|ballot|ask\.|unclear", key))
        assert not [each for wordings in others for each in wordings if re.search(r"\bvot(e|ed|ing)\b|ballot", each)]
