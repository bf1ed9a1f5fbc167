"""Tells a question that was not understood, which deserves a reply, from small talk, which does not."""

from games.hearing.bear_game.kinds import QUESTION
from games.hearing.bear_game.language import Language
from games.hearing.bear_game.line import tidy
from games.hearing.bear_game.people import People
from games.hearing.contract import Heard
from games.rules.bear_game.record import Topic


def unclear_question(line: str, language: Language, speaker: int | None) -> Heard | None:
    """For a line in which nothing else was heard."""
    if language.has("JOKE", line):
        return None
    # Openings are looked for before the rewrites, which would make a question of "idk what is going on".
    opens = language.has("^^ HAIL? COMMA? NAME? COMMA? INQUIRING", line)
    rewritten = tidy(language.rewrite(line))
    rest = language.find("CHATTER").sub(" .", rewritten)
    if not language.has("!NAME ANY" if opens else "!NAME ANY COMMA? NAME? COMMA? NAME? ASKING", rest):
        return None
    return Heard(QUESTION, People(rewritten, language, speaker).only_one_called(), Topic.UNCLEAR)
