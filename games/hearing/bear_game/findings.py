"""Finds the patterns in a line, and keeps those that the speaker says in their own voice."""

import re
from collections.abc import Iterator

from games.hearing.bear_game.language import Language, Sense
from games.hearing.bear_game.line import tidy
from games.hearing.bear_game.people import People

QUESTIONS = (Sense.ASK_WHY, Sense.ASK_SUSPECT, Sense.ASK_ROLE)
_CLAIMS = (Sense.GURU, Sense.HEALER)
_OPPOSITES = {Sense.ACCUSE: Sense.DEFEND, Sense.URGE: Sense.DEFEND, Sense.DEFEND: Sense.ACCUSE}
_ASKING = re.compile(r"(?: ,)?(?: @\w+)? \?")
_LAST_NAME = re.compile(r"( @\w+) [,.?]")

Finding = tuple[Sense, int | None]  # and the seat that it is about


def findings(line: str, language: Language, speaker: int | None) -> Iterator[Finding]:
    if language.has("JOKE", line):
        return
    guessing = language.has("GUESS", line) and not language.has("SURPRISE", line)
    line = tidy(language.rewrite(line))
    people = People(line, language, speaker)
    read_to, last = 0, None
    for found, match in _matches(line, language):
        if match.start() < read_to:
            continue
        lead = _lead(line, match.start(), read_to, language)
        if found in QUESTIONS:
            if not language.has("IF|REPORT", lead) and (asked := _asked(found, match, people)) is not None:
                yield found, asked
            continue
        if _is_supposed(match, language) or (found is not Sense.URGE and _is_asked(found, match, guessing)):
            continue
        if found in (Sense.SAME, Sense.OPPOSITE):
            sense = last and (last if found is Sense.SAME else _OPPOSITES[last])
            # "I trust Ann, not Bo" is too weak to accuse Bo.
            sense = None if sense is Sense.ACCUSE and found is Sense.OPPOSITE and lead.strip(" ,.") else sense
        else:
            sense = _meant(found, match, lead, language)
        if sense is None:
            continue
        read_to, last = match.end(), sense if sense in _OPPOSITES else None
        if sense in _CLAIMS:
            yield sense, None
        elif who := match.groupdict().get("who"):
            yield from ((sense, seat) for seat in people.meant_by(who, match.start("who")))
        elif (seat := people.spoken_of(match.start())) is not None:
            yield sense, seat


def _matches(line: str, language: Language) -> list[tuple[Sense, re.Match[str]]]:
    """From left to right, and the longest first of those that start together."""
    found = [(sense, match) for sense, pattern in language.patterns for match in pattern.finditer(line)]
    return sorted(found, key=lambda each: (each[1].start(), -each[1].end(), each[0] not in QUESTIONS))


def _lead(line: str, at: int, read_to: int, language: Language) -> str:
    """The words of the clause that lead up to a pattern, back to an "I think" or the last thing understood."""
    start = max(line.rfind(mark, 0, at) for mark in ",.?")
    if line[start] == "," and language.ending("REPORT", line[max(0, start - 30) : start - 1]):
        start = max(line.rfind(mark, 0, start) for mark in ",.?")  # Ann said: Bo is a bear
    lead = line[max(start, read_to) : at]
    afresh = [found.end() for found in language.find("AFRESH").finditer(f"{lead} ")]
    return lead[afresh[-1] :] if afresh else lead


def _is_supposed(match: re.Match[str], language: Language) -> bool:
    """An "if" reaches to the end of its sentence, and back over the statement that it follows."""
    line = match.string
    start = max(line.rfind(mark, 0, match.start()) for mark in ".?")
    return language.has("IF", line[start : match.start()]) or language.starts("IF", line[match.end() :])


def _is_asked(sense: Sense, match: re.Match[str], guessing: bool) -> bool:
    """A statement with a question mark is an echo or a doubt, unless it is a guess: "maybe it's Bo?"."""
    return bool(_ASKING.match(match.string, match.end())) and not (guessing and sense is Sense.ACCUSE)


def _meant(sense: Sense, match: re.Match[str], lead: str, language: Language) -> Sense | None:
    """What the pattern comes to after the words before it, or None if the speaker does not say it."""
    denial = language.ending("DENY", lead)
    if language.has("QUERY", lead):
        return None
    lead = lead[: denial.start()] if denial else lead
    if language.has("REPORT", lead) or language.ending("NEGATIVE ANY? ANY?", lead):
        return None
    if sense in (Sense.URGE, Sense.DEFEND) and match.groupdict().get("who") and match.start("who") > match.start():
        ours = [found.end() for found in language.find("WE").finditer(f"{lead} ")]
        if language.has("OTHERS", lead[ours[-1] :] if ours else lead):
            return None
    elif language.ending("OBJECT", lead) and language.starts("NAME|THEM|YOU", match[0]):
        return None  # whoever votes for Ann is a bear
    negations = bool(denial) + language.has("NOT", match[0])
    return (sense, _OPPOSITES.get(sense), None)[negations]


def _asked(sense: Sense, match: re.Match[str], people: People) -> int | None:
    who = match.groupdict().get("who")
    # "Who do you suspect Ann" asks Ann, but "why Ann" asks about her.
    if not who and sense is not Sense.ASK_WHY and (name := _LAST_NAME.match(match.string, match.end())):
        who = name[1]
    return next(iter(people.meant_by(who, match.start())), None) if who else people.spoken_to(match.start())
