from collections.abc import Sequence
from itertools import groupby
from typing import Any

from django.utils.translation import gettext, ngettext
from msgspec.structs import replace

from games.presenters import over_days
from games.presenters.bear_game import casts, moments, narration, words
from games.presenters.bear_game.catch_up import catch_up
from games.presenters.bear_game.panel import panel
from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.stage import stage
from games.presenters.bear_game.story import story
from games.presenters.bear_game.understood import understood, unheard
from games.presenters.scene import Fragment, Line, Presenter, Scene, Section
from games.records.format import Entry
from games.rules.bear_game.mixes import deals, departs_from_classic, mix_for
from games.rules.bear_game.pacing import DART_SECONDS
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.settings import MAX_PLAYERS, MIN_PLAYERS, Settings
from games.rules.bear_game.view import View
from games.rules.contract import Event
from games.snapshots.types import Seat


class BearGamePresenter(Presenter):
    def stage(self, scene: Scene) -> Fragment:
        return stage(scene)

    def panel(self, scene: Scene) -> Fragment:
        return panel(scene)

    def understood(self, scene: Scene) -> Fragment | None:
        return understood(scene)

    def unheard(self, scene: Scene) -> Fragment | None:
        return unheard(scene)

    def lines(self, event: Event, seats: Sequence[Seat], variant: int) -> list[Line]:
        return narration.lines(event, seats, variant)

    def moments(self, events: Sequence[Event], seats: Sequence[Seat]) -> list[Fragment]:
        return moments.moments(events, seats)

    def catch_up(self, scene: Scene, missed: Sequence[Event]) -> list[Section]:
        return catch_up(scene, missed)

    def describe(self, settings: Settings, players: int) -> list[str]:
        roles = _roles(settings, max(players, MIN_PLAYERS))
        if settings.is_lesson:
            return [*_house_rules(settings, players), gettext("Learn by playing"), *roles, gettext("No timers")]
        if settings.is_over_days:
            return [*over_days.described(settings.dusk), *_house_rules(settings, players), *roles]
        return [*_house_rules(settings, players), *roles, *_pace(settings)]

    def story(self, match_id: str, view: View, seats: Sequence[Seat], entries: Sequence[Entry]) -> Fragment:
        return story(match_id, view, seats, entries)

    def rules_context(self) -> dict[str, Any]:
        return {
            "casts": _default_casts(),
            "roles": _cards(house=False),
            "house_roles": _cards(house=True),
            "decks": [_deck(key) for key in casts.DECKS],
            "dart_seconds": DART_SECONDS,
        }


def _cards(*, house: bool) -> list[tuple[str, str, str]]:
    keys = sorted((key for key, role in ROLES.items() if role.is_house == house), key=words.role_order)
    return [(f"role-{key}", words.name_in_cast(key), gettext(WORDS[key].pitch)) for key in keys]


def _deck(key: str) -> dict[str, Any]:
    by_size, deck = deals(key), casts.DECKS[key]
    roles = sorted({role for each in by_size.values() for deal in each for role in deal.roles})
    return {
        "title": gettext(deck.title),
        "pitch": gettext(deck.pitch),
        "roles": "" if key == "surprise" else words.role_names(roles),
        "fewest": min(by_size),
        "most": max(by_size),
    }


def _default_casts() -> list[dict[str, int]]:
    """Runs of table sizes that start with the same number of bears, and of bears known to the Guru."""
    sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    mixes = (mix_for(Settings(), size) for size in sizes)
    casts = []
    for (bears, known), run in groupby(mixes, key=lambda mix: (mix.bears, mix.guru_knows)):
        players = [mix.players for mix in run]
        casts.append({"fewest": players[0], "most": players[-1], "bears": bears, "known": known})
    return casts


def _house_rules(settings: Settings, players: int) -> list[str]:
    """What Surprise will draw is not known yet."""
    if not departs_from_classic(settings):
        return []
    named = mix_for(replace(settings, deck="classic") if settings.deck == "surprise" else settings, players).roles
    deck = gettext("House rules") if settings.deck == "classic" else gettext(casts.DECKS[settings.deck].title)
    options = {gettext("Roles shown"): settings.roles_shown, gettext("Secret ballots"): settings.secret_ballots}
    return [deck, *map(words.role_name, named), *(option for option, is_on in options.items() if is_on)]


def _roles(settings: Settings, players: int) -> list[str]:
    mix = mix_for(settings, players)
    knows = ngettext("A Guru who knows %(count)d bear", "A Guru who knows %(count)d bears", mix.guru_knows)
    phrases = [words.bear_count(mix.bears), knows % {"count": mix.guru_knows} if mix.guru else gettext("No Guru")]
    if settings.deck == "surprise":  # its numbers are drawn too
        phrases = [words.bear_count(mix.bears)] * bool(settings.bears) + [gettext("No Guru")] * (not mix.guru)
    if mix.third_night:
        phrases.append(gettext("Third-night bear"))
    phrases.append(gettext("A Healer") if mix.healer else gettext("No Healer"))
    phrases.append(gettext("Ghosts see everything") if settings.ghosts_see_all else gettext("Ghosts see no secrets"))
    return phrases


def _pace(settings: Settings) -> list[str]:
    timers = gettext("%(talk)d s to talk, %(vote)d s to vote")
    timers %= {"talk": settings.discussion_seconds, "vote": settings.vote_seconds}
    if settings.narrator == "person":
        return [gettext("A person narrates"), timers if settings.narrator_timers else gettext("No timers")]
    return [gettext("The site narrates"), timers]
