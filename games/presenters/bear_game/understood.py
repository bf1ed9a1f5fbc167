"""What a typed line was taken to mean, shown to its author beside the way to take it back."""

from collections.abc import Iterable

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.words import Seats, name
from games.presenters.scene import Fragment, Scene, sentence
from games.rules.bear_game.hearing import contents
from games.rules.bear_game.record import Saying, Topic
from games.rules.bear_game.view import View
from games.rules.contract import Understood

ABOUT_A_SEAT: dict[str, str] = {
    Saying.ACCUSE: _("%(name)s is a bear."),
    Saying.DEFEND: _("%(name)s is no bear."),
    Saying.CLAIM_GURU: _("I am the Guru, and %(name)s is a bear."),
    Saying.CLAIM_HEALER: _("I am the Healer, and I protected %(name)s."),
    Topic.WHY: _("Why, %(name)s?"),
    Topic.SUSPECT: _("Whom do you suspect, %(name)s?"),
    Topic.ROLE: _("What are you, %(name)s?"),
}
ABOUT_ONESELF: dict[str, str] = {
    Saying.DEFEND: _("I am no bear!"),
    Saying.CLAIM_HEALER: _("I am the Healer, and I protected myself."),
}
ABOUT_NOBODY: dict[str, str] = {Saying.CLAIM_GURU: _("I am the Guru."), Saying.CLAIM_HEALER: _("I am the Healer.")}


def phrases(seats: Seats, speaker: int, understood: Iterable[Understood]) -> SafeString:
    def phrase(saying: str, target: int | None) -> SafeString:
        if target is None:
            return sentence(gettext(ABOUT_NOBODY[saying]))
        texts = ABOUT_ONESELF if target == speaker else ABOUT_A_SEAT
        return sentence(gettext(texts[saying]), name=name(seats, target))

    return sentence(gettext("“%(speech)s”"), speech=SafeString(" ".join(phrase(*each) for each in understood)))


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
