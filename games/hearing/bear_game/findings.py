"""Finds the patterns in a line, and keeps those that the speaker says in their own voice."""

import re
from collections.abc import Iterator

from msgspec import Struct

from games.hearing.bear_game.kinds import Role
from games.hearing.bear_game.language import Language, Sense
from games.hearing.bear_game.line import CLAUSE_MARKS, SENTENCE_MARKS, bounds, tidy
from games.hearing.bear_game.people import People
from games.hearing.bear_game.questions import TOPICS, Questions
from games.hearing.contract import Heard

_OPPOSITES = {Sense.ACCUSE: Sense.DEFEND, Sense.URGE: Sense.DEFEND, Sense.DEFEND: Sense.ACCUSE}
_OTHER_TRAIL = {Sense.LEFT: Sense.STAYED, Sense.STAYED: Sense.LEFT}
_FOLLOWING = (Sense.TRACKED, Sense.FOLLOWED)
_EVEN_OF_NOBODY = (Sense.TWINNED, Sense.GAVE_HONEY)  # "I left honey" is a claim, though it names nobody
# To an accusation with the same words: "I am the Poacher", or a twin's "Bo is the other one"
_PREFERRED = (*TOPICS, Sense.CLAIM, Sense.PAIRED)
_ASKING = re.compile(r"(?: ,)?(?: @\w+)? \?")


class Finding(Struct, frozen=True):
    sense: Sense
    seat: int | None = None  # whom it is about
    role: Role | None = None  # the one that it claims by name


def seats(found: list[Finding], *senses: Sense) -> list[int]:
    return list(dict.fromkeys(each.seat for each in found if each.sense in senses and each.seat is not None))


def findings(line: str, language: Language, speaker: int | None) -> Iterator[Finding | Heard]:
    """A question comes ready as a `Heard`, since nothing else in the line changes it."""
    if language.has("JOKE", line):
        return
    guessing = language.has("GUESS", line) and not language.has("SURPRISE", line)
    line = tidy(language.rewrite(line))
    people = People(line, language, speaker)
    questions = Questions(line, language, people, speaker)
    read_to, asked_to, last = 0, 0, None
    is_twin = False
    followed: list[int] = []
    for found, match in _matches(line, language):
        if match.start() < max(read_to, asked_to) or (found is Sense.PAIRED and not is_twin):
            continue
        lead = _lead(line, match.start(), read_to, language)
        if found in TOPICS:
            if not language.has("IF|REPORT", lead) and (question := questions.asked(found, match, read_to)):
                asked_to = match.end()
                yield question
            continue
        if _is_supposed(match, language):
            continue
        if found is not Sense.URGE and _is_asked(found, match, guessing):
            if found in _OPPOSITES and (question := questions.doubted(match, read_to)):
                asked_to = match.end()
                yield question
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
        if sense is Sense.CLAIM:
            role = language.role_called(match["claimed"])
            is_twin = role is Role.TWINS
            yield Finding(sense, role=role)
            continue
        # In "Ann lies, I followed Bo and he left", he is Bo, whoever else was named.
        carries_on = sense in _OTHER_TRAIL and followed and not language.has("NAME|ME", match[0])
        meant = followed if carries_on else _subjects(sense, match, people)
        followed = meant if sense in _FOLLOWING else followed
        yield from (Finding(sense, seat) for seat in meant)
        if not meant and sense in _EVEN_OF_NOBODY:
            yield Finding(sense)


def _subjects(sense: Sense, match: re.Match[str], people: People) -> list[int]:
    for group in ("who", "one"):
        if words := match.groupdict().get(group):
            return people.meant_by(words, match.start(group))
    seat = None if sense in _EVEN_OF_NOBODY else people.spoken_of(match.start())
    return [] if seat is None else [seat]


def _matches(line: str, language: Language) -> list[tuple[Sense, re.Match[str]]]:
    """From left to right, and the longest first of those that start together."""
    found = [(sense, match) for sense, pattern in language.patterns for match in pattern.finditer(line)]
    return sorted(found, key=lambda each: (each[1].start(), -each[1].end(), each[0] not in _PREFERRED))


def _lead(line: str, at: int, read_to: int, language: Language) -> str:
    """The words of the clause that lead up to a pattern, back to an "I think" or the last thing understood."""
    start = bounds(line, at, CLAUSE_MARKS)[0]
    if line[start] == "," and language.ending("QUOTING", line[max(0, start - 30) : start - 1]):
        start = bounds(line, start, CLAUSE_MARKS)[0]  # Ann said: Bo is a bear
    lead = line[max(start, read_to) : at]
    afresh = [found.end() for found in language.find("AFRESH").finditer(f"{lead} ")]
    return lead[afresh[-1] :] if afresh else lead


def _is_supposed(match: re.Match[str], language: Language) -> bool:
    """An "if" reaches to the end of its sentence, and back over the statement that it follows."""
    line = match.string
    start = bounds(line, match.start(), SENTENCE_MARKS)[0]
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
    negated = language.has("NOT", match[0])
    if sense in _OTHER_TRAIL and not denial:
        return _OTHER_TRAIL[sense] if negated else sense
    return (sense, _OPPOSITES.get(sense), None)[bool(denial) + negated]
