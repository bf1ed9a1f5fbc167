"""A newcomer's untimed race has them draw a card and name a die, one line at a time. It changes no rule."""

from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, gettext_noop

from config.formats import passage
from games.presenters.bear_rush.best import is_distance_test
from games.presenters.bear_rush.narration import CARD_NAMES
from games.presenters.partials import cached_partial
from games.presenters.scene import Scene, introduction
from games.rules.bear_rush.pieces import CARD_EVERY, DIE_SIDES, Card
from games.rules.bear_rush.risk import risk
from games.rules.bear_rush.state import View
from games.rules.bear_rush.trails import JAMMED_GAIN
from games.snapshots.types import OwnSeat

DIE_LESSON = range(2, 6)  # moves made; whoever has bought no die by then is left in peace

CARD_EFFECTS = {
    Card.IMPULSION: gettext_noop("%(card)s carried you 3 further. Cards can also push you back."),
    Card.SUPER_IMPULSION: gettext_noop("%(card)s carried you 5 further. Cards can also push you back."),
    Card.BACKWARD_PUSH: gettext_noop("%(card)s cost you 5 squares. Other cards gain as many."),
    Card.RANDOM_GIFT: gettext_noop("%(card)s moves you up to 6 squares, either way."),
    Card.TIREDNESS: gettext_noop("%(card)s takes 1 energy from the bear, if it has any to spare."),
    Card.HUNGER: gettext_noop("%(card)s gives the bear 1 energy, so its every move is longer."),
}
CAPPED_HUNGER = gettext_noop("%(card)s gives the bear 1 energy, unless it is at this race's limit.")


class Tip(NamedTuple):
    text: str
    control: str = ""  # the one to light up: "roll", "draw", "buy" or a die's face


def coach(scene: Scene, own_seat: OwnSeat) -> SafeString:
    view: View = scene.view
    seat, settings = scene.viewer, view.settings
    timer = settings.round_seconds if settings.is_together else settings.turn_seconds
    if timer is not None or scene.seats[seat].best_before is not None:
        return SafeString()
    lesson = _trail_lesson(view) or _card_lesson(view, seat) or _die_lesson(view, seat, own_seat)
    tip = lesson if lesson and not own_seat.auto else _goal(view, seat, auto=own_seat.auto)
    return _coach(get_language(), tip, introduction(scene) if view.round == 1 else "")


@cached_partial("bear_rush/coach.jinja")
def _coach(tip: Tip, introduced: str) -> dict[str, Any]:
    return tip._asdict() | {"introduction": introduced}


def _trail_lesson(view: View) -> Tip | None:
    text = gettext("Take a trail, and gain its number. The most crowded one jams, so guess what the others will do.")
    return Tip(text) if view.settings.is_stampede and view.round == 1 else None


def _card_lesson(view: View, seat: int) -> Tip | None:
    racer = view.racers[seat]
    if racer.card and racer.cards_drawn == 1:
        capped = racer.card == Card.HUNGER and view.settings.energy_cap is not None
        effect = gettext(CAPPED_HUNGER if capped else CARD_EFFECTS[racer.card]) % {
            "card": gettext(CARD_NAMES[racer.card])
        }
        if not view.waits_for(seat):
            return Tip(effect)
        onward = gettext("Now take a trail.") if view.settings.is_stampede else gettext("Now tap Roll.")
        return Tip(passage(effect, onward), "roll")
    if view.on_card_square(seat) and not racer.cards_drawn:
        return Tip(gettext("You are on a card square. Tap “Draw card” to run 3 and gamble on a card."), "draw")
    return None


def _die_lesson(view: View, seat: int, own_seat: OwnSeat) -> Tip | None:
    """The die is bought with the player's own honey, as in any race, so a first race gives nothing away."""
    racer, balance = view.racers[seat], own_seat.balance
    if balance is None or view.dice_allowed(seat) == 0:
        return None
    if balance.dice and (warning := _danger(view, seat)):
        return Tip(warning, str(DIE_SIDES))
    if racer.dice_used:
        return None
    if balance.dice:
        face = CARD_EVERY - racer.square % CARD_EVERY
        if racer.square + face >= view.settings.end_line:
            return Tip(gettext("Name your roll: tap %(face)d to reach the end line.") % {"face": face}, str(face))
        text = gettext("Name your roll: tap %(face)d to land on the card at %(square)d. Near the bear, name a 6.")
        return Tip(text % {"face": face, "square": racer.square + face}, str(face))
    moves_made = view.round - view.moves_before_bear(seat)
    if moves_made in DIE_LESSON and balance.honey >= balance.die_price:
        text = gettext("A custom die shows whichever number you name, once. Buy one for %(price)d of your honey.")
        return Tip(text % {"price": balance.die_price}, "buy")
    return None


def _danger(view: View, seat: int) -> str:
    """Only where naming a 6 helps."""
    if view.settings.is_stampede:
        needed = min(view.bear_reach[1] + 1, view.settings.end_line) - view.racers[seat].square
        helps = view.choosing and JAMMED_GAIN < needed <= DIE_SIDES
        return gettext("A jam could get you eaten. This is what a custom die is for: tap 6.") if helps else ""
    chances = risk(view, seat)
    helps = bool(chances and chances.roll and chances.roll < 1)
    return gettext("The bear could catch a low roll. This is what a custom die is for: tap 6.") if helps else ""


def _goal(view: View, seat: int, *, auto: bool) -> Tip:
    if view.settings.is_stampede:
        return Tip(gettext("Watch who always takes the fastest trail, and go where the crowd does not."))
    if view.on_card_square(seat) and not auto:
        return Tip(gettext("Draw or roll? Both gain the same on average, but a card swings further."))
    if is_distance_test(view):
        return Tip(gettext("In a race this small the bear nearly always wins. See how far you get!"))
    return Tip(gettext("Stay out of the red squares, which the bear can reach, and run for the end line."))
