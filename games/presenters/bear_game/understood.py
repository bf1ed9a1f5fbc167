"""What a typed line was taken to mean, shown to its author beside the way to take it back."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.models import Member
from games.presenters.bear_game.catalogue import wording
from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.words import Seats, joined, name, names
from games.presenters.scene import Fragment, Scene, sentence
from games.rules.bear_game.hearing import contents
from games.rules.bear_game.record import Saying, Statement, Topic, is_statement
from games.rules.bear_game.view import View
from games.rules.contract import Understood


def question_key(topic: str, about: int | None) -> str:
    return "ask.why.about" if topic == Topic.WHY and about is not None else f"ask.{topic}"


def phrases(seats: Seats, speaker: int, understood: Iterable[Sequence[Any]]) -> SafeString:
    """One question to several players is told once."""
    told = []
    for (saying, about, finding), run in groupby((Understood(*each) for each in understood), itemgetter(0, 2, 3)):
        targets = [each.target for each in run]
        if saying in tuple(Topic):
            asked = names(seats, (target for target in targets if target is not None))
            told.append(
                wording(question_key(saying, about), 0, name=asked, about="" if about is None else name(seats, about))
            )
        else:
            told += [_statement(Statement(0, speaker, saying, target, finding=finding), seats) for target in targets]
    return sentence(gettext("“%(speech)s”"), speech=joined(*told))


def _statement(said: Statement, seats: Seats) -> SafeString:
    if said.role:
        return WORDS[said.role].says(said, seats)
    assert said.target is not None
    if said.target == said.seat:
        return sentence(gettext("I am no bear!"))
    text = gettext("%(name)s is a bear.") if said.kind == Saying.ACCUSE else gettext("%(name)s is no bear.")
    return sentence(text, name=name(seats, said.target))


def understood(scene: Scene) -> Fragment | None:
    view: View = scene.view
    if view.typed is None:
        return None
    context = {
        "code": scene.code,
        "step": str(view.step),
        "line": str(view.typed.number),
        "what": phrases(scene.seats, scene.viewer, contents(view.typed)),
        "paused": scene.paused,
    }
    return Fragment("bear_game/understood.jinja", context)


def unheard(scene: Scene) -> Fragment | None:
    has_bots = any(seat.kind == Member.Kind.BOT for seat in scene.seats)
    if not (has_bots and any(map(is_statement, scene.view.actions))):
        return None
    text = gettext("Bots read only English and Spanish. Use “Say…”.")
    return Fragment("table/hint.jinja", {"name": "unheard", "text": text})
