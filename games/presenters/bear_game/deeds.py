"""Sentences for what was done at night, and for how players went out."""

from collections.abc import Iterator, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.presenters.bear_game import words
from games.presenters.bear_game.role_words import WORDS, night_words
from games.presenters.bear_game.words import Seats, about
from games.presenters.scene import sentence
from games.rules.bear_game.record import HEALER, Dart, Day, cards_shown
from games.rules.bear_game.role import night_roles
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.state import Night

Move = tuple[str, int, int | None]  # a role, its holder and whom they chose


def moves_of(night: Night, roles: Sequence[str], mix: Mix) -> Iterator[Move]:
    """In the order that they are resolved."""
    for role in night_roles(mix):
        yield from ((role.key, seat, role.chosen(night, seat)) for seat in words.holders(roles, role.key))


def move(seats: Seats, role: str, target: int | None) -> SafeString:
    if target is None:
        return sentence(gettext(night_words(role).does_nothing))
    return about(gettext(night_words(role).does), seats, name=target)


def finding(seats: Seats, role: str, target: int, what: str) -> SafeString:
    return about(gettext(night_words(role).findings[what][1]), seats, name=target)


def findings(night: Night, roles: Sequence[str], mix: Mix, seats: Seats) -> list[tuple[str, SafeString]]:
    """Each with its finder's role."""
    found = {each.seat: each.what for each in night.findings}
    return [
        (role, finding(seats, role, target, found[seat]))
        for role, seat, target in moves_of(night, roles, mix)
        if seat in found and target is not None
    ]


def pointing(seats: Seats, bear: int, target: int | None) -> SafeString:
    if target is None:
        return about(gettext("%(bear)s wants to kill nobody."), seats, bear=bear)
    return about(gettext("%(bear)s points at %(name)s."), seats, bear=bear, name=target)


def attack(seats: Seats, target: int | None) -> SafeString:
    if target is None:
        return sentence(gettext("The bears attack nobody."))
    return about(gettext("The bears attack %(name)s."), seats, name=target)


def unsaved(night: Night, day: Day, roles: Sequence[str], seats: Seats) -> list[SafeString]:
    """Why the Healer's protection failed, if it was given to the victim."""
    if day.killed is None or day.killed != night.protected or roles.index(HEALER) in night.kept_in:
        return []
    return [about(gettext("%(name)s had shown their card, so the Healer could not save them."), seats, name=day.killed)]


def dart(seats: Seats, sent: Dart) -> SafeString:
    if sent.target is None:
        return about(gettext("%(ranger)s held the dart."), seats, ranger=sent.seat)
    return about(
        gettext("%(ranger)s sent a dart at %(name)s, who is out too."), seats, ranger=sent.seat, name=sent.target
    )


def dart_unmasked(day: Day, ranger: int | None, roles: Sequence[str], seats: Seats) -> list[SafeString]:
    """For a finished game: what came of that seat's dart, and what it hit."""
    if day.dart is None or day.dart.seat != ranger:
        return []
    hit = day.dart.target
    return [dart(seats, day.dart), *([] if hit is None else [WORDS[roles[hit]].was(seats, hit)])]


def lone_win(seats: Seats, seat: int, role: str) -> SafeString:
    return about(gettext(WORDS[role].wins_alone), seats, name=seat)


def card(days: Sequence[Day], seats: Seats, seat: int | None) -> list[SafeString]:
    """What someone who is out was, if all have seen it."""
    role = None if seat is None else cards_shown(days).get(seat)
    return [] if seat is None or role is None else [WORDS[role].was(seats, seat)]


def dart_of(day: Day, ranger: int | None, seats: Seats) -> list[SafeString]:
    """What came of that seat's dart, if it has sent or held one."""
    if day.dart is None or day.dart.seat != ranger:
        return []
    return [dart(seats, day.dart), *card((day,), seats, day.dart.target)]


def verdict(day: Day, seats: Seats) -> list[SafeString]:
    if day.voted_out is None:
        return [sentence(gettext("Nobody was voted out."))]
    return [about(gettext("%(name)s was voted out."), seats, name=day.voted_out), *card((day,), seats, day.voted_out)]


def toll(day: Day, seats: Seats) -> list[SafeString]:
    return [words.night_toll(seats, day.killed), *card((day,), seats, day.killed)]
