"""Tells "vote will" from "the vote will be close": whether a word that is also a player's name is used as the name.

Each language has rules, of which the first that fits decides. A rule gives what the words before end with, and what
the rest starts with, from the word in question on. Both are in the notation of `games.hearing.patterns`, and are
tried on a line without its fillers.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto

from games.hearing.bear_game.english import ENGLISH
from games.hearing.bear_game.language import Language
from games.hearing.bear_game.spanish import SPANISH


class Use(Enum):
    NAME = auto()
    WORD = auto()
    WORD_UNLESS_CAPITAL = auto()
    WORD_UNLESS_OWN = auto()  # "Ranger here" only introduces a speaker called Ranger
    EITHER = auto()  # an exception to the rules below it


class Usage:
    def __init__(self, language: Language, classes: Mapping[str, str], rules: Sequence[tuple[Use, str, str]]) -> None:
        # A copy, so that these classes' words do not join the vocabulary, which is never a mistyped name.
        self._language = replace(language, classes={**language.classes, **classes})
        self._rules = rules

    def is_name(self, before: str, word: str, after: str, *, capital: bool, own: bool) -> bool | None:
        """None if no rule tells."""
        language, fillers = self._language, self._language.find("FILLER")
        before, rest = fillers.sub("", f"{before} ")[:-1], f" {word}{fillers.sub('', f'{after} ')}"
        for use, ending, start in self._rules:
            if (use is Use.WORD_UNLESS_CAPITAL and capital) or (use is Use.WORD_UNLESS_OWN and own):
                continue
            if language.starts(start, rest) and (not ending or language.ending(ending, before)):
                return None if use is Use.EITHER else use is Use.NAME
        return None


_ENGLISH = Usage(
    ENGLISH,
    classes={
        "MODAL": "will, may, can, might",
        "VERB": "mark, bill, grant, sue, rob, pat, chase, chuck, nick, drew, carry, skip",
        "DETERMINER": "a, the, my, your, his, our, their, some, any, every, another, this",
        "ADJECTIVE": "free, good, bad, last, only, best, real, modern, pure, false, big, little, whole, own, high",
        "BALLOT": "vote, votes, voting",
        "TAKING": "OUST, CHOOSE, it LINK, trust, believe, suspect, doubt, back",
        "INFLECTED": """
            !-ss|-eed|need|focus|bring|apply|reply|rely -s|-ed|-ing|-ly
            said|did|had|ate|went|got|told|kept|made|took|gave|knew|saw|spoke|wrote|came|began|thought|left|chose
        """,
        # What can come after a name, as a bare verb or a noun cannot
        "FOLLOWING": """
            $, NAME, IS, BEAR, SUS, HUMAN, YOU|THEM|ME|DETERMINER, QUERY, IF, OUST NAME|THEM, NOT NAME, AND, OR, are
            INFLECTED, also|right|alone|would|o_you_t
            we|it|that|there|lets|everyone|everybody|nobody|no, but|because|since|so|though|or|as|before|until
            for|from|with|to|at|in|on|by|over|out|off|too|next|first|here|tonight|tomorrow|now|100|1
            trust|believe me, come on, stop|quit -ing, explain $|yourself|your|why, look at
            sorry|lol|lmao|haha|cmon|rn|asap|yall|ez|ig|jk
        """,
    },
    rules=(
        (Use.WORD, "a|the|my|your|our|real|true|fake|other, my role is, NAME is, i claim, we|NAME|i are", "ROLE"),
        (Use.WORD_UNLESS_OWN, "i am, are you", "ROLE"),
        (Use.WORD_UNLESS_OWN, "^", "ROLE here|speaking"),
        (Use.NAME, "^", "ROLE here|speaking"),
        (Use.NAME, "i am", "ROLE"),
        (Use.EITHER, "the", "!BEAR|HUMAN ANY is A? bear|lying $"),
        (Use.WORD, "i|we|they", "MODAL|VERB|hope"),
        (Use.WORD, "", "MODAL NOT? be|have, MODAL you $, may|might as $|OUST|CHOOSE|be, mark my word|words"),
        (Use.WORD_UNLESS_CAPITAL, "DETERMINER ADJECTIVE?, free|good|modern|pure|false", "ANY"),
        (Use.NAME, "", "MODAL|VERB|hope also? NOT? IS|MODAL, MODAL INFLECTED"),
        (Use.NAME, "^", "MODAL|hope THINK, MODAL|hope you are? BEAR|SUS"),
        (Use.NAME, "TAKING", "hope it is NAME|THEM"),
        (Use.NAME, "why|who|what|how|^ did|does|would|is|has|was", "MODAL|hope"),
        (Use.NAME, "are|is you", "MODAL $"),
        (Use.WORD_UNLESS_CAPITAL, "you|he|she|it|that|who|what|there|NAME, DETERMINER BALLOT", "MODAL"),
        (Use.WORD_UNLESS_CAPITAL, "^", "MODAL i|we|it|he|she|they|you !are|NOT|BEAR|SUS, hope THEM|YOU|ME"),
        (Use.WORD_UNLESS_CAPITAL, "", "MODAL !FOLLOWING !NOT_FOLLOWING, VERB me|us|him|her|them"),
        (Use.WORD_UNLESS_CAPITAL, "", "hope it|we|they|you|this|that|the|nobody|everyone|NAME"),
        (Use.WORD_UNLESS_CAPITAL, "AND|OR", "MODAL DETERMINER|OUST, hope for"),
        (Use.WORD_UNLESS_CAPITAL, "have|lose|lost|theres no?, there is no?", "ANY $"),
        (Use.WORD_UNLESS_CAPITAL, "TAKING", "ANY !FOLLOWING"),
        (Use.NAME, "", "MODAL|hope"),
    ),
)

_SPANISH = Usage(
    SPANISH,
    classes={
        "DETERMINER": """
            un, el, la, los, las, mi, su, nuestro|nuestra|vuestro|vuestra, este, ese|esa, otro, cada, algun|alguna
            mucho|mucha|poco|poca|tanto|tanta|menudo|menuda|vaya|puro|pura
            hace|hay|haya|sin|color|tengo|quiero|queremos
        """,
        "QUALITY": """
            de, verde|roja|rojo|oscuro|mental|interior|solar|comido|segura|mentira, mio|mia|tuyo|tuya|suyo|suya
            lo que, la cosa
        """,
    },
    rules=(
        (Use.WORD, "el|la|un|mi|los|las|verdadero|verdadera|falso|falsa|somos, mi rol|papel es", "ROLE"),
        (Use.WORD_UNLESS_OWN, "soy|aqui|como", "ROLE"),
        (Use.NAME, "soy|aqui", "ROLE"),
        (Use.EITHER, "el|la", "!BEAR|HUMAN ANY es_A_oso_$|miente"),
        (Use.EITHER, "para|a mi, confio|confien|confiad|confia|confies|creo en", "ANY"),
        (Use.WORD_UNLESS_CAPITAL, "DETERMINER, para que sea", "ANY"),
        (Use.WORD_UNLESS_CAPITAL, "^ que", "ANY $"),
        (Use.WORD_UNLESS_CAPITAL, "en", "paz"),
        (Use.WORD_UNLESS_CAPITAL, "BE", "ANY QUALITY"),
        (Use.WORD_UNLESS_CAPITAL, "no es|seria|parece", "justo|justa"),
        (Use.NAME, "", "paz"),
    ),
)

USAGES = {ENGLISH: _ENGLISH, SPANISH: _SPANISH}
