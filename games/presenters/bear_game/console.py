"""The controls of a person narrating, and the moves they enter for players who have no device."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from msgspec import Struct
from msgspec.structs import replace

from config.formats import passage
from games.models import Member
from games.presenters.bear_game import pickers, undoing, words
from games.presenters.bear_game.pickers import Picker, Sheet
from games.presenters.bear_game.role_card import RoleCard
from games.presenters.bear_game.role_words import WORDS, night_words
from games.presenters.bear_game.script import ends_the_night, guru_depends_on_narrator, script
from games.presenters.bear_game.waiting import naming, waiting_name
from games.presenters.bear_game.words import Seats, about, name
from games.presenters.scene import Fragment, Scene, sentence
from games.rules.bear_game.casting import showable
from games.rules.bear_game.mixes import role_cards
from games.rules.bear_game.night import POINT
from games.rules.bear_game.record import BALLOT_CALLS, HEALER, HUMAN, Phase
from games.rules.bear_game.role import bears_of
from games.rules.bear_game.roles.guru import GURU_NIGHT
from games.rules.bear_game.view import Secrets, View
from games.rules.contract import NARRATOR


class Control(Struct, frozen=True):
    """A button that sends one command."""

    kind: str
    label: str
    question: str  # asked first, unless empty
    fields: tuple[tuple[str, str], ...] = ()
    enabled: bool = True
    pressed: bool | None = None  # for a switch
    detail: str = ""
    id: str = ""
    says: str = ""  # what it is called while it waits to be sent, if its label does not tell


def console(scene: Scene) -> Fragment:
    view: View = scene.view
    secrets, seats = view.secrets, scene.seats
    assert secrets is not None
    context = {"code": scene.code, "step": str(view.step), "paused": scene.paused, "script": script(view, seats)}
    context["quiet"] = scene.living_room or all(player.kind == Member.Kind.DEVICELESS for player in seats)
    if view.phase is Phase.OVER:
        return Fragment("bear_game/script.jinja", context)
    if view.phase is Phase.CASTING:
        return Fragment("bear_game/casting.jinja", context | _draft(view, secrets, seats))
    deviceless = [seat for seat, player in enumerate(seats) if player.kind == Member.Kind.DEVICELESS]
    playing = [seat for seat in deviceless if seat in view.living]
    move_on, why_wait = _moving_on(view, seats)
    extend = [_control(view, "extend", gettext("Add 30 seconds"), value=view.extend_to)] * ("extend" in view.actions)
    context |= {
        "choosing": view.phase is Phase.CHOOSING,
        "controls": [move_on, _undo(view), *extend],
        "why_wait": why_wait,
        "prompt": _prompt(view, seats),
        "third_night": _third_night(view, secrets, seats),
        "third_night_question": _question(view, "give_bear"),
        "ready_marks": [_ready_mark(view, seats, seat) for seat in playing if view.phase is Phase.DISCUSSION],
        "entries": [
            (sheet, _question(view, sheet.picker.kind, seat), _waiting_name(view, sheet.picker.kind, seats, seat))
            for seat in playing
            if (sheet := _entry(view, seats, seat))
        ],
        "own_moves": [control for seat in playing for control in _own_moves(view, seats, seat)],
        "handovers": [
            (
                str(seat),
                name(seats, seat),
                seat in view.ready,
                RoleCard(seats, seat, replace(view.cards[seat], pointing=()), view.mix),
                waiting_name("ready", seats, seat),
            )
            for seat in deviceless
        ],
    }
    return Fragment("bear_game/console.jinja", context)


def _question(view: View, kind: str, actor: int = NARRATOR) -> str:
    final = (actor, kind) in view.may_be_final
    return gettext("This may show a secret or draw on chance, and then it cannot be undone.") if final else ""


def _control(view: View, kind: str, label: str, actor: int = NARRATOR, value: int | None = None) -> Control:
    fields = {"value": value, "for_seat": None if actor == NARRATOR else actor}
    given = tuple((field, str(number)) for field, number in fields.items() if number is not None)
    return Control(kind, label, _question(view, kind, actor), given)


def _main(view: View, kind: str, label: str) -> Control:
    return replace(_control(view, kind, label), id="bg-next")


def _undo(view: View) -> Control:
    entry = view.last_entry
    label = gettext("Undo")
    control = replace(_control(view, "undo", label, value=entry.ticket if entry else None), says=label)
    return replace(control, id="bg-undo", enabled=bool(entry), detail=undoing.label(entry) if entry else "")


def _ready_mark(view: View, seats: Seats, seat: int) -> Control:
    ready = seat in view.ready
    kind = "unready" if ready else "ready"
    return replace(_control(view, kind, name(seats, seat), seat), pressed=ready, says=waiting_name(kind, seats, seat))


def _own_moves(view: View, seats: Seats, seat: int) -> list[Control]:
    own = view.cards[seat]
    buttons = WORDS[own.role].buttons
    return [
        _control(view, kind, naming(buttons[kind].entry, seats, seat), seat) for kind in own.commands if kind in buttons
    ]


def _waiting_name(view: View, kind: str, seats: Seats, seat: int) -> str:
    own = view.cards[seat]
    is_own_move = kind == own.move and kind != POINT
    return naming(night_words(own.role).waiting, seats, seat) if is_own_move else waiting_name(kind, seats, seat)


def _moving_on(view: View, seats: Seats) -> tuple[Control, str]:
    """The main button, and the reason if it must wait."""
    control, why_wait = _main(view, *_next_step(view)), ""
    if view.day == GURU_NIGHT and ends_the_night(view) and guru_depends_on_narrator(view, seats):
        if "give_bear" in view.actions:
            why_wait = gettext("The Guru has no device. Choose and show tonight's bear before the morning.")
        reminder = gettext("Has the Guru seen your answer?")
        control = replace(control, question=passage(reminder, control.question))
    if control.kind not in view.actions:
        why_wait = gettext("Night always runs its full time, so that nobody can tell who acted.")
    return replace(control, enabled=not why_wait), why_wait


def _draft(view: View, secrets: Secrets, seats: Seats) -> dict[str, Any]:
    in_play = sorted({*role_cards(view.mix), HUMAN}, key=words.role_order)
    blank = all(role == HUMAN for role in secrets.roles)
    deal = _main(view, "confirm", gettext("Deal at random") if blank else gettext("Deal these roles"))
    return {
        "controls": [deal, _undo(view), _control(view, "shuffle", gettext("Shuffle"))],
        "roles": [(role, words.role_name(role)) for role in in_play],
        "rows": [
            (str(seat), name(seats, seat), role, waiting_name("assign", seats, seat))
            for seat, role in enumerate(secrets.roles)
        ],
        "bears_chosen": len(bears_of(secrets.roles)),
        "bears_wanted": view.mix.bears,
        "guru_knows": view.mix.guru_knows,
        "showable": [
            (
                name(seats, bear),
                bear in secrets.shown,
                _toggled(secrets.shown, bear, view.mix.guru_knows),
                waiting_name("hide_from_guru" if bear in secrets.shown else "show_guru", seats, bear),
            )
            for bear in showable(secrets.roles)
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
    if view.phase is Phase.DART:
        return "advance", gettext("Go on with no dart")
    if view.phase is Phase.BEARS and view.called:
        return "advance", gettext("Call the Healer") if view.called == (HEALER,) else gettext("Call the others")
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


def _entry(view: View, seats: Seats, seat: int) -> Sheet | None:
    """The move that this player could make now if they had a device."""
    if view.poll:
        title = about(gettext("Whom does %(name)s vote for?"), seats, name=seat)
        picker: Picker | None = pickers.ballot(view, seats, seat, title, for_seat=str(seat))
    elif view.aiming == seat:
        picker = pickers.dart(view, seats, about(gettext("Whom does %(name)s aim at?"), seats, name=seat), str(seat))
    else:
        picker = _night_picker(view, seats, seat)
    if picker is None:
        return None
    value = "".join(sentence(gettext("Nobody")) if each is None else name(seats, each) for each in picker.chosen)
    return Sheet(f"enter-{seat}-{view.step}", name(seats, seat), picker, SafeString(value or "…"))


def _night_picker(view: View, seats: Seats, seat: int) -> Picker | None:
    own = view.cards[seat]
    if own.move == POINT:
        title = about(gettext("Whom does %(name)s point at?"), seats, name=seat)
        chosen = tuple(tap.target for tap in own.pointing if tap.seat == seat)
        return Picker(POINT, title, seats, own.targets, chosen, gettext("Kill nobody"), for_seat=str(seat))
    if not own.move:
        return None
    title = about(gettext(night_words(own.role).question_about), seats, name=seat)
    chosen = (own.tap.target,) if own.tap and own.tap.target in own.targets else ()
    return Picker(own.move, title, seats, own.targets, chosen, for_seat=str(seat))
