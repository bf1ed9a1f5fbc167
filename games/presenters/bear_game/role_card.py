"""What is written on a player's card. The page keeps it covered until its owner asks."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from msgspec import Struct

from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.words import Seats, about
from games.presenters.scene import Scene, sentence
from games.rules.bear_game.dart import DART
from games.rules.bear_game.role import Own
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.view import View


class RoleCard(Struct, frozen=True):
    seats: Seats
    seat: int
    own: Own
    mix: Mix
    aims_ahead: bool = False

    @property
    def art(self) -> str:
        return f"role-{self.own.role}"

    @property
    def title(self) -> str:
        return gettext("You are %(role)s") % {"role": WORDS[self.own.role].named}

    @property
    def goal(self) -> str:
        return gettext(WORDS[self.own.role].goal)

    @property
    def facts(self) -> list[SafeString]:
        own, words = self.own, WORDS[self.own.role]
        facts = words.facts(own, self.seat, self.seats, self.mix)
        # In a living room every face can be tapped, and only the card may say that one is not allowed.
        if words.night and own.move and own.tap and own.tap.target not in (None, *own.targets):
            return [sentence(gettext("That choice does not count. Tap someone else.")), *facts]
        return [self._aim(), *facts] if self.aims_ahead else facts

    def _aim(self) -> SafeString:
        if self.own.aim is None:
            return sentence(gettext("Your dart is not aimed, so it would be held."))
        return about(gettext("Your dart is aimed at %(name)s."), self.seats, name=self.own.aim)


def role_card(scene: Scene) -> RoleCard | None:
    view: View = scene.view
    aims_ahead = view.over_days and DART in view.actions
    return RoleCard(scene.seats, scene.viewer, view.own, view.mix, aims_ahead) if view.own else None
