"""Everything that the site needs to know of one game. It can be imported without Django's settings."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.utils.module_loading import import_string
from django.utils.translation import gettext
from msgspec import Struct

from games.bots.contract import Bot, Level
from games.hearing.contract import Reader
from games.odds.contract import OddsModel
from games.rules.contract import AnyGame, Command, Event, Figures
from games.rules.guessing import AnyGuessing

Text = Any  # from gettext_lazy


class League(Struct, frozen=True):
    """Matches whose records may be compared."""

    title: Text
    game: str
    house_rules: bool
    figures: tuple[str, ...]  # its leaderboards: any of "points", "won", "best_score" and "best_streak"
    variant: str = ""  # see Game.variant


class Outcome(Struct, frozen=True):
    picture: str  # a name in static/art/
    headline: Text  # may hold the winner's %(name)s


class Score(Struct, frozen=True):
    """What a game calls `Standing.score`."""

    title: Text
    phrase: Text  # around %(score)s


class Award(Struct, frozen=True):
    """Given at the end of an evening, for the best feat of its kind."""

    title: Text
    picture: str  # a name in static/art/
    feats: Callable[[Any, Sequence[Event]], Iterable[tuple[int, Figures]]]  # by seat, from a final state and its log
    merit: Callable[[Figures], tuple[int, ...] | None]  # the greatest wins; None deserves nothing
    phrase: Callable[[Figures], str]
    adds_up: bool = False  # a player's feats are summed over the evening, rather than each judged alone


class Economy(Struct, frozen=True):
    """A game's dealings with its players' wallets."""

    payouts: type[Struct]  # the figures, each with a default; staff can set those that StoreTerms has a column for
    payout: Callable[[Any, int, Any], int]  # the honey for a final state, a seat and those figures
    uses_item: Callable[[Command], bool] | None = None  # whether a command's move takes one of the store's items
    items_chosen: Callable[[Any], Sequence[int]] = lambda state: ()  # the seats whose item waits for its move
    items_spent: Callable[[Sequence[Event]], Sequence[int]] = lambda events: ()  # the seats whose move was made

    @property
    def has_item(self) -> bool:
        return self.uses_item is not None


class Contest(Struct, frozen=True):
    """What a match needs to count. Any other is practice: it pays nothing, and is in no totals or ratings."""

    least_seconds: int = 0  # among two or more people, who might be one person in several windows
    has_rivals: Callable[[Any, int, int], bool] = lambda settings, seats, people: True
    is_lesson: Callable[[Any], bool] = lambda settings: False


class QuickPlay(Struct, frozen=True):
    """The table that one click on the home page starts."""

    bots: int
    settings: Mapping[str, Any] = {}
    first_settings: Mapping[str, Any] = {}  # on top, for someone who has yet to finish a match of the game
    lessons: Mapping[str, Mapping[str, Any]] = {}  # more settings, by the names that its template `learn` offers
    form_path: str = "games.forms.quick_play.QuickPlayForm"  # or a subclass, with more that a player may choose


class Pages(Struct, frozen=True):
    templates: str  # a folder with the templates that docs/developing.md lists
    picture: str  # on the button that hosts the game
    table_stylesheet: str  # for its table and replays
    stylesheet: str  # for its cards on the home and rules pages, and its stories
    main_feed: str = "log"  # the one that a phone shows first: "log" or "chat"

    def template(self, name: str) -> str:
        return f"{self.templates}/{name}.html"


@dataclass(frozen=True, kw_only=True)
class GameDefinition:
    position: int = 100  # games are listed from the lowest
    rules: AnyGame  # for new matches
    earlier_rules: tuple[AnyGame, ...] = ()  # every released version before them
    bots: Mapping[Level, Bot]
    odds: OddsModel
    economy: Economy
    quick_play: QuickPlay
    contest: Contest = field(default_factory=Contest)
    guessing: AnyGuessing | None = None  # what those who are out, and spectators, play meanwhile
    # Dotted paths, since these two need Django to be set up, and their modules import this one.
    presenter_path: str  # of a presenters.scene.Presenter
    form_path: str  # of a forms.settings.SettingsForm
    pages: Pages
    leagues: Mapping[str, League]  # by their name in the leaderboards' address
    outcomes: Mapping[str, Outcome]  # for each `Result.outcome`
    roles: Mapping[str, Text] = field(default_factory=dict)
    score: Score | None = None
    call_settings: Mapping[str, Any] = field(default_factory=dict)  # overrule the table's own while it is on a call
    awards: Mapping[str, Award] = field(default_factory=dict)  # past evenings store these keys
    reader: Reader | None = None  # turns a line of chat into statements
    heard_languages: tuple[str, ...] = ()  # the reader's, by their codes

    @property
    def key(self) -> str:
        return self.rules.key

    @property
    def title(self) -> str:
        return gettext(self.rules.title)

    @cached_property
    def versions(self) -> dict[int, AnyGame]:
        return {rules.version: rules for rules in (*self.earlier_rules, self.rules)}

    @cached_property
    def presenter(self) -> Any:
        return import_string(self.presenter_path)()

    @cached_property
    def form(self) -> Any:
        return import_string(self.form_path)

    @cached_property
    def quick_play_form(self) -> Any:
        return import_string(self.quick_play.form_path)
