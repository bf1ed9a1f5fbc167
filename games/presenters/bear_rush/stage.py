"""What everyone sees of a race: the track, whose turn it is, the last die and card, and each racer's place."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from config.formats import passage
from games.models import Member
from games.presenters.art import art, avatar
from games.presenters.bear_rush import trails
from games.presenters.bear_rush.narration import CARD_NAMES
from games.presenters.bear_rush.track import track
from games.presenters.partials import EACH_SEAT, cached_partial, countdown
from games.presenters.scene import Fragment, Scene, is_alone, isolated, sentence
from games.rules.bear_rush.pieces import CARD_ENERGY, DRAW_ADVANCE, MIN_ENERGY
from games.rules.bear_rush.state import BearMove, Move, View
from games.rules.bear_rush.turns import CUSTOM
from games.snapshots.types import Seat

FEW_RACERS = 8


def stage(scene: Scene) -> Fragment:
    view: View = scene.view
    seats, language = scene.seats, get_language()
    if scene.result:
        return Fragment("bear_rush/result.jinja", _result(scene))
    alone = is_alone(seats)
    mover = None if view.turn is None else seats[view.turn]
    roll, draw, bear_move = view.last_roll, view.last_draw, view.last_bear_move
    if bear_move and (roll is None or roll.round <= bear_move.round):
        die = _bear_die(language, bear_move)
    else:
        die = _die(language, roll, seats[roll.seat].shown_name if roll else "")
    timed = scene.code and (view.choosing or (mover and mover.kind != Member.Kind.BOT and not mover.held))
    context = {
        "track": track(scene, language),
        "turn": _round_phase(view, language) if view.settings.is_together else _turn(language, mover),
        "classes": " together" * view.settings.is_together
        + " stampede" * bool(view.trails)
        + " revealing" * view.revealing,
        "board": trails.board(scene, language) if view.trails else "",
        "clock": countdown(scene.clock) if timed else "",
        "threat": _threat(language, view.round, view.bear, view.energy, view.bear_reach, view.settings.energy_cap),
        "die": die,
        "card": _card(language, draw, seats[draw.seat].shown_name if draw else "", view.settings.energy_cap),
        "racers": SafeString("".join(_row(view, seats[seat], seat, language, alone) for seat in view.order)),
        "racers_label": gettext("Racers, in the order they move"),
        "many": len(seats) > FEW_RACERS,
        "unnamed": len(seats) > FEW_RACERS * (1 if view.trails else 2),  # the trails take a row's room
    }
    return Fragment("bear_rush/stage.jinja", context)


def _row(view: View, player: Seat, seat: int, language: str, alone: bool) -> SafeString:
    racer, who = view.racers[seat], _who(language, player, alone)
    if racer.eaten_in is not None:
        return _racer(language, seat, who, racer.square, None, "eaten")
    classes = "turn" * (seat == view.turn) + " in-reach" * (racer.square <= view.bear_reach[1])
    badge = ""
    if view.choice_of(seat):
        classes, badge = classes + " chosen", "✓"
    elif view.revealing and (move := next((move for move in view.moves if move.seat == seat), None)):
        classes, badge = classes + " stuck" * move.jammed, f"{move.square - move.origin:+}"
    return _racer(language, seat, who, racer.square, view.lead(seat), classes, badge)


@cached_partial("bear_rush/racer.jinja", EACH_SEAT)
def _racer(seat: int, who: str, square: int, lead: int | None, classes: str, badge: str = "") -> dict[str, Any]:
    if lead is None:
        spoken = gettext("Eaten on square %(square)s.") % {"square": square}
    else:
        spoken = gettext("Square %(square)s, lead %(lead)s.") % {"square": square, "lead": lead}
    return {
        "seat": str(seat),
        "classes": classes,
        "who": who,
        "square": str(square),
        "lead": gettext("eaten") if lead is None else f"{lead:+}",
        "spoken": passage(spoken, gettext("Has chosen.")) if "chosen" in classes else spoken,
        "badge": badge,
    }


@cached_partial("bear_rush/who.jinja", EACH_SEAT)
def _who(player: Seat, alone: bool) -> dict[str, Any]:
    is_bot = player.kind == Member.Kind.BOT
    return {
        "player": player,
        "name": isolated(player.shown_name),
        "is_bot": is_bot and not alone,
        "away": not is_bot and not player.online,
    }


@cached_partial("bear_rush/turn.jinja", EACH_SEAT)
def _turn(mover: Seat | None) -> dict[str, Any]:
    call = gettext("Your turn")
    if mover is None:
        return {"picture": art("bear-hungry", size=40), "text": gettext("The bear's turn"), "call": call}
    return {
        "picture": avatar(mover.avatar),
        "text": sentence(gettext("%(name)s's turn"), name=isolated(mover.shown_name)),
        "call": call,
    }


def _round_phase(view: View, language: str) -> SafeString:
    living = len(view.living)
    return _phase(language, view.choosing, living - len(view.undecided), living, bool(view.trails))


@cached_partial("bear_rush/turn.jinja")
def _phase(choosing: bool, chosen: int, living: int, has_trails: bool) -> dict[str, Any]:
    if not choosing:
        return {"picture": art("flag", size=40), "text": gettext("Off they go!"), "call": gettext("Your turn")}
    call = gettext("Pick a trail") if has_trails else gettext("Choose your move")
    progress = gettext("%(chosen)s of %(living)s have chosen") % {"chosen": chosen, "living": living}
    return {"picture": art("die-5", size=40), "text": progress if chosen else call, "call": call}


@cached_partial("bear_rush/threat.jinja")
def _threat(round_number: int, bear: int, energy: int, reach: tuple[int, int], cap: int | None) -> dict[str, Any]:
    figures = {"round": round_number, "square": bear, "energy": energy, "cap": cap or ""}
    figures |= {"least": reach[0] - bear, "most": reach[1] - bear, "near": reach[0], "far": reach[1]}
    return {name: str(figure) for name, figure in figures.items()}


@cached_partial("bear_rush/last.jinja")
def _die(move: Move | None, name: str) -> dict[str, Any]:
    if move is None:
        return {"id": "no-die", "classes": "die unused", "picture": art("die-6"), "title": gettext("No roll yet")}
    effect = (
        gettext("Custom %(die)s, to %(square)s") if move.kind == CUSTOM else gettext("Rolled %(die)s, to %(square)s")
    )
    return {
        "id": f"die-{move.round}-{move.seat}",
        "classes": "die",
        "sound": "hop" if move.kind == CUSTOM else "roll",
        "picture": art(f"die-{move.die}"),
        "title": isolated(name),
        "effect": effect % {"die": move.die, "square": move.square},
    }


@cached_partial("bear_rush/last.jinja")
def _bear_die(move: BearMove) -> dict[str, Any]:
    figures = {"die": move.die, "energy": move.energy_used, "square": move.square}
    return {
        "id": f"die-{move.round}-bear",
        "classes": "die bears",
        "sound": "growl",
        "picture": art(f"die-{move.die}"),
        "title": gettext("The bear"),
        "effect": gettext("%(die)s + energy %(energy)s, to %(square)s") % figures,
    }


@cached_partial("bear_rush/last.jinja")
def _card(move: Move | None, name: str, cap: int | None) -> dict[str, Any]:
    if move is None or move.card is None:
        return {"id": "no-card", "classes": "deck unused", "picture": art("card-back"), "title": gettext("No card yet")}
    limit = cap
    if move.shift:
        effect = gettext("%(run)s, then %(shift)s · %(name)s")
    elif CARD_ENERGY[move.card] < 0:  # the card's rule, which holds even if the energy was already at its limit
        effect, limit = gettext("Energy %(change)s, min. %(limit)s · %(name)s"), MIN_ENERGY
    elif cap:
        effect = gettext("Energy %(change)s, max. %(limit)s · %(name)s")
    else:
        effect = gettext("Energy %(change)s · %(name)s")
    figures = {"run": f"{DRAW_ADVANCE:+}", "shift": f"{move.shift:+}", "change": f"{CARD_ENERGY.get(move.card, 0):+}"}
    return {
        "id": f"card-{move.round}-{move.seat}",
        "classes": "deck",
        "sound": "card",
        "picture": art(f"card-{move.card}"),
        "title": gettext(CARD_NAMES[move.card]),
        "effect": sentence(effect, name=isolated(name), limit=limit, **figures),
    }


def _result(scene: Scene) -> dict[str, Any]:
    view: View = scene.view
    assert scene.result is not None
    return {
        "winner": None if view.winner is None else scene.seats[view.winner],
        "winner_name": "" if view.winner is None else isolated(scene.seats[view.winner].shown_name),
        "rounds": view.round,
        "track": "" if scene.code else track(scene, get_language()),  # a replay ends on the last move
        "rows_a_table": FEW_RACERS if scene.screen else len(scene.seats),
        "end_line": str(view.settings.end_line),
        "standings": [
            {
                "standing": standing,
                "who": _who(get_language(), scene.seats[standing.seat], is_alone(scene.seats)),
                "eaten_in": view.racers[standing.seat].eaten_in,
                "honey": scene.seats[standing.seat].honey_won,
                "is_bot": scene.seats[standing.seat].kind == Member.Kind.BOT,
            }
            for standing in scene.result.standings
        ],
    }
