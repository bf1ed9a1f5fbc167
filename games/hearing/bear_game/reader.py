"""Turns a typed line into statements."""

from collections.abc import Sequence

from games.hearing.bear_game.claims import claim_in
from games.hearing.bear_game.findings import Finding, findings, seats
from games.hearing.bear_game.kinds import Role
from games.hearing.bear_game.language import Sense
from games.hearing.bear_game.line import readings
from games.hearing.bear_game.unclear import unclear_question
from games.hearing.contract import MAX_LINE_LENGTH, Heard
from games.rules.bear_game.record import Saying


def hear(text: str, speaker: int | None, names: Sequence[str]) -> tuple[Heard, ...]:
    """A claim first, then accusations, defences and questions, each once. `names` has ghosts' too, by seat."""
    if len(text) > MAX_LINE_LENGTH or not (ways := list(readings(text, names, speaker))):
        return ()
    heard = (_statements(list(findings(line, language, speaker)), speaker) for language, line in ways)
    if understood := max(heard, key=_fullness):
        return understood
    unclear = [(question,) for language, line in ways if (question := unclear_question(line, language, speaker))]
    # One reading that is only small talk is enough to keep the bots quiet.
    return max(unclear, key=_fullness) if len(unclear) == len(ways) else ()


def _fullness(heard: tuple[Heard, ...]) -> tuple[int, int]:
    return len(heard), sum(part is not None for each in heard for part in (each.target, each.about, each.finding))


def _statements(everything: list[Finding | Heard], speaker: int | None) -> tuple[Heard, ...]:
    found = [each for each in everything if isinstance(each, Finding)]
    suspected, trusted = seats(found, Sense.ACCUSE, Sense.URGE, Sense.SHOWN), seats(found, Sense.DEFEND)
    # A line that says both of one player is not understood.
    accused = [seat for seat in suspected if seat not in trusted and seat != speaker]
    defended = [seat for seat in trusted if seat not in suspected]
    claim = claim_in(found, accused, speaker)
    if claim and claim.kind == Role.GURU.claim:
        accused = [seat for seat in accused if seat != claim.target]
    asked = dict.fromkeys(each for each in everything if isinstance(each, Heard))
    # "Why, Ann? Why me?" is one question.
    detailed = {(each.target, each.topic) for each in asked if each.about is not None}
    return (
        *([claim] if claim else ()),
        *(Heard(Saying.ACCUSE, seat) for seat in accused),
        *(Heard(Saying.DEFEND, seat) for seat in defended),
        *(each for each in asked if each.about is not None or (each.target, each.topic) not in detailed),
    )
