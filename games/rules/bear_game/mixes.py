"""From the settings to the cast that is played, or to why there can be none."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from games.rules import dusk
from games.rules.bear_game.record import BEAR, HUMAN
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.settings import MAX_BEARS, MAX_PLAYERS, MIN_PLAYERS, TIMER_BOUNDS, Mix, Settings
from games.rules.contract import Refusal
from games.rules.contract import gettext_noop as _

# Both are chosen by simulation: see docs/odds.md. Stored matches replay by them, so a change needs new rules.
DEFAULT_BEARS = ((5, 1), (11, 2), (15, 3), (MAX_PLAYERS, 4))  # up to this many players, this many bears
DECKS_PATH = Path(__file__).with_name("decks.jsonl")


class Deal(Struct, frozen=True, omit_defaults=True):
    """A deck's cast at one size of table. Surprise has several."""

    deck: str
    players: int
    bears: int
    roles: tuple[str, ...] = ()
    guru_knows: int = 1


@cache
def deals(deck: str) -> dict[int, list[Deal]]:
    """By the sizes that the deck is offered for, which have no gaps."""
    by_size: dict[int, list[Deal]] = {}
    if deck == "classic":
        for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            by_size[players] = [Deal(deck, players, next(bears for size, bears in DEFAULT_BEARS if players <= size))]
    for deal in msgspec.json.Decoder(Deal).decode_lines(DECKS_PATH.read_bytes()):
        if deal.deck == deck:
            by_size.setdefault(deal.players, []).append(deal)
    return by_size


def mixes_for(settings: Settings, players: int) -> list[Mix]:
    """The casts that a match may be dealt. For a size that the deck lacks, its nearest stands in."""
    by_size = deals(settings.deck)
    nearest = min(max(players, min(by_size)), max(by_size))
    return list(dict.fromkeys(_mix(settings, players, deal) for deal in by_size[nearest]))


def mix_for(settings: Settings, players: int) -> Mix:
    return mixes_for(settings, players)[0]


def _mix(settings: Settings, players: int, deal: Deal) -> Mix:
    """Whatever the host has set overrules the deck, and a learner's role joins the cast."""
    roles = {key for key in (*deal.roles, *settings.roles, settings.learn_as) if key in ROLES and ROLES[key].is_house}
    bears = settings.bears or deal.bears
    showable = bears - sum(ROLES[key].seats for key in roles if ROLES[key].is_bear and ROLES[key].hides)
    return Mix(
        players=players,
        bears=bears,
        guru=settings.guru,
        healer=settings.healer,
        guru_knows=(settings.guru_knows or max(1, min(deal.guru_knows, showable))) if settings.guru else 0,
        third_night=settings.guru and settings.third_night,
        roles=tuple(sorted(roles)),
        roles_shown=settings.roles_shown,
        secret_ballots=settings.secret_ballots,
    )


def role_cards(mix: Mix) -> list[str]:
    special = [key for key in mix.special for _seat in range(ROLES[key].seats)]
    cards = [BEAR] * (mix.bears - sum(ROLES[key].is_bear for key in special)) + special
    return cards + [HUMAN] * (mix.players - len(cards))


def departs_from_classic(settings: Settings) -> bool:
    return settings.deck != "classic" or not mix_for(settings, MAX_PLAYERS).is_classic


def fewest_players(settings: Settings) -> int:
    """Classic starts from the smallest table, where a refusal says what to change."""
    sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1) if departs_from_classic(settings) else ()
    return next((players for players in sizes if not check(settings, players)), MIN_PLAYERS)


def check(settings: Settings, players: int | None) -> list[Refusal]:
    if refusals := _check_ranges(settings, players) + _check_pace(settings):
        return refusals
    # With the table's size unknown, refuse only what no size could play.
    for mix in mixes_for(settings, players or MAX_PLAYERS):
        if refusals := _check_mix(mix) + _check_lesson(settings, mix):
            return refusals
    return []


def _check_ranges(settings: Settings, players: int | None) -> list[Refusal]:
    bounds = {"bears": (1, MAX_BEARS), "guru_knows": (1, MAX_BEARS), **TIMER_BOUNDS}
    refusals = [
        Refusal("out_of_range", _("Choose a number from %(low)d to %(high)d."), field=field, low=low, high=high)
        for field, (low, high) in bounds.items()
        if getattr(settings, field) is not None and not low <= getattr(settings, field) <= high
    ]
    if unknown := [key for key in settings.roles if key not in ROLES or not ROLES[key].is_house]:
        message = _("There is no house role called “%(role)s”.")
        refusals.append(Refusal("bad_role", message, field="roles", role=unknown[0][:40]))
    if players is not None and not MIN_PLAYERS <= players <= MAX_PLAYERS:
        message = _("The Bear Game needs %(low)d to %(high)d players besides the narrator.")
        refusals.append(Refusal("table_size", message, low=MIN_PLAYERS, high=MAX_PLAYERS))
    elif players is not None and players not in (sizes := deals(settings.deck)):
        message = _("This deck is for %(low)d to %(high)d players. Add players or bots, or choose another.")
        refusals.append(Refusal("deck_size", message, field="deck", low=min(sizes), high=max(sizes)))
    return refusals


def _check_pace(settings: Settings) -> list[Refusal]:
    if settings.is_over_days and settings.narrator == "person":
        return [Refusal("days_narrated", _("A game over days needs the site as narrator."), field="pace")]
    if settings.is_over_days and settings.is_lesson:
        return [Refusal("days_lesson", _("“Learn by playing” cannot be played over days."), field="pace")]
    return dusk.check(settings.dusk)


def _check_lesson(settings: Settings, mix: Mix) -> list[Refusal]:
    if settings.is_lesson and settings.narrator == "person":
        return [Refusal("lesson_narrated", _("“Learn by playing” needs the site as narrator."), field="learn_as")]
    if settings.is_lesson and settings.learn_as not in role_cards(mix):
        return [Refusal("bad_role", _("That role is not in this game."), field="learn_as")]
    return []


def _check_mix(mix: Mix) -> list[Refusal]:
    refusals = [misfit for key in mix.roles if (misfit := ROLES[key].misfit(mix))]
    cards = role_cards(mix)
    if mix.bears * 2 >= mix.players:
        message = _("There must be more humans than bears: %(bears)d bears need at least %(players)d players.")
        refusals.append(Refusal("too_many_bears", message, field="bears", bears=mix.bears, players=mix.bears * 2 + 1))
    elif len(cards) > mix.players:
        message = _("This cast has %(cards)d cards, and there are only %(players)d players.")
        refusals.append(Refusal("too_many_roles", message, field="roles", cards=len(cards), players=mix.players))
    if mix.guru_knows > mix.bears:
        message = _("The Guru cannot know %(knows)d bears when the game has only %(bears)d.")
        refusals.append(
            Refusal("guru_knows_too_many", message, field="guru_knows", knows=mix.guru_knows, bears=mix.bears)
        )
    return refusals
