from collections.abc import Callable, Iterator, Mapping
from typing import Any

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.bots.bear_game import easy_bot, hard_bot
from games.bots.contract import Level
from games.definitions.contract import Award, Contest, Economy, GameDefinition, League, Outcome, Pages, QuickPlay
from games.hearing.bear_game import LANGUAGES, hear
from games.odds.bear_game.estimates import BearGameOdds
from games.rules.bear_game import feats
from games.rules.bear_game.game import BearGame
from games.rules.bear_game.guesses import BearGuesses
from games.rules.bear_game.payouts import Payouts
from games.rules.bear_game.role import ROLES, Role
from games.rules.contract import Figures

_RULES = BearGame()
_FIGURES = ("points", "won", "best_streak")
_SHORT_TIMERS = {
    "choosing_seconds": 20,
    "discussion_seconds": 45,
    "vote_seconds": 20,
    "final_words_seconds": 10,
    "bears_seconds": 10,
    "healer_seconds": 7,
}


class _ByRole(Mapping[str, Any]):
    """Reads the registry at each use, as another app may add a role after this module is loaded."""

    def __init__(self, value_of: Callable[[Role], Any]) -> None:
        self.value_of = value_of

    def __getitem__(self, key: str) -> Any:
        return self.value_of(ROLES[key])

    def __iter__(self) -> Iterator[str]:
        return iter(ROLES)

    def __len__(self) -> int:
        return len(ROLES)


def _bluff(feat: Figures) -> str:
    lasted = ngettext("A bear who got through %(days)d vote.", "A bear who got through %(days)d votes.", feat["days"])
    if feat["posed"]:
        lasted += " " + gettext("Even posed as the Guru.")
    return lasted % feat


def _sharpness(feat: Figures) -> tuple[int, ...] | None:
    """Hits less misses, so that one lucky vote does not beat an evening of good ones."""
    misses = feat["votes"] - feat["hits"]
    return (feat["hits"] - misses, feat["hits"], -feat["followed"]) if feat["hits"] else None


def _votes(feat: Figures) -> str:
    wording = ngettext(
        "%(hits)d of %(votes)d votes was for a bear.", "%(hits)d of %(votes)d votes were for a bear.", feat["hits"]
    )
    return gettext("One vote, and it was for a bear.") if feat["votes"] == 1 else wording % feat


def _saves(feat: Figures) -> str:
    return ngettext("Saved %(saves)d life as the Healer.", "Saved %(saves)d lives as the Healer.", feat["saves"]) % feat


_AWARDS = {
    "bluff": Award(
        _("Best bluff"),
        "role-bear",
        feats.bluffs,
        merit=lambda feat: (feat["days"], feat["posed"], -feat["suspected"]) if feat["days"] else None,
        phrase=_bluff,
    ),
    "votes": Award(
        _("Sharpest votes"),
        "role-guru",
        feats.votes,
        merit=_sharpness,
        phrase=_votes,
        adds_up=True,
    ),
    "saves": Award(
        _("Lifesaver"), "role-healer", feats.saves, merit=lambda feat: (feat["saves"],), phrase=_saves, adds_up=True
    ),
}

DEFINITION = GameDefinition(
    position=2,
    rules=_RULES,
    bots={Level.EASY: easy_bot, Level.HARD: hard_bot},
    odds=BearGameOdds(),
    reader=hear,
    heard_languages=tuple(language.code for language in LANGUAGES),
    economy=Economy(Payouts, _RULES.payout),
    guessing=BearGuesses(),
    contest=Contest(least_seconds=60, is_lesson=lambda settings: settings.is_lesson),
    quick_play=QuickPlay(
        bots=6,
        settings=_SHORT_TIMERS,
        lessons=_ByRole(lambda role: {"learn_as": role.key}),
        form_path="games.forms.bear_game.lesson.LessonForm",
    ),
    call_settings={"prompts": False},
    presenter_path="games.presenters.bear_game.presenter.BearGamePresenter",
    form_path="games.forms.bear_game.settings.BearGameForm",
    pages=Pages(
        templates="bear_game",
        picture="fire",
        table_stylesheet="bundled/bear-game.css",
        stylesheet="css/bear-game/pages.css",
        main_feed="chat",
    ),
    leagues={
        "bear-game": League(_("The Bear Game"), _RULES.key, house_rules=False, figures=_FIGURES),
        "bear-game-house": League(_("The Bear Game: house rules"), _RULES.key, house_rules=True, figures=_FIGURES),
    },
    outcomes={
        "humans": Outcome("bear-sad", _("The humans won")),
        "bears": Outcome("bear-hungry", _("The bears won")),
        "draw": Outcome("bear-sleepy", _("It was a draw")),
    },
    awards=_AWARDS,
    roles=_ByRole(lambda role: _(role.title)),
)
