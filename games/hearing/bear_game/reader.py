"""Turns a typed line into statements."""

from collections.abc import Sequence

from games.hearing.bear_game.findings import Finding, findings
from games.hearing.bear_game.kinds import QUESTION, Topic
from games.hearing.bear_game.language import Sense
from games.hearing.bear_game.line import readings
from games.hearing.contract import MAX_LINE_LENGTH, Heard
from games.rules.bear_game.record import Saying

_TOPICS = {Sense.ASK_WHY: Topic.WHY, Sense.ASK_SUSPECT: Topic.SUSPECT, Sense.ASK_ROLE: Topic.ROLE}


def hear(text: str, speaker: int | None, names: Sequence[str]) -> tuple[Heard, ...]:
    """Claims first, then accusations, defences and questions, each once. `names` has ghosts' too, by seat."""
    if len(text) > MAX_LINE_LENGTH:
        return ()
    heard = (_statements(list(findings(line, language, speaker)), speaker) for language, line in readings(text, names))
    return max(heard, key=len)


def _statements(found: list[Finding], speaker: int | None) -> tuple[Heard, ...]:
    def seats(*senses: Sense) -> list[int | None]:
        return list(dict.fromkeys(seat for sense, seat in found if sense in senses))

    suspected, trusted = seats(Sense.ACCUSE, Sense.URGE, Sense.SHOWN), seats(Sense.DEFEND)
    # A line that says both of one player is not understood.
    accused = [seat for seat in suspected if seat not in trusted and seat != speaker]
    defended = [seat for seat in trusted if seat not in suspected]
    claims = []
    seen = [seat for seat in seats(Sense.SHOWN, Sense.CHECKED) if seat in accused]
    if seen or seats(Sense.GURU):
        named = [seat for seat in seats(Sense.SEEN) if seat not in trusted and seat != speaker]
        bear = next(iter(seen or named or accused), None)
        accused = [seat for seat in accused if seat != bear]
        claims.append(Heard(Saying.CLAIM_GURU, bear))
    if seats(Sense.HEALER, Sense.PROTECTED):
        claims.append(Heard(Saying.CLAIM_HEALER, next(iter(seats(Sense.PROTECTED, Sense.SAVED)), None)))
    asked = dict.fromkeys((seat, _TOPICS[sense]) for sense, seat in found if sense in _TOPICS and seat != speaker)
    return (
        *(claims if len(claims) == 1 else ()),
        *(Heard(Saying.ACCUSE, seat) for seat in accused),
        *(Heard(Saying.DEFEND, seat) for seat in defended),
        *(Heard(QUESTION, seat, topic) for seat, topic in asked),
    )
