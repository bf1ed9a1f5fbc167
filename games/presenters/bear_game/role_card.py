"""What is written on a player's card. The page keeps it covered until its owner asks."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_noop, ngettext
from msgspec import Struct

from games.presenters.bear_game import narration
from games.presenters.bear_game.words import Seats, about, holders, names
from games.presenters.scene import sentence
from games.rules.bear_game.record import Role
from games.rules.bear_game.view import Own, Secrets

TEXTS = {
    Role.BEAR: (
        gettext_noop("You are a bear"),
        gettext_noop("Pass for human by day, and pick a victim by night. You win when only one human is left."),
    ),
    Role.GURU: (
        gettext_noop("You are the Guru"),
        gettext_noop("Steer the vote with what you know. Speak up too early, and the bears will come for you."),
    ),
    Role.HEALER: (
        gettext_noop("You are the Healer"),
        gettext_noop("Each night, protect one player from the bears. It may be yourself."),
    ),
    Role.HUMAN: (
        gettext_noop("You are a human"),
        gettext_noop("Watch who backs whom, and vote the bears out. You win when no bear is left."),
    ),
}


class RoleCard(Struct, frozen=True):
    seats: Seats
    seat: int
    own: Own

    @property
    def art(self) -> str:
        return f"role-{self.own.role}"

    @property
    def title(self) -> str:
        return gettext(TEXTS[self.own.role][0])

    @property
    def goal(self) -> str:
        return gettext(TEXTS[self.own.role][1])

    @property
    def facts(self) -> list[SafeString]:
        own, seats = self.own, self.seats
        if own.role is Role.BEAR:
            return [self._pack(), *(narration.pointing(seats, tap.seat, tap.target) for tap in own.pointing)]
        if own.role is Role.GURU:
            return self._visions()
        if own.role is Role.HEALER and own.night_targets and (last := own.night_targets[-1]) is not None:
            return [about(gettext("You last protected %(name)s."), seats, name=last)]
        return []

    def _pack(self) -> SafeString:
        others = [bear for bear in self.own.known_bears if bear != self.seat]
        if not others:
            return sentence(gettext("You are the only bear."))
        text = ngettext("The other bear is %(names)s.", "The other bears are %(names)s.", len(others))
        return sentence(text, names=names(self.seats, others))

    def _visions(self) -> list[SafeString]:
        own = self.own
        first = [bear for bear in own.known_bears if bear != own.third_night_bear]
        text = ngettext("%(names)s is a bear.", "%(names)s are bears.", len(first))
        visions = [sentence(text, names=names(self.seats, first))]
        if own.third_night_bear is not None:
            text = gettext("The third night showed you that %(name)s is a bear too.")
            visions.append(about(text, self.seats, name=own.third_night_bear))
        elif own.third_night_told:
            visions.append(sentence(gettext("The third night showed you that there is no other living bear.")))
        return visions


def card_of(seats: Seats, seat: int, secrets: Secrets) -> RoleCard:
    """A player's card as the narrator can show it to them."""
    role = secrets.roles[seat]
    if role is Role.GURU:
        told, extra = secrets.third_night_told, secrets.third_night_bear
        return RoleCard(seats, seat, Own(role, secrets.shown, third_night_told=told, third_night_bear=extra))
    return RoleCard(seats, seat, Own(role, holders(secrets.roles, Role.BEAR) if role is Role.BEAR else ()))
