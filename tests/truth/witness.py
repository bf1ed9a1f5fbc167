"""What happened in a game of The Bear Game, from its events alone: it shares nothing with the record that it checks."""

import ast
import inspect
import re
from collections import Counter, defaultdict
from typing import NamedTuple

from tests.presenters.bear_game_scenes import NAMES

ATTACKS = ("accuse", "claim_guru")
FEWEST_GAMES, MOST_GAMES = 30, 400


class Act(NamedTuple):
    day: int
    seat: int
    kind: str  # a saying, a question's topic, or "vote"
    target: int | None


class Witness:
    def __init__(self):
        self.day, self.phase, self.acts, self.speakers = 0, "choosing", [], set()
        self.ballots, self.closed_ballots = {}, defaultdict(set)  # open now; and each day's, as pairs
        self.candidates, self.accused = (), None
        self.voted_out, self.killed, self.attacked, self.protected, self.last_ballots = {}, {}, {}, {}, {}
        self.known_to_guru = set()

    def hear(self, event):
        data = event.data
        if event.kind in ("vote_called", "runoff_called", "final_words", "voted_out"):
            self.closed_ballots[self.day] |= self.ballots.items()
        match event.kind:
            case "roles_dealt":
                self.roles, self.shown = data["roles"], data["shown"]
                self.known_to_guru = set(self.shown)
            case "guru_shown":
                self.known_to_guru |= {data["seat"]} - {None}
            case "day_began":
                self.day, self.phase = data["day"], "discussion"
            case "said" | "heard":
                self._note(data["seat"], data["saying"], data["target"])
            case "asked" | "answered":
                self.speakers.add(data["seat"])
                if event.kind == "answered" and data["topic"] == "suspect":
                    self._note(data["seat"], "accuse", data["target"])
            case "unsaid":
                for kind, target in data["sayings"]:
                    self.acts.reverse()
                    self.acts.remove(Act(self.day, data["seat"], kind, target))
                    self.acts.reverse()
            case "vote_called" | "runoff_called":
                self.phase, self.ballots, self.candidates = "vote", {}, data.get("candidates", ())
            case "voted":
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
            case "attacked" | "protected":
                getattr(self, event.kind)[self.day] = data["target"]
            case "morning":
                self.killed[self.day] = data["killed"]

    def _note(self, seat, kind, target):
        self.acts.append(Act(self.day, seat, kind, target))
        self.speakers.add(seat)

    @property
    def living(self):
        return set(range(len(self.roles))) - {*self.voted_out.values(), *self.killed.values()}

    def is_bear(self, seat):
        return self.roles[seat] == "bear"

    def did(self, seat, *kinds, to=..., day=...):
        """`...` stands for any."""
        return any(
            seat in (..., act.seat) and act.kind in kinds and to in (..., act.target) and day in (..., act.day)
            for act in self.acts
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
    witness = Witness()
    for state, events in moments:
        for event in events:
            witness.hear(event)
        yield state, witness


def wordings_in(*modules):
    """Every message that these modules mark for translation."""
    calls = (node for module in modules for node in ast.walk(ast.parse(inspect.getsource(module))))
    return {
        call.args[0].value
        for call in calls
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("_", "gettext", "gettext_noop")
        and isinstance(call.args[0], ast.Constant)
    }


class Checks:
    """A check for each wording, which a key finds by a phrase of its own. It gets the wording's names as seats."""

    def __init__(self, wordings, checks):
        self.checks, self.reached = checks, set()
        self.keys = {wording: [key for key in checks if key in wording] for wording in wordings}
        self.patterns = {
            wording: re.compile(re.sub(r"%\\\((\w+)\\\)[sd]", r"(?P<\1>[\\w ]+?)", re.escape(wording)) + "(?: |$)")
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
            assert self.checks[self.keys[wording][0]](*facts, **parts), f"Untrue: {match[0]}"
            self.reached.add(wording)
            rest = rest[match.end() :]

    def games(self, play, *staged):
        yield from staged
        yield from map(play, seeds_until_none(lambda: self.keys.keys() - self.reached))
        assert self.checks.keys() == {key for keys in self.keys.values() for key in keys}


def seeds_until_none(unreached):
    """Enough games to reach every line, so that a change to the bots does not leave a rare one out."""
    for seed in range(MOST_GAMES):
        if seed >= FEWEST_GAMES and not unreached():
            return
        yield seed
    raise AssertionError(f"Never reached: {unreached()}")
