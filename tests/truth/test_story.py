"""What the review, its turning point and the story say of a finished game."""

import re
from collections import Counter

from games.presenters.bear_game import story, turning_point
from games.records.format import Entry
from games.rules.bear_game.record import Phase
from games.rules.contract import NARRATOR
from tests.presenters.bear_game_scenes import NAMES, text
from tests.rules.bear_game.table import GAME
from tests.truth.games import Staged, lesson
from tests.truth.test_advice import SEATS
from tests.truth.witness import ATTACKS, FEWEST_GAMES, Checks, witnessed, wordings_in


def lost_by_night(cast):
    table = Staged(cast)
    for victim in (1, 2):
        table.skip_to(Phase.BEARS)
        table.night(attack=victim)
    return table.moments


def won_by_a_save():
    table = Staged("BH...")
    table.skip_to(Phase.BEARS)
    table.night(attack=2, protect=2)
    table.day(out=0)
    return table.moments


def finished(moments):
    *_, (state, witness) = witnessed(moments)
    entries = [Entry(0, None, tuple(events)) for _state, events in moments]
    return story.story("", GAME.view(state, NARRATOR), SEATS[: state.mix.players], entries).context, witness


def number(phrase):
    return int(phrase.split()[0])


def voted_out_as(role):
    def check(w, day, at_night, name, votes):
        count = Counter(w.last_ballots[day].values())[name]
        return not at_night and (w.voted_out[day], w.roles[name], count) == (name, role, number(votes))

    return check


def left_after(w, day, at_night):
    """The numbers of bears and of humans."""
    out = [seat for when, seat in w.voted_out.items() if when <= day]
    out += [seat for when, seat in w.killed.items() if when < day + at_night]
    living = [w.is_bear(seat) for seat in range(len(w.roles)) if seat not in out]
    return living.count(True), living.count(False)


def had_named(w, day, name):
    return any(w.did(name, "claim_guru", to=w.voted_out[day], day=when) for when in range(day + 1))


def first_accuser(w, day):
    return next(act.seat for act in w.acts if (act.day, act.target) == (day, w.voted_out[day]) and act.kind in ATTACKS)


def humans_chose_another(w, day):
    votes = Counter(target for seat, target in w.last_ballots[day].items() if not w.is_bear(seat))
    return votes[w.voted_out[day]] < max(votes.values())


# Each gets the witness, the turning point's day, and whether it was in that day's night.
TURNING_POINT = {
    "That left": lambda w, day, night, bears, humans: left_after(w, day, night) == (number(bears), number(humans)),
    "That decided": lambda w, day, night: sum(left_after(w, day, night)) == len(w.living),
    "the Healer was there": lambda w, day, night, name: night and w.attacked[day] == w.protected[day] == name,
    "killed %(name)s, the Guru": lambda w, day, night, name: w.killed[day] == name and w.roles[name] == "guru",
    "killed %(name)s, the Healer": lambda w, day, night, name: w.killed[day] == name and w.roles[name] == "healer",
    "killed %(name)s.": lambda w, day, night, name: night and w.killed[day] == name,
    "a bear, was voted": voted_out_as("bear"),
    "the Guru, was voted": voted_out_as("guru"),
    "the Healer, was voted": voted_out_as("healer"),
    "a human, was voted": voted_out_as("human"),
    "votes alone": lambda w, day, night: humans_chose_another(w, day),
    "the real Guru": lambda w, day, night, name: w.roles[name] == "guru" and had_named(w, day, name),
    "posing as": lambda w, day, night, name: w.roles[name] != "guru" and had_named(w, day, name),
    "a bear, was the first": lambda w, day, night, name: w.is_bear(name) and first_accuser(w, day) == name,
    "%(name)s was the first": lambda w, day, night, name: first_accuser(w, day) == name,
}


def said(kind, is_true):
    """The story marks each statement as true or false."""

    def check(w, day, verdict, name, target=None):
        was_said = w.did(name, kind, to=name if kind == "defend" and target is None else target, day=day)
        return was_said and verdict == is_true(w, day, name, target)

    return check


def holds(w, seat, role):
    return w.roles[seat] == role


def really_protected(w, day, name, target):
    return holds(w, name, "healer") and any(w.protected.get(night) == target for night in range(day))


# Each gets the witness, the day, and the story's verdict on a statement.
STORY = {
    "from the start": lambda w, day, verdict, name: name in w.shown,
    "In the third night": lambda w, day, verdict, name: w.known_to_guru - set(w.shown) == {name},
    "to be the Guru.": said("claim_guru", lambda w, day, name, target: holds(w, name, "guru")),
    "who really was a bear": lambda w, day, verdict, name, target: (
        w.is_bear(target) and w.did(name, "claim_guru", to=target, day=day) and verdict == holds(w, name, "guru")
    ),
    "%(target)s as a bear": said(
        "claim_guru", lambda w, day, name, target: holds(w, name, "guru") and w.is_bear(target)
    ),
    "to be the Healer.": said("claim_healer", lambda w, day, name, target: holds(w, name, "healer")),
    "to have protected": said("claim_healer", really_protected),
    "said that %(target)s was a bear": said("accuse", lambda w, day, name, target: w.is_bear(target)),
    "denied being": said("defend", lambda w, day, name, target: not w.is_bear(name)),
    "was no bear": said("defend", lambda w, day, name, target: not w.is_bear(target)),
    "attacked nobody": lambda w, day, verdict: w.attacked[day] is None,
    "attacked %(name)s": lambda w, day, verdict, name: w.attacked[day] == name,
    "The Healer protected": lambda w, day, verdict, name: w.protected[day] == name,
    "was killed": lambda w, day, verdict, name: w.killed[day] == name,
    "was saved": lambda w, day, verdict, name: w.attacked[day] == w.protected[day] == name,
}


def test_the_turning_point_tells_what_happened():
    checks = Checks(wordings_in(turning_point), TURNING_POINT)
    for context, witness in map(
        finished, checks.games(lesson, won_by_a_save(), *map(lost_by_night, ("BGH.", "BHG.", "B...")))
    ):
        told = context["review"]
        if when := re.search(r"(day|night) (\d+)", told["title"]):
            checks.verify(text(" ".join(told["lines"])), witness, int(when[2]), when[1] == "night")
        else:
            quiet = range(witness.day - 2, witness.day + 1)
            assert all(day not in witness.voted_out and witness.killed[day] is None for day in quiet)


def test_the_story_tells_what_was_said_and_done():
    checks = Checks(wordings_in(story) - set(map(str, story.POLLS.values())), STORY)
    for context, witness in map(finished, checks.games(lesson)):
        checks.verify(text(" ".join(context["guru_knew"])), witness, 0, None)
        for day in context["days"]:
            for claim in day["claims"] + day["talk"]:
                checks.verify(text(claim.text), witness, day["number"], claim.true)
            for _picture, deed in day["night"]["deeds"] if day["night"] else ():
                checks.verify(text(deed), witness, day["number"], None)
            ballots = {
                (voter.seat.number, target.seat.number)
                for _title, votes in day["polls"]
                for target, voters in votes
                for voter in voters
            }
            assert ballots == witness.closed_ballots[day["number"]]
            assert (day["out"] and day["out"].seat.number) == witness.voted_out.get(day["number"])


def test_the_chart_counts_every_final_ballot_and_only_real_suspicions():
    for context, w in map(finished, map(lesson, range(FEWEST_GAMES))):
        for row in context["review"]["rows"]:
            seat = NAMES.index(text(row["name"]))
            for day, count in re.findall(r"Day (\d+): (\d+)", row["curve"].spoken):
                ballots = Counter(w.last_ballots.get(int(day), {}).values())[seat]
                ever = {
                    a.seat for a in w.acts if a.target == seat and a.day <= int(day) and a.kind in (*ATTACKS, "vote")
                }
                assert ballots <= int(count) <= len(ever)
