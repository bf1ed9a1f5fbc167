"""The shared board: the phase, the ring, and the news by the fire."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_noop

from games.presenters.bear_game import casts, deeds, pins, ring, words
from games.presenters.bear_game.chronicle import chronicle
from games.presenters.bear_game.last_call import is_last_call
from games.presenters.bear_game.reveal import reveal
from games.presenters.bear_game.words import Seats, about, joined, name, names
from games.presenters.scene import Fragment, Scene, sentence
from games.rules.bear_game.dawn import counts_at_dawn
from games.rules.bear_game.mixes import role_cards
from games.rules.bear_game.record import HEALER, HUMAN, NIGHT, Phase, leaders
from games.rules.bear_game.view import View

TITLES = {
    Phase.CASTING: gettext_noop("Choosing the roles"),
    Phase.CHOOSING: gettext_noop("Look at your role"),
    Phase.DISCUSSION: gettext_noop("Day %(number)d: discussion"),
    Phase.VOTE: gettext_noop("Day %(number)d: vote"),
    Phase.RUNOFF: gettext_noop("Day %(number)d: runoff"),
    Phase.FINAL_WORDS: gettext_noop("Day %(number)d: final words"),
    Phase.BEARS: gettext_noop("Night %(number)d: the bears"),
    Phase.HEALER: gettext_noop("Night %(number)d: the Healer"),
    Phase.DART: gettext_noop("The Ranger's dart"),
}
# Up to this many seats, the ring has this size of face, and needs this much room.
CROWDS = ((6, "few"), (8, "some"), (14, "many"))
SHORT_WORD = 8  # letters; a name with a longer one needs more room beside the ring


def stage(scene: Scene) -> Fragment:
    view: View = scene.view
    if view.phase is Phase.OVER:
        return reveal(scene)
    seats, night = scene.seats, view.phase in NIGHT
    context = {
        "phase": view.phase.value,
        "night": night,
        "discussion": view.phase is Phase.DISCUSSION and view.poll is None,
        "title": gettext(_title(view)) % {"number": view.day},
        "progress": progress(view, seats),
        "clock": scene.clock if scene.code and scene.clock.seconds and view.pacesetter is None else None,
        "untimed": view.pacesetter is not None or (not view.timed and not scene.clock.seconds),
        "players": str(len(seats)),
        "crowd": next((crowd for most, crowd in CROWDS if len(seats) <= most), "packed"),
        "long_words": any(len(word) > SHORT_WORD for seat in seats for word in seat.name.split()),
        "seats": [ring.drawn(place) for place in ring.places(view, seats)],
        "arrows": ring.arrows(view),
        "news": (news := _news(view, seats)),
        "headline": news[0] if news and scene.living_room and not scene.screen else "",  # for a page with no board
        "news_id": f"news-{view.day}-{'night' if night else view.phase}",
        "warning": words.draw_warning() if view.draw_warning else "",
        "sounds": _sounds(view),
    }
    return Fragment("bear_game/stage.jinja", context if scene.screen else context | _almanac(view, seats))


def _calls_house_roles(view: View) -> bool:
    return view.phase is Phase.HEALER and view.called != (HEALER,)


def _title(view: View) -> str:
    if view.over_days and view.poll is None:
        return gettext_noop("Night %(number)d")
    if view.over_days:
        return gettext_noop("Day %(number)d: last call") if is_last_call(view) else gettext_noop("Day %(number)d")
    return gettext_noop("Night %(number)d: the camp stirs") if _calls_house_roles(view) else TITLES[view.phase]


def _almanac(view: View, seats: Seats) -> dict[str, Any]:
    return {
        "tally": words.ballot_rows(seats, view.poll) if view.poll else [],
        "alive": str(len(view.living)),
        "sealed": view.mix.secret_ballots and view.secrets is None,
        "cast": casts.listed(role_cards(view.mix)),
        "unmasked": _unmasked(view, seats),
        "claims": pins.claim_lines(view.days, seats),
        "suspicions": pins.suspicion_lines(pins.open_suspicions(view.days, view.living), seats),
        "chronicle": chronicle(view, seats),
    }


def _unmasked(view: View, seats: Seats) -> list[tuple[str, SafeString]]:
    """For those who see everything: who holds each role but the plain human's."""
    roles = view.secrets.roles if view.secrets else ()
    held = sorted({*roles} - {HUMAN}, key=words.role_order)
    return [(words.role_name(role), names(seats, words.holders(roles, role))) for role in held]


def progress(view: View, seats: Seats) -> SafeString:
    alive = len(view.living)
    if view.aiming is not None:
        return about(gettext("%(name)s may take one player along."), seats, name=view.aiming)
    if _calls_house_roles(view):
        return sentence(gettext("Silence. Called now: %(roles)s."), roles=words.role_names(view.called))
    if view.poll is None and view.over_days:
        return sentence(gettext("It ends when all have chosen."))
    if view.poll is None:
        texts = {
            Phase.CASTING: gettext_noop("The narrator is picking who is who."),
            Phase.CHOOSING: gettext_noop("In silence. %(ready)d of %(alive)d are ready."),
            Phase.DISCUSSION: gettext_noop("Talk it over. A vote comes next."),
            Phase.BEARS: gettext_noop("Silence. The bears pick a victim."),
            Phase.HEALER: gettext_noop("Silence. The Healer is called."),
        }
        return sentence(gettext(texts[view.phase]), ready=len(view.ready), alive=alive)
    if view.poll.accused is not None and not view.over_days:
        return about(gettext("Only %(name)s may speak."), seats, name=view.poll.accused)
    counts = {"voted": view.voted, "alive": alive}
    if view.poll.counts is not None:
        return sentence(gettext("%(voted)d of %(alive)d voted, in secret."), **counts)
    if len(ahead := leaders(view.poll.ballots)) == 1:
        return sentence(gettext("%(voted)d of %(alive)d voted. %(name)s leads."), name=name(seats, ahead[0]), **counts)
    if ahead:
        return sentence(gettext("%(voted)d of %(alive)d voted. It is a tie."), **counts)
    return sentence(gettext("Nobody has voted yet."))


def _news(view: View, seats: Seats) -> list[SafeString]:
    """What is written under the fire. It gives way to the arrows once ballots are cast."""
    if view.phase is Phase.DISCUSSION and view.day > 1 and not ring.aims(view):
        day = view.days[-2]
        report = [words.status_report(day.report.bears, day.report.humans)] if day.report else []
        return [joined(*deeds.toll(day, seats)), *deeds.dart_of(day, day.killed, seats)[:1], *report]
    if view.poll and view.poll.candidates and not view.voted:
        return [sentence(gettext("A tie between %(names)s."), names=names(seats, view.poll.candidates))]
    if view.phase not in (*NIGHT, Phase.DART):
        return []
    today = view.days[-1]
    if view.aiming is not None:
        return [joined(*(deeds.toll if view.aiming == today.killed else deeds.verdict)(today, seats))]
    if view.secrets and view.phase is Phase.HEALER:
        tonight = view.secrets.nights[-1]
        moves = deeds.moves_of(tonight, view.secrets.roles, view.mix)
        told = [deeds.move(seats, role, target) for role, _seat, target in moves]
        return told if counts_at_dawn(view.mix) else [deeds.attack(seats, tonight.attacked), *told]
    if view.secrets and (taps := view.secrets.nights[-1].pointing):
        return [deeds.pointing(seats, tap.seat, None) for tap in taps if tap.target is None]
    return [joined(*deeds.verdict(today, seats)), *deeds.dart_of(today, today.voted_out, seats)[:1]]


def _sounds(view: View) -> list[tuple[str, str]]:
    """Pairs of an element id and a sound, which plays when that id first appears."""
    if view.phase in NIGHT:
        return [(f"sound-dusk-{view.day}", "dusk")]
    return [(f"sound-vote-{view.step}", "vote")] if view.phase is Phase.VOTE else []
