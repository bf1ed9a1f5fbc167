"""What a game's presenter is given, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext
from msgspec import Struct

from games.models import Member
from games.records.format import Entry
from games.rules.contract import Event, Result
from games.snapshots.types import Clock, OwnSeat, Seat

NO_NEWS = "no-news"  # the tone of a line that is never counted as unread


class Fragment(Struct, frozen=True):
    """A template and all it is rendered from. Equal fragments are rendered once, so keep the context small."""

    template: str
    context: dict[str, Any]


class Line(Struct, frozen=True):
    """A sentence in the game log."""

    html: SafeString
    tone: str = ""  # a CSS class
    talk: bool = False  # also shown in the chat: narration and one-tap statements
    announce: bool = False  # read out by screen readers and the shared screen
    is_speech: bool = False  # a player's own words


class Section(Struct, frozen=True):
    """A part of "Since you were here"."""

    heading: str
    lines: Sequence[str]
    is_news: bool = True  # False: it is shown only beside something that is
    covered: Fragment | None = None  # a secret, which shows once the heading is tapped


class Scene(Struct, frozen=True):
    """A match as one viewer may see it."""

    code: str  # empty in a replay
    viewer: int
    view: Any
    seats: tuple[Seat, ...]
    clock: Clock
    result: Result | None
    sees_everything: bool
    living_room: bool = False
    family: bool = False  # nobody can type
    screen: bool = False  # drawn for a shared screen
    paused: bool = False
    own_seat: OwnSeat | None = None  # when the viewer has a seat
    is_host: bool = False
    own_event: Event | None = None  # for a live panel: the latest public one whose `seat` is the viewer's


class Presenter(ABC):
    """Draws one game. It gets no state, so it cannot show what the viewer may not know."""

    @abstractmethod
    def stage(self, scene: Scene) -> Fragment:
        """The board, or the result once there is one. Shared: its viewer is PUBLIC, or NARRATOR to show everything."""

    @abstractmethod
    def panel(self, scene: Scene) -> Fragment:
        """One viewer's own knowledge and moves. In a replay it shows the knowledge alone."""

    @abstractmethod
    def lines(self, event: Event, seats: Sequence[Seat], variant: int) -> list[Line]:
        """The event in plain sentences. `variant` picks among wordings and never depends on a secret."""

    @abstractmethod
    def describe(self, settings: Any, players: int) -> list[str]:
        """The settings in short phrases, house rules first and by name."""

    def moments(self, events: Sequence[Event], seats: Sequence[Seat]) -> list[Fragment]:
        """Short animations of one command's public events. Their templates extend `table/moment.jinja`."""
        return []

    def understood(self, scene: Scene) -> Fragment | None:
        """In a game with a reader: what the viewer's latest typed line was taken to mean."""
        return None

    def unheard(self, scene: Scene) -> Fragment | None:
        """In a game with a reader: a hint for a viewer who could type, in a language that it does not know."""
        return None

    def catch_up(self, scene: Scene, missed: Sequence[Event]) -> list[Section]:
        """In a game over days: what to tell a viewer who has not seen these public events, which are the latest."""
        return []

    def story(self, match_id: str, view: Any, seats: Sequence[Seat], entries: Sequence[Entry]) -> Fragment | None:
        """A finished match told in pictures, from its log and its final view with everything shown."""
        return None

    def rules_context(self) -> dict[str, Any]:
        """What the game's rules page needs beside `game` and its default settings, `defaults`."""
        return {}


def isolated(name: str, seat: int | None = None) -> SafeString:
    """A name that cannot reorder the sentence around it, and that a browser will not translate."""
    return _isolated(name or gettext("Former player"), seat)


@lru_cache(4096, typed=True)
def _isolated(name: str, seat: int | None) -> SafeString:
    whose = "" if seat is None else format_html(' data-seat="{}"', seat)
    return format_html('<bdi translate="no"{}>{}</bdi>', whose, name)


def is_alone(seats: Sequence[Seat]) -> bool:
    """Whether one person has only bots for company, so that marking them would say nothing."""
    return sum(seat.kind != Member.Kind.BOT for seat in seats) == 1


def introduction(scene: Scene) -> SafeString:
    """For a seated viewer, whose name may have been chosen for them."""
    return sentence(gettext("You are %(name)s."), name=isolated(scene.seats[scene.viewer].shown_name))


def sentence(translated: str, **parts: object) -> SafeString:
    """Fill a translated sentence's placeholders, escaping whatever is not already HTML."""
    filled = {key: part if isinstance(part, SafeString | int) else escape(part) for key, part in parts.items()}
    return mark_safe(escape(translated) % filled)
