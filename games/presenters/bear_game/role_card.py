"""What is written on a player's card. The page keeps it covered until its owner asks."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from msgspec import Struct

from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.words import Seats
from games.presenters.scene import sentence
from games.rules.bear_game.role import Own
from games.rules.bear_game.settings import Mix


class RoleCard(Struct, frozen=True):
    seats: Seats
    seat: int
    own: Own
    mix: Mix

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
        return facts
