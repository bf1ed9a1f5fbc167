"""What a question that was recognised asks, of whom, and about whom."""

import re

from games.hearing.bear_game.kinds import QUESTION
from games.hearing.bear_game.language import Language, Sense
from games.hearing.bear_game.line import CLAUSE_MARKS, SENTENCE_MARKS, bounds
from games.hearing.bear_game.people import People
from games.hearing.contract import Heard
from games.rules.bear_game.record import Topic

TOPICS = {
    Sense.ASK_WHY: Topic.WHY,
    Sense.ASK_SUSPECT: Topic.SUSPECT,
    Sense.ASK_ROLE: Topic.ROLE,
    Sense.ASK_OPINION: Topic.OPINION,
    Sense.ASK_BALLOT: Topic.BALLOT,
}
_LAST_NAME = re.compile(r"( @\w+) [,.?]")


class Questions:
    def __init__(self, line: str, language: Language, people: People, speaker: int | None) -> None:
        self._line, self._language, self._people, self._speaker = line, language, people, speaker

    def asked(self, sense: Sense, match: re.Match[str], read_to: int) -> Heard | None:
        if sense is Sense.ASK_OPINION:
            question = self._opinion(match, match["one"], match.start("one"))
        elif sense is Sense.ASK_WHY:
            question = self._why(match)
        else:
            topic = self._which_ballot(match) if sense is Sense.ASK_BALLOT else TOPICS[sense]
            question = Heard(QUESTION, self._addressee(match), topic) if topic else None
        if question is None:
            return None
        if question.target is not None:
            return None if question.target == self._speaker else question
        # With nobody addressed, the words alone are not enough: "I know who is the bear".
        has_mark = self._line[bounds(self._line, match.end(), SENTENCE_MARKS)[1]] == "?"
        return question if has_mark or self._opens_its_clause(match, read_to) else None

    def doubted(self, match: re.Match[str], read_to: int) -> Heard | None:
        """An accusation or a defence with a question mark asks for an opinion: "Ann is human?"."""
        who = match.groupdict().get("who")
        if not who or not self._opens_its_clause(match, read_to):
            return None
        return self._opinion(match, who, match.start("who"))

    def _opinion(self, match: re.Match[str], words: str, at: int) -> Heard | None:
        about = next(iter(self._people.meant_by(words, at)), None)
        if about is None or self._language.starts("YOU", words):
            return None
        return Heard(QUESTION, self._people.spoken_to(match.start(), besides=about), Topic.OPINION, about)

    def _why(self, match: re.Match[str]) -> Heard | None:
        who = match.groupdict().get("who")
        target = self._first_of(who, match) if who else self._people.spoken_to(match.start())
        clause = self._line[match.start() : bounds(self._line, match.end(), CLAUSE_MARKS)[1]]
        concerned = (
            self._first_of(found[0], match) if self._language.starts("NAME", found[0]) else self._speaker
            for found in self._language.find("NAME|SELF").finditer(clause)
        )
        about = next((seat for seat in concerned if seat != target), None)
        return None if target is None and about is None else Heard(QUESTION, target, Topic.WHY, about)

    def _which_ballot(self, match: re.Match[str]) -> Topic | None:
        start, end = bounds(self._line, match.start(), SENTENCE_MARKS)
        sentence = self._line[start:end]
        if self._language.has("EARLIER", sentence):
            return None
        return Topic.YESTERDAY if self._language.has("YESTERDAY", sentence) else Topic.BALLOT

    def _addressee(self, match: re.Match[str]) -> int | None:
        """In "who did you vote for Ann", Ann is asked, though she follows "for"."""
        who = match.groupdict().get("who")
        if not who and (name := _LAST_NAME.match(self._line, match.end())):
            who = name[1]
        return self._first_of(who, match) if who else self._people.spoken_to(match.start())

    def _first_of(self, words: str, match: re.Match[str]) -> int | None:
        return next(iter(self._people.meant_by(words, match.start())), None)

    def _opens_its_clause(self, match: re.Match[str], read_to: int) -> bool:
        start = max(bounds(self._line, match.start(), CLAUSE_MARKS)[0] + 1, read_to)
        return self._language.starts("NAME? PREFACE? PREFACE? PREFACE? $", f"{self._line[start : match.start()]} .")
