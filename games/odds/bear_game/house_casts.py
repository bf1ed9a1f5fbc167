"""The games that bots must play to give house rules their odds, where none are stored."""

from hashlib import sha256

import msgspec

from games.odds.bear_game import results
from games.odds.bear_game.trial import BearGameTrial
from games.odds.contract import Experiment
from games.rules.bear_game.mixes import departs_from_classic, mixes_for
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.settings import Settings


def experiment(settings: Settings, players: int) -> Experiment | None:
    """Under Surprise each game draws its own cast, which gives the mean over them. The stored games were live."""
    mixes = mixes_for(settings, players)
    is_known = not departs_from_classic(settings) or all(mix in results.stored() for mix in mixes)
    if is_known and not settings.is_over_days:
        return None
    pace = [settings.pace] if settings.is_over_days else []
    return Experiment(
        key=sha256(msgspec.json.encode([results.edition(), mixes, *pace])).hexdigest(),
        trial=BearGameTrial(_cast_alone(settings), players, "smart", "smart"),
        needs_apps=any(not type(ROLES[key]).__module__.startswith("games.") for mix in mixes for key in mix.roles),
    )


def _cast_alone(settings: Settings) -> Settings:
    """With no learner and no narrator, whom a table of bots would wait for."""
    learnt = (settings.learn_as,) if settings.is_lesson and ROLES[settings.learn_as].is_house else ()
    return Settings(
        bears=settings.bears,
        guru=settings.guru,
        healer=settings.healer,
        guru_knows=settings.guru_knows,
        third_night=settings.third_night,
        deck=settings.deck,
        roles=settings.roles + learnt,
        roles_shown=settings.roles_shown,
        secret_ballots=settings.secret_ballots,
        pace=settings.pace,
    )
