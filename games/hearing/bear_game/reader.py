"""Turns a typed line into statements."""

import re
from collections.abc import Sequence

from games.hearing.bear_game.kinds import QUESTION, Topic
from games.hearing.contract import Heard
from games.rules.bear_game.record import Saying

_QUESTIONS = {Topic.WHY: r"\bwhy\b", Topic.SUSPECT: r"\bwho do you\b", Topic.ROLE: r"\bwhat are you\b"}


def hear(text: str, speaker: int | None, names: Sequence[str]) -> tuple[Heard, ...]:
    line = text.casefold().replace("'", "")
    accused, heard = [], []
    for seat, name in enumerate(names):
        if not name or seat == speaker:
            continue
        who = rf"(?<!\w){re.escape(name.casefold())}(?!\w)"
        if re.search(rf"{who} is (not a bear|human)|\bi trust {who}", line):
            heard.append(Heard(Saying.DEFEND, seat))
        elif re.search(rf"{who} is (a bear|the bear|sus)|\b(vote|its) {who}", line):
            accused.append(seat)
        elif re.search(who, line):
            heard += [Heard(QUESTION, seat, topic) for topic, asks in _QUESTIONS.items() if re.search(asks, line)][:1]
    if re.search(r"\b(im|i am) the guru\b", line):
        heard.append(Heard(Saying.CLAIM_GURU, accused.pop(0) if accused else None))
    if re.search(r"\b(im|i am) the healer\b", line):
        heard.append(Heard(Saying.CLAIM_HEALER))
    return (*heard, *(Heard(Saying.ACCUSE, seat) for seat in accused))
