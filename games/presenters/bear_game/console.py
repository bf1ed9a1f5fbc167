"""The controls of a person narrating, and the moves they enter for players who have no device."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.models import Member
from games.presenters.bear_game import pickers, words
from games.presenters.bear_game.pickers import Picker, Sheet
from games.presenters.bear_game.role_card import card_of
from games.presenters.bear_game.script import script
from games.presenters.bear_game.words import Seats, about, holders, name
from games.presenters.scene import Fragment, Scene, sentence
from games.rules.bear_game.casting import role_cards
from games.rules.bear_game.record import BALLOT_CALLS, NIGHT, Phase, Role
from games.rules.bear_game.view import Secrets, View


def console(scene: Scene) -> Fragment:
    view: View = scene.view
    secrets, seats = view.secrets, scene.seats
    assert secrets is not None
    context = {"code": scene.code, "step": str(view.step), "paused": scene.paused, "script": script(view, seats)}
    if view.phase is Phase.CASTING:
        return Fragment("bear_game/casting.html", context | _draft(view, secrets, seats))
    deviceless = [seat for seat, player in enumerate(seats) if player.kind == Member.Kind.DEVICELESS]
    playing = [seat for seat in deviceless if seat in view.living]
    kind, label = _next_step(view)
    context |= {
        "choosing": view.phase is Phase.CHOOSING,
        "next_kind": kind,
        "next_label": label,
        "too_soon": kind not in view.actions,
        "extend_to": str(view.extend_to) if "extend" in view.actions else "",
        "prompt": _prompt(view, seats),
        "third_night": _third_night(view, secrets, seats),
        "ready_marks": [
            (str(seat), name(seats, seat), seat in view.ready) for seat in playing if view.phase is Phase.DISCUSSION
        ],
        "entries": [sheet for seat in playing if (sheet := _entry(view, secrets, seats, seat))],
        "handovers": [
            (str(seat), name(seats, seat), seat in view.ready, card_of(seats, seat, secrets)) for seat in deviceless
        ],
    }
    return Fragment("bear_game/console.html", context)


def _draft(view: View, secrets: Secrets, seats: Seats) -> dict[str, Any]:
    in_play = {*role_cards(view.mix), Role.HUMAN}
    bears = holders(secrets.roles, Role.BEAR)
    return {
        "roles": [(role.value, words.role_name(role)) for role in Role if role in in_play],
        "rows": [(str(seat), name(seats, seat), role.value) for seat, role in enumerate(secrets.roles)],
        "blank": all(role is Role.HUMAN for role in secrets.roles),
        "bears_chosen": len(bears),
        "bears_wanted": view.mix.bears,
        "guru_knows": view.mix.guru_knows,
        "showable": [
            (name(seats, bear), bear in secrets.shown, _toggled(secrets.shown, bear, view.mix.guru_knows))
            for bear in bears
            if view.mix.guru
        ],
    }


def _toggled(shown: tuple[int, ...], bear: int, most: int) -> list[str]:
    """The bears shown to the Guru after a tap on this one. When the list is full, another makes room."""
    after = [seat for seat in shown if seat != bear] if bear in shown else [*shown, bear][-most:]
    return [str(seat) for seat in after]


def _next_step(view: View) -> tuple[str, str]:
    if view.phase is Phase.CHOOSING:
        return "advance", gettext("Begin the day")
    if view.phase is Phase.DISCUSSION:
        return "call_vote", gettext("Call the vote")
    if "grant_words" in view.actions:
        return "grant_words", gettext("Grant final words")
    if view.phase in BALLOT_CALLS:
        return "advance", gettext("Close the vote")
    if view.phase is Phase.FINAL_WORDS:
        return "advance", gettext("End final words")
    if view.phase is Phase.BEARS and view.mix.healer:
        return "advance", gettext("Call the Healer")
    return "advance", gettext("Bring the morning")


def _prompt(view: View, seats: Seats) -> Sheet | None:
    if "prompt" not in view.actions:
        return None
    chosen = () if view.prompted is None else (view.prompted,)
    picker = Picker("prompt", gettext("Whom do you point at?"), seats, view.living, chosen)
    return Sheet(f"prompt-{view.step}", gettext("Prompt a player"), picker)


def _third_night(view: View, secrets: Secrets, seats: Seats) -> Picker | None:
    if "give_bear" not in view.actions:
        return None
    bears = secrets.third_night_choices or ()
    nobody = "" if bears else gettext("There is none")
    return Picker("give_bear", gettext("Which bear is the Guru shown tonight?"), seats, bears, nobody=nobody, main=True)


def _entry(view: View, secrets: Secrets, seats: Seats, seat: int) -> Sheet | None:
    """The move that this player could make now if they had a device."""
    if view.poll:
        title = about(gettext("Whom does %(name)s vote for?"), seats, name=seat)
        picker: Picker | None = pickers.ballot(view, seats, seat, title, for_seat=str(seat))
    else:
        picker = _night_picker(view, secrets, seats, seat) if view.phase in NIGHT else None
    if picker is None:
        return None
    value = "".join(sentence(gettext("Nobody")) if each is None else name(seats, each) for each in picker.chosen)
    return Sheet(f"enter-{seat}-{view.step}", name(seats, seat), picker, SafeString(value or "…"))


def _night_picker(view: View, secrets: Secrets, seats: Seats, seat: int) -> Picker | None:
    role, tonight = secrets.roles[seat], secrets.nights[-1]
    if view.phase is Phase.BEARS and role is Role.BEAR:
        title = about(gettext("Whom does %(name)s point at?"), seats, name=seat)
        humans = tuple(other for other in view.living if secrets.roles[other] is not Role.BEAR)
        chosen = tuple(tap.target for tap in tonight.pointing if tap.seat == seat)
        return Picker("point", title, seats, humans, chosen, gettext("Kill nobody"), for_seat=str(seat))
    if view.phase is Phase.HEALER and role is Role.HEALER:
        title = about(gettext("Whom does %(name)s protect?"), seats, name=seat)
        chosen = () if tonight.protected is None else (tonight.protected,)
        return Picker("protect", title, seats, view.living, chosen, for_seat=str(seat))
    return None
