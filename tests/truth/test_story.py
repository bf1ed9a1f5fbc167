"""What the review, its turning point and the story say of a finished game."""

import re
from collections import Counter

from games.presenters.bear_game import deeds, narration, story, turning_point
from games.presenters.bear_game.role_words import WORDS, RoleWords
from games.presenters.bear_game.speech import SPEECH
from games.records.format import Entry
from games.rules.bear_game.record import Phase
from games.rules.contract import NARRATOR
from tests.presenters.bear_game_scenes import NAMES, PRESENTER, text
from tests.rules.bear_game.table import GAME, LETTERS
from tests.truth.advice_checks import BY_PHRASE
from tests.truth.games import Staged, lesson
from tests.truth.test_advice import SEATS
from tests.truth.witness import ATTACKS, FEWEST_GAMES, PLAYER, Checks, witnessed, wordings_in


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


def lost_with_the_elder():
    table = Staged("BEHB.")
    table.skip_to(Phase.DISCUSSION)
    table.do(1, "show_card")
    table.day()
    table.night(attack=1, protect=1)
    table.day(out=4)
    return table.moments


def ended_by_the_ranger(hit):
    """Killed as one of the last two humans."""
    table = Staged("BRJ.")
    table.day(out=2)
    table.night(attack=1)
    table.do(1, "dart", hit)
    return table.moments


def lost_by_the_first_dart(hit):
    table = Staged("BBR..")
    table.day(out=2)
    table.do(2, "dart", hit)
    if not table.state.outcome:
        table.night(attack=3)
    return table.moments


def lost_with_the_prankster():
    table = Staged("BBJ..")
    table.day(out=2)
    table.night(attack=3)
    return table.moments


def finished(moments):
    *_, (state, witness) = witnessed(moments)
    entries = [Entry(0, None, tuple(events)) for _state, events in moments]
    return story.story("", GAME.view(state, NARRATOR), SEATS[: state.mix.players], entries).context, witness


def number(phrase):
    return int(phrase.split()[0])


def was(w, name, role):
    return w.roles[name] == BY_PHRASE[role]


def voted_out_as(w, day, at_night, name, role, votes):
    count = w.count(w.last_ballots[day], name, day)
    return not at_night and was(w, name, role) and (w.voted_out[day], count) == (name, number(votes))


def left_after(w, day, at_night):
    """The numbers of bears and of humans."""
    out = [seat for when, seat in w.voted_out.items() if when <= day]
    out += [seat for when, seat in w.killed.items() if when < day + at_night]
    out += [hit for when, (_ranger, hit) in w.darts.items() if when <= (day, at_night)]
    living = [w.is_bear(seat) for seat in range(len(w.roles)) if seat not in out]
    return living.count(True), living.count(False)


def had_named(w, day, name):
    return any(w.did(name, "claim_guru", to=w.voted_out[day], day=when) for when in range(day + 1))


def first_accuser(w, day):
    return next(act.seat for act in w.acts if (act.day, act.target) == (day, w.voted_out[day]) and act.kind in ATTACKS)


def humans_chose_another(w, day):
    def without(*roles):
        ballots = {seat: target for seat, target in w.last_ballots[day].items() if w.roles[seat] not in roles}
        return w.count(ballots, w.voted_out[day], day) < max(w.count(ballots, seat, day) for seat in ballots.values())

    return without("bear", "spirit-bear") and without("bear", "spirit-bear", "poacher")


def guarded(w, day, name):
    return w.attacked[day] == w.protected.get(day) == name and not w.kept_in(day, "healer")


def saved(w, day, name):
    return guarded(w, day, name) and w.killed[day] is None


# Each gets the witness, the day, and whether it is told of that day's night.
BOTH = {
    "held the dart": lambda w, day, night, ranger: w.darts[day, night] == (ranger, None),
    "sent a dart": lambda w, day, night, ranger, name: w.darts[day, night] == (ranger, name),
    "%(name)s was %(role)s.": lambda w, day, night, name, role: was(w, name, role),
    "could not save": lambda w, day, night, name: (
        guarded(w, day, name) and w.killed[day] == name and name in w.showed_on
    ),
    "wanted to be voted out": lambda w, day, night, name: w.roles[name] == "prankster" and w.voted_out[day] == name,
}
SHARED = {*wordings_in(deeds.dart, deeds.unsaved, RoleWords.was), WORDS["prankster"].wins_alone}
TURNING_POINT = {
    **BOTH,
    "That left": lambda w, day, night, bears, humans: left_after(w, day, night) == (number(bears), number(humans)),
    "That decided": lambda w, day, night: sum(left_after(w, day, night)) == len(w.living),
    "the Healer was there": lambda w, day, night, name: night and saved(w, day, name),
    "killed %(name)s, %(role)s": lambda w, day, night, name, role: (
        night and w.killed[day] == name and was(w, name, role)
    ),
    "killed %(name)s.": lambda w, day, night, name: night and w.killed[day] == name,
    "was voted out with": voted_out_as,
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


def house_claim(w, day, verdict, speaker, speech):
    """Its words are those of a claim that was made, and it is marked true only if all of it was."""
    role = BY_PHRASE[re.match(r"I am (.*?)\.", speech)[1]]
    target = next(map(NAMES.index, re.findall(PLAYER, speech)), None)
    finding = "left" if "left the tent" in speech else "stayed" if "no tracks" in speech else None
    truths = {
        "twins": target is not None and holds(w, target, "twins"),
        "beekeeper": any(w.left_honey.get(night) == target for night in range(day)),
        "tracker": any(w.followed.get(night) == target and finding in (None, w.found(night)) for night in range(day)),
    }
    is_true = holds(w, speaker, role) and (target is None or truths[role])
    return w.did(speaker, f"claim_{role}", to=target, day=day, finding=finding) and verdict == is_true


def came_to_nothing(w, day, night, name, target):
    moves = {"healer": w.protected.get(day), "tracker": w.followed.get(day)}
    return w.left_honey[day] == name and moves.get(w.roles[name], w.pointed[day].get(name)) == target


def made(role, move):
    return lambda w, day, night, name: getattr(w, move)[day] == name and not w.kept_in(day, role)


def found(what):
    return lambda w, day, night, name: (w.followed[day], w.found(day)) == (name, what)


# Each gets the witness, the day, and the story's verdict on a statement, or whether a deed is told of the night.
STORY = {
    **BOTH,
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
    "%(speech)s": house_claim,
    "said that %(target)s was a bear": said("accuse", lambda w, day, name, target: w.is_bear(target)),
    "denied being": said("defend", lambda w, day, name, target: not w.is_bear(name)),
    "was no bear": said("defend", lambda w, day, name, target: not w.is_bear(target)),
    "shows their card": lambda w, day, night, name, role: w.showed_on[name] == day and was(w, name, role),
    "now counts twice": lambda w, day, night: day in w.showed_on.values(),
    "attacked nobody": lambda w, day, night: w.attacked[day] is None,
    "attacked %(name)s": lambda w, day, night, name: w.attacked[day] == name,
    "The Healer protected": made("healer", "protected"),
    "The Tracker followed": made("tracker", "followed"),
    "The Beekeeper left": made("beekeeper", "left_honey"),
    "came to nothing": came_to_nothing,
    "had left the tent": found("left"),
    "saw no tracks": found("stayed"),
    "was kept in": found("no_trail"),
    "was killed": lambda w, day, night, name: w.killed[day] == name,
    "was saved": lambda w, day, night, name: saved(w, day, name),
}


def story_wordings():
    tellers = (RoleWords.pinned, narration.showing, type(WORDS["guru"]).told, type(WORDS["healer"]).told)
    nights = [WORDS[role].night for role in LETTERS.values() if WORDS[role].night]
    told = {night.did for night in nights} | {each[1] for night in nights for each in night.findings.values()}
    return (wordings_in(story, *tellers) - set(map(str, story.POLLS.values()))) | told | SHARED | {WORDS["elder"].shown}


def staged():
    yield won_by_a_save()
    yield from map(lost_by_night, ("BGH.", "BHG.", "B..."))
    yield lost_with_the_elder()
    yield from (ended_by_the_ranger(hit) for hit in (None, 0, 3))
    yield lost_with_the_prankster()
    yield from map(lost_by_the_first_dart, (None, 4))


def test_the_turning_point_tells_what_happened():
    checks = Checks(wordings_in(turning_point) | SHARED, TURNING_POINT)
    for context, witness in map(finished, checks.games(lesson, *staged())):
        told = context["review"]
        if when := re.search(r"(day|night) (\d+)", told["title"]):
            checks.verify(text(" ".join(told["lines"])), witness, int(when[2]), when[1] == "night")
        else:
            quiet = range(witness.day - 2, witness.day + 1)
            assert all(day not in witness.voted_out and witness.killed[day] is None for day in quiet)


def test_the_story_tells_what_was_said_and_done():
    checks = Checks(story_wordings(), STORY)
    for context, w in map(finished, checks.games(lesson, *staged())):
        checks.verify(text(" ".join(context["guru_knew"])), w, 0, None)
        for day in context["days"]:
            today = day["number"]
            for claim in day["claims"] + day["talk"]:
                checks.verify(text(claim.text), w, today, claim.true)
            by_day, by_night = (day["shown"] or []) + day["after"], day["night"]["deeds"] if day["night"] else []
            for at_night, beats in ((False, by_day), (True, by_night)):
                for _picture, deed in beats:
                    checks.verify(text(deed), w, today, at_night)
                assert ("dart" in dict(beats)) == ((today, at_night) in w.darts)
            unsaved = w.killed.get(today) is not None and guarded(w, today, w.killed[today])
            assert any("could not save" in deed for _picture, deed in by_night) == unsaved
            assert bool(day["shown"]) == (today in w.showed_on.values())
            ballots = set()
            for target, voters, count in (row for _title, votes in day["polls"] for row in votes):
                cast = {voter.seat.number: target.seat.number for voter in voters}
                assert count == w.count(cast, target.seat.number, today)
                ballots |= cast.items()
            assert ballots == w.closed_ballots[today]
            assert (day["out"] and day["out"].seat.number) == w.voted_out.get(today)


def test_the_review_scores_the_hunches_of_those_who_did_not_know():
    scored = 0
    for moments in map(lesson, range(FEWEST_GAMES)):
        context, w = finished(moments)
        shown = {NAMES.index(text(name)): score for _face, name, *score in context["review"]["hunches"]}
        for seat, role in enumerate(w.roles):
            named = [tap.target for night in moments[-1][0].nights for tap in night.hunches if tap.seat == seat]
            if w.is_bear(seat) or role == "poacher" or not named:
                assert seat not in shown
            elif role != "guru":
                assert shown[seat] == [sum(map(w.is_bear, named)), len(named)]
                scored += 1
    assert scored > FEWEST_GAMES


def test_the_log_turns_over_only_the_right_cards_and_ends_as_the_game_did():
    endings = set()
    for moments in (*staged(), *map(lesson, range(FEWEST_GAMES))):
        *_, (_state, w) = witnessed(moments)
        log = [event for _state, events in moments for event in events if event.kind not in SPEECH and not event.secret]
        *during, end = (text(" ".join(line.html for line in PRESENTER.lines(event, SEATS, 0))) for event in log)
        turned = re.findall(rf"({PLAYER}) (?:was|shows their card, and is) ({'|'.join(BY_PHRASE)})\.", " ".join(during))
        assert {NAMES.index(name): BY_PHRASE[role] for name, role in turned} == w.cards
        humans = sum(not w.is_bear(seat) for seat in w.living)
        pranked = any(w.roles[seat] == "prankster" for seat in w.voted_out.values())
        facts = {
            "No bear is left": humans == len(w.living),
            "Only one human": humans == 1 < len(w.living),
            "No human is left": humans == 0,
            "was the Poacher": "poacher" in w.roles,
            "the Prankster, wanted": pranked,
        }
        assert {words: words in end for words in facts} == facts, end
        endings |= {words for words in facts if facts[words]}
    assert endings == facts.keys()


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
