"""For someone who comes back to a game over days: their card at first, who is out, the vote and the claims."""

from collections.abc import Iterator, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from msgspec.structs import replace

from games.presenters.bear_game import deeds, narration, pins, words
from games.presenters.bear_game.last_call import is_last_call
from games.presenters.bear_game.role_card import role_card
from games.presenters.bear_game.stage import progress
from games.presenters.bear_game.words import Seats, joined
from games.presenters.scene import Fragment, Scene, Section, sentence
from games.rules.bear_game.record import Day
from games.rules.bear_game.view import View
from games.rules.contract import Event

DAY_ENDS = ("voted_out", "nobody_out")


def catch_up(scene: Scene, missed: Sequence[Event]) -> list[Section]:
    view: View = scene.view
    kinds = {event.kind for event in missed}
    voters = {event.data["seat"] for event in missed if event.kind == "voted"}
    vote_has_moved = "last_call" in kinds or bool(voters - {scene.viewer})
    card = role_card(scene) if "choosing_began" in kinds and not view.outcome else None
    dealt = Fragment("bear_game/dealt.jinja", {"card": card}) if card else None
    return [
        Section(gettext("Look at my card"), (), covered=dealt),
        Section(gettext("What happened"), list(_happened(view, scene.seats, missed))),
        Section(_vote_heading(view), _vote(view, scene.seats), is_news=vote_has_moved),
        Section(gettext("Claims"), _claims(scene, missed)),
    ]


def _happened(view: View, seats: Seats, missed: Sequence[Event]) -> Iterator[str]:
    number = view.day - sum(event.kind == "day_began" for event in missed)  # the day on which they left
    for event in missed:
        number += event.kind == "day_began"
        day, data = view.days[number - 1], event.data
        if event.kind in DAY_ENDS:
            told = joined(*deeds.verdict(day, seats), *deeds.dart_of(day, day.voted_out, seats))
            yield sentence(gettext("Day %(number)d: %(news)s"), number=number, news=told)
        elif event.kind == "morning":
            yield joined(*deeds.toll(day, seats), *deeds.dart_of(day, day.killed, seats))
        elif event.kind == "status_report":
            yield words.status_report(data["bears"], data["humans"])
        elif event.kind == "card_shown":
            yield narration.showing(seats, data["seat"], data["card"])
        elif event.kind == "game_over":
            yield gettext(words.OUTCOMES[data["outcome"]])


def _vote_heading(view: View) -> str:
    wording = gettext("Day %(number)d: last call") if is_last_call(view) else gettext("Day %(number)d: vote")
    return wording % {"number": view.day}


def _vote(view: View, seats: Seats) -> list[SafeString]:
    if view.poll is None:
        return []
    if not view.poll.tally:
        return [progress(view, seats)]
    count = narration.count(view.poll.tally, seats)
    is_sealed = view.poll.counts is not None
    return [progress(view, seats), joined(gettext("At the last call") + ".", count) if is_sealed else count]


def _claims(scene: Scene, missed: Sequence[Event]) -> list[SafeString]:
    """From the record, which lacks any that were taken back."""
    made = {(event.data.get("seat"), event.data.get("saying"), event.data.get("target")) for event in missed}

    def of_others(day: Day) -> Day:
        new = (said for said in day.statements if (said.seat, said.kind, said.target) in made)
        return replace(day, statements=tuple(said for said in new if said.seat != scene.viewer))

    return [text for _role, _day, text in pins.claim_lines(map(of_others, scene.view.days), scene.seats)]
