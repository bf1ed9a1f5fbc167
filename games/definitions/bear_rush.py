from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.bots.bear_rush import easy_bot, hard_bot
from games.bots.contract import Level
from games.definitions.contract import Award, Contest, Economy, GameDefinition, League, Outcome, Pages, QuickPlay, Score
from games.odds.bear_rush.estimates import BearRushOdds
from games.rules.bear_rush import feats
from games.rules.bear_rush.calls import Calls
from games.rules.bear_rush.game import BearRush
from games.rules.bear_rush.payouts import Payouts
from games.rules.bear_rush.settings import Preset, Settings
from games.rules.contract import Figures

_RULES = BearRush()
_FIGURES = ("won", "best_score", "best_streak")


def _has_rivals(settings: Settings, seats: int, people: int) -> bool:
    """House rules can make a win nearly sure: Fair chase needs another racer, and one's own rules another person."""
    return not _RULES.house_rules(settings) or (people if settings.preset == Preset.CUSTOM else seats) > 1


def _escape(feat: Figures) -> str:
    wording = ngettext(
        "The bear fell %(squares)d square short, in round %(round)d.",
        "The bear fell %(squares)d squares short, in round %(round)d.",
        feat["squares"],
    )
    return wording % feat


_AWARDS = {
    "escape": Award(
        _("Narrowest escape"),
        "bear-charging",
        feats.escapes,
        merit=lambda feat: (-feat["squares"], feat["round"]),
        phrase=_escape,
    ),
    "leap": Award(
        _("Longest leap"),
        "card-super_impulsion",
        feats.leaps,
        merit=lambda feat: (feat["squares"], feat["round"]),
        phrase=lambda feat: gettext("%(squares)d squares with one card, in round %(round)d.") % feat,
    ),
}

DEFINITION = GameDefinition(
    position=1,
    rules=_RULES,
    bots={Level.EASY: easy_bot, Level.HARD: hard_bot},
    odds=BearRushOdds(),
    economy=Economy(Payouts, _RULES.payout, _RULES.spends_die, _RULES.dice_chosen, _RULES.dice_spent),
    guessing=Calls(),
    contest=Contest(has_rivals=_has_rivals),
    quick_play=QuickPlay(bots=3, first_settings={"turn_seconds": None, "round_seconds": None}),
    presenter_path="games.presenters.bear_rush.presenter.BearRushPresenter",
    form_path="games.forms.bear_rush.BearRushForm",
    pages=Pages(
        templates="bear_rush",
        picture="die-5",
        table_stylesheet="bundled/bear-rush.css",
        stylesheet="bundled/bear-rush-pages.css",
    ),
    leagues={
        "classic": League(_("Bear Rush: Classic"), _RULES.key, house_rules=False, figures=_FIGURES),
        "house-rules": League(_("Bear Rush: house rules"), _RULES.key, house_rules=True, figures=_FIGURES),
        "stampede": League(
            _("Bear Rush: Stampede"), _RULES.key, house_rules=True, figures=("won", "best_streak"), variant="stampede"
        ),
    },
    outcomes={
        "escaped": Outcome("flag", _("%(name)s escaped")),
        "eaten": Outcome("bear-eating", _("The bear ate everyone")),
    },
    awards=_AWARDS,
    score=Score(_("Furthest square"), _("Square %(score)s")),
)
