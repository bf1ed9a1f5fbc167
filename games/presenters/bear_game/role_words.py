"""All that is said of a role, looked up by its key. Its picture is `art/role-KEY.svg`."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from msgspec import Struct

from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.words import Seats, about, holders, joined, name, names, role_name
from games.presenters.scene import sentence
from games.rules.bear_game.record import Statement
from games.rules.bear_game.role import ROLES, NightRole, Own
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.state import Finding, Night
from games.rules.bear_game.view import Secrets


class Cue(Struct, frozen=True):
    """What a person narrating says, with a note for their eyes only."""

    say: str = ""
    note: str = ""


class NightWords(Struct, frozen=True, kw_only=True):
    """For a role with a night move. Each is to be translated, and %(name)s is a player."""

    question: str  # "Whom do you protect?"
    question_about: str  # "Whom does %(name)s protect?"
    waiting: str  # "%(name)s protects", which the page ends with the choice
    does: str  # "The Healer protects %(name)s."
    does_nothing: str
    did: str  # "The Healer protected %(name)s."
    last: str  # "You last protected %(name)s."
    tip: str  # a lesson's advice on whom to choose
    findings: Mapping[str, tuple[str, str, str]] = {}  # by finding: as told to its finder, to ghosts, and as a sign
    signs: str = ""  # a person narrating explains those signs


class Button(Struct, frozen=True):
    """For a command of the role's own."""

    label: str
    question: str  # asked first
    entry: str  # the label on the narrator's console, around %(name)s


class RoleWords:
    """Texts are to be translated."""

    key: str
    phrase: str  # "the Healer", as it follows "I am"
    goal: str  # on its card: what to do, and how to win
    pitch: str  # the same of anyone, for the rules and the host
    night: NightWords | None = None
    buttons: Mapping[str, Button] = {}  # by kind of command
    claim_prompt = ""  # asks whom a claim names
    reports: Mapping[str | None, str] = {}  # what a claim says of %(name)s, by its finding
    finding_labels: Mapping[str, str] = {}
    shown = ""  # what follows from showing this card
    wins_alone = ""  # around %(name)s
    # A lesson's advice.
    lesson: type[Lesson] = Lesson
    day_tip = ""  # early in the game, while there is no case against anyone
    only_tip = ""  # by day, in place of the advice that helps a side
    prey_if_claimed = ""  # tells a bear to attack %(name)s, who claims this role
    prey_if_shown = ""
    is_bad_prey = False  # a bear should leave its claimant alone

    @property
    def named(self) -> str:
        return gettext(self.phrase)

    def facts(self, own: Own, seat: int, seats: Seats, mix: Mix) -> list[SafeString]:
        """What its card shows beside the goal."""
        if self.night is None:
            return []
        nights = list(zip(own.night_targets, own.findings, strict=True))
        if not self.night.findings:
            return [about(gettext(self.night.last), seats, name=last) for last, _ in nights[-1:] if last is not None]
        return [
            sentence(
                gettext("Night %(number)d: %(finding)s"),
                number=number,
                finding=about(gettext(self.night.findings[found][0]), seats, name=target),
            )
            for number, (target, found) in reversed(list(enumerate(nights, 1)))
            if target is not None and found
        ]

    def dealt(self, roles: Sequence[str], shown: Sequence[int], seats: Seats) -> list[SafeString]:
        """For those who see everything."""
        text = gettext("%(name)s is %(role)s.")
        return [sentence(text, name=name(seats, seat), role=self.named) for seat in holders(roles, self.key)]

    def was(self, seats: Seats, seat: int) -> SafeString:
        return sentence(gettext("%(name)s was %(role)s."), name=name(seats, seat), role=self.named)

    def choosing(self, secrets: Secrets, seats: Seats) -> Cue:
        text = gettext("The one I tap now is %(role)s. %(title)s, open your eyes and nod. Now close them.")
        return Cue(text % {"role": self.named, "title": role_name(self.key)}, tap(secrets, seats, self.key))

    def says(self, said: Statement, seats: Seats) -> SafeString:
        """A claim in its speaker's plainest words."""
        return joined(sentence(gettext("I am %(role)s."), role=self.named), *self.report(said, seats))

    def report(self, said: Statement, seats: Seats) -> list[SafeString]:
        return [] if said.target is None else [about(gettext(self.reports[said.finding]), seats, name=said.target)]

    def pinned(self, said: Statement, seats: Seats) -> SafeString:
        """A claim as the board remembers it."""
        text = gettext("%(speaker)s: “%(speech)s”")
        return sentence(text, speaker=name(seats, said.seat), speech=self.says(said, seats))

    def told(self, said: Statement, seats: Seats, roles: Sequence[str]) -> SafeString:
        """A claim in the story."""
        return self.pinned(said, seats)

    def holds(self, said: Statement, roles: Sequence[str], nights_before: Sequence[Night]) -> bool:
        """Whether a claim was true."""
        role = ROLES[self.key]
        if roles[said.seat] != self.key or said.target is None or not isinstance(role, NightRole):
            return roles[said.seat] == self.key
        nights = (night for night in nights_before if role.chosen(night, said.seat) == said.target)
        return any(said.finding is None or Finding(said.seat, said.finding) in night.findings for night in nights)


WORDS: dict[str, RoleWords] = {}
WordsT = TypeVar("WordsT", bound=type[RoleWords])


def speaks_for(role: str) -> Callable[[WordsT], WordsT]:
    def register(words: WordsT) -> WordsT:
        WORDS[role] = words()
        WORDS[role].key = role
        return words

    return register


def night_words(role: str) -> NightWords:
    words = WORDS[role].night
    assert words is not None
    return words


def tap(secrets: Secrets, seats: Seats, role: str) -> SafeString:
    return tap_on(seats, holders(secrets.roles, role))


def tap_on(seats: Seats, chosen: Sequence[int]) -> SafeString:
    return sentence(gettext("Tap %(names)s on the shoulder."), names=names(seats, chosen))


def point_at(seats: Seats, chosen: Sequence[int]) -> SafeString:
    return sentence(gettext("Point at %(names)s."), names=names(seats, chosen))
