"""What happened in a game of The Bear Game, from its events alone: it shares nothing with the record that it checks."""

import ast
import inspect
import re
from collections import Counter, defaultdict
from textwrap import dedent
from typing import NamedTuple

from tests.presenters.bear_game_scenes import NAMES

ATTACKS = ("accuse", "claim_guru")
FEWEST_GAMES, MOST_GAMES = 60, 400
PLAYER = "|".join(NAMES)
PLACEHOLDERS = dict.fromkeys(("name", "target", "speaker", "ranger"), PLAYER) | {"names": r"[\w ,]+?", "speech": ".+?"}


class Act(NamedTuple):
    day: int
    seat: int
    kind: str  # a saying, a question's topic, or "vote"
    target: int | None
    finding: str | None = None


class Witness:
    def __init__(self, mix, *, sees_secret_ballots=True):
        self.mix, self.sees_ballots = mix, sees_secret_ballots or not mix.secret_ballots
        self.day, self.phase, self.acts, self.speakers = 0, "choosing", [], set()
        self.ballots, self.closed_ballots = {}, defaultdict(set)  # open now; and each day's, as pairs
        self.candidates, self.accused = (), None
        self.voted_out, self.killed, self.attacked, self.protected, self.last_ballots = {}, {}, {}, {}, {}
        self.known_to_guru = set()
        self.cards, self.showed_on = {}, {}  # all that were turned over; and the day, for those shown by choice
        self.darts, self.aiming = {}, None  # by day and whether at night: who aimed, and at whom
        self.left_honey, self.followed, self.pointed = {}, {}, defaultdict(dict)

    def hear(self, event):
        data = event.data
        if event.kind in ("vote_called", "runoff_called", "final_words", "voted_out"):
            self.closed_ballots[self.day] |= self.ballots.items()
        if "card" in data:
            self.cards[data[{"morning": "killed", "dart": "target"}.get(event.kind, "seat")]] = data["card"]
        match event.kind:
            case "roles_dealt":
                self.roles, self.shown = data["roles"], data["shown"]
                self.known_to_guru = set(self.shown)
            case "guru_shown":
                self.known_to_guru |= {data["seat"]} - {None}
            case "day_began":
                self.day, self.phase = data["day"], "discussion"
            case "said" | "heard":
                self._note(data["seat"], data["saying"], data["target"], data.get("finding"))
            case "asked" | "answered":
                self.speakers.add(data["seat"])
                if event.kind == "answered" and data["topic"] == "suspect":
                    self._note(data["seat"], "accuse", data["target"])
            case "unsaid":
                for kind, target, *more in data["sayings"]:
                    self.acts.reverse()
                    self.acts.remove(Act(self.day, data["seat"], kind, target, *more[1:]))
                    self.acts.reverse()
            case "vote_called" | "runoff_called":
                self.phase, self.ballots, self.candidates = "vote", {}, data.get("candidates", ())
            case "voted" if self.sees_ballots:
                self.ballots[data["seat"]] = data["target"]
                self.acts.append(Act(self.day, data["seat"], "vote", data["target"]))
            case "final_words":
                self.phase, self.accused, self.candidates = "final_words", data["seat"], ()
            case "voted_out":
                self.voted_out[self.day], self.last_ballots[self.day] = data["seat"], self.ballots
            case "night_began":
                self.phase, self.ballots, self.accused = "bears", {}, None
            case "healer_called":
                self.phase = "healer"
            case "pointed":
                self.pointed[self.day][data["seat"]] = data["target"]
            case "card_shown":
                self.showed_on[data["seat"]] = self.day
            case "aiming":
                self.phase, self.aiming = "dart", data["seat"]
            case "dart":
                self.darts[self.day, self.day in self.killed], self.aiming = (data["seat"], data["target"]), None
            case "attacked" | "protected" | "left_honey" | "followed":
                getattr(self, event.kind)[self.day] = data["target"]
            case "morning":
                self.killed[self.day] = data["killed"]

    def _note(self, seat, kind, target, finding=None):
        self.acts.append(Act(self.day, seat, kind, target, finding))
        self.speakers.add(seat)

    @property
    def living(self):
        """With whoever has yet to send the dart."""
        out = {*self.voted_out.values(), *self.killed.values(), *(hit for _ranger, hit in self.darts.values())}
        return set(range(len(self.roles))) - (out - {self.aiming})

    def is_bear(self, seat):
        return self.roles[seat] in ("bear", "spirit-bear")

    def claimed(self, seat):
        return [act.kind.removeprefix("claim_") for act in self.acts if act.seat == seat and "claim_" in act.kind]

    def cards_deny(self, seat, role):
        """Whether the cards that all have seen show that the seat does not hold this role."""
        if seat in self.cards:
            return self.cards[seat] != role
        return list(self.cards.values()).count(role) == self.roles.count(role)

    def is_proven_human(self, seat):
        return seat in self.killed.values() or (seat in self.cards and not self.is_bear(seat))

    def kept_in(self, night, role):
        return self.left_honey.get(night) == self.roles.index(role)

    def found(self, night):
        """What the Tracker learnt, worked out from the moves."""
        seat = self.followed.get(night)
        if seat is None or self.kept_in(night, "tracker"):
            return None if seat is None else "no_trail"
        errands = {"bear": self.pointed[night].get(seat), "healer": self.protected.get(night)}
        errand = (errands | {"beekeeper": self.left_honey.get(night)}).get(self.roles[seat])
        return "left" if errand not in (None, seat) and self.left_honey.get(night) != seat else "stayed"

    def count(self, ballots, seat, day):
        """An Elder who has shown their card counts twice."""
        voters = [voter for voter, target in ballots.items() if target == seat]
        return len(voters) + sum(self.showed_on.get(voter, day + 1) <= day for voter in voters)

    def did(self, seat, *kinds, to=..., day=..., finding=...):
        """`...` stands for any."""
        return any(
            seat in (..., act.seat) and act.kind in kinds and to in (..., act.target) and day in (..., act.day)
            for act in self.acts
            if finding in (..., act.finding)
        )

    def attacked_by(self, target, seat, day=...):
        return self.did(seat, *ATTACKS, "vote", to=target, day=day)

    def latest(self, seat, *kinds, to=...):
        """Today's."""
        acts = (act for act in reversed(self.acts) if (act.day, act.seat) == (self.day, seat))
        return next((act for act in acts if act.kind in kinds and to in (..., act.target)), None)

    def votes_for(self, seat):
        return Counter(self.ballots.values())[seat]


def witnessed(moments):
    """Each state, with a witness of all that led to it."""
    witness = Witness(moments[0][0].mix)
    for state, events in moments:
        for event in events:
            witness.hear(event)
        yield state, witness


def wordings_in(*sources):
    """Every message that these modules, classes or functions mark for translation."""
    calls = (node for source in sources for node in ast.walk(ast.parse(dedent(inspect.getsource(source)))))
    return {
        call.args[0].value
        for call in calls
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("_", "gettext", "gettext_noop")
        and isinstance(call.args[0], ast.Constant)
    }


def _group(placeholder):
    pattern = PLACEHOLDERS.get(placeholder[1], r"[\w ]+?")
    return f"(?P<{placeholder[1]}>{pattern})"


class Checks:
    """A check for each wording, which a key finds by a phrase of its own, or by the whole of it.

    It gets the wording's names as seats.
    """

    def __init__(self, wordings, checks):
        self.checks, self.reached = checks, set()
        self.keys = {
            wording: [wording]
            if wording in checks
            else [key for key in checks if key in wording and key not in wordings]
            for wording in wordings
        }
        self.patterns = {
            wording: re.compile(re.sub(r"%\\\((\w+)\\\)[sd]", _group, re.escape(wording)) + "(?: |$)")
            for wording in sorted(wordings, key=lambda wording: (-len(re.sub(r"%\(\w+\).", "", wording)), wording))
        }

    def verify(self, told, *facts):
        """`told` is one or more of the wordings, filled in."""
        rest = told
        while rest:
            found = ((wording, match) for wording, pattern in self.patterns.items() if (match := pattern.match(rest)))
            wording, match = next(found, (rest, None))
            assert match and len(self.keys[wording]) == 1, f"No one check is for: {wording}"
            parts = {part: NAMES.index(text) if text in NAMES else text for part, text in match.groupdict().items()}
            assert self.checks[self.keys[wording][0]](*facts, **parts), f"Untrue: {match[0]} In: {told}"
            self.reached.add(wording)
            rest = rest[match.end() :]

    def games(self, play, *staged, fewest=FEWEST_GAMES):
        yield from staged
        yield from map(play, seeds_until_none(lambda: self.keys.keys() - self.reached, fewest))
        assert self.checks.keys() == {key for keys in self.keys.values() for key in keys}


def seeds_until_none(unreached, fewest=FEWEST_GAMES):
    """Enough games to reach every line, so that a change to the bots does not leave a rare one out."""
    for seed in range(MOST_GAMES):
        if seed >= fewest and not unreached():
            return
        yield seed
    raise AssertionError(f"Never reached: {unreached()}")
