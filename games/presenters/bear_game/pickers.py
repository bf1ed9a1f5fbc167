"""A row of players to choose from, for ballots, statements and night moves."""

from collections.abc import Iterator
from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext
from msgspec import Struct

from games.presenters import engines
from games.presenters.bear_game.words import Seats
from games.rules.bear_game.dart import DART
from games.rules.bear_game.state import Tap
from games.rules.bear_game.view import View


class Choice(Struct, frozen=True):
    value: str
    number: str
    name: str
    avatar: str
    chosen: bool
    backers: tuple[str, ...]  # the avatars of the bears who point here
    main: bool


@lru_cache(maxsize=4096)
def _button(choice: Choice, language: str) -> SafeString:
    """A full table's panel has over a hundred of these, and a vote changes two."""
    return engines.render("bear_game/choice.jinja", {"choice": choice})


class Picker(Struct, frozen=True):
    """Cheap to build and compare, since that happens for every player at every move. `buttons` does the work."""

    kind: str
    title: str
    seats: Seats
    options: tuple[int, ...]
    chosen: tuple[int | None, ...] = ()  # None: nobody
    nobody: str = ""  # the label for choosing no player, if that is allowed
    pointing: tuple[Tap, ...] = ()
    for_seat: str = ""
    main: bool = False  # a page has one at most, and taps in the ring reach its buttons
    option: str = ""  # sent with every choice
    topics: tuple[tuple[str, str], ...] = ()  # the values and labels of an `option` to choose first

    @property
    def buttons(self) -> list[SafeString]:
        language = get_language()
        return [_button(choice, language) for choice in self._choices()]

    def _choices(self) -> Iterator[Choice]:
        for seat in self.options:
            player = self.seats[seat]
            yield self._choice(seat, player.shown_name, player.avatar)
        if self.nobody:
            yield self._choice(None, self.nobody, "")

    def _choice(self, seat: int | None, name: str, avatar: str) -> Choice:
        value, number = ("", "0") if seat is None else (str(seat), str(seat + 1))
        backers = tuple(self.seats[tap.seat].avatar for tap in self.pointing if tap.target == seat)
        return Choice(value, number, name, avatar, seat in self.chosen, backers, self.main)


class Sheet(Struct, frozen=True):
    """A button that opens a picker over the page."""

    id: str
    label: str
    picker: Picker
    value: str = ""  # what has been chosen so far
    buttons: tuple[tuple[str, str, str], ...] = ()  # further commands: each kind, label, and question to ask first


def ballot(view: View, seats: Seats, voter: int, title: str, for_seat: str = "") -> Picker:
    assert view.poll is not None
    options = tuple(seat for seat in view.poll.candidates or view.living if seat != voter)
    chosen = tuple(cast.target for cast in view.poll.ballots if cast.seat == voter)
    return Picker("vote", title, seats, options, chosen, for_seat=for_seat, main=not for_seat)


def dart(view: View, seats: Seats, title: str, for_seat: str = "") -> Picker:
    options = tuple(seat for seat in view.living if seat != view.aiming)
    return Picker(DART, title, seats, options, nobody=gettext("Hold the dart"), for_seat=for_seat, main=not for_seat)


def aim(view: View, seats: Seats) -> Picker:
    """Over days, the dart's target is named beforehand."""
    assert view.own is not None
    title = gettext("If you are voted out or killed, whom does your dart take along?")
    options = tuple(seat for seat in view.living if seat != view.viewer)
    return Picker(DART, title, seats, options, (view.own.aim,), gettext("Hold the dart"))
