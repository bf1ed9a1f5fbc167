"""A finished game with every role shown: what each player claimed, how they voted, and what happened at night."""

from collections.abc import Iterator, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from games.presenters.bear_game import deeds, narration, words
from games.presenters.bear_game.chronicle import titled_polls
from games.presenters.bear_game.review import review
from games.presenters.bear_game.role_words import WORDS, night_words
from games.presenters.scene import Fragment, isolated, sentence
from games.records.format import Entry
from games.rules.bear_game.record import Day, Phase, Poll, Saying, Statement
from games.rules.bear_game.role import PACK, ROLES, night_roles
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.state import Night
from games.rules.bear_game.view import Secrets, View
from games.snapshots.types import Seat

POLLS = {Phase.VOTE: _("The vote"), Phase.RUNOFF: _("The runoff"), Phase.FINAL_WORDS: _("After the final words")}

Beat = tuple[str, SafeString]  # a picture and its sentence


class Character(Struct, frozen=True):
    seat: Seat
    role: str

    @property
    def name(self) -> SafeString:
        return isolated(self.seat.shown_name)

    @property
    def is_bear(self) -> bool:
        return ROLES[self.role].is_bear

    @property
    def role_name(self) -> str:
        return words.role_name(self.role)


class Claim(Struct, frozen=True):
    speaker: Character
    text: SafeString
    true: bool
    of_a_role: bool


def story(match_id: str, view: View, seats: Sequence[Seat], entries: Sequence[Entry]) -> Fragment:
    secrets = view.secrets
    assert secrets is not None
    cast = [Character(seat, role) for seat, role in zip(seats, secrets.roles, strict=True)]
    dawns, dusks = _beginnings(entries, "day"), _beginnings(entries, "night")
    shown = _cards_shown(entries, seats)
    days = []
    for index, day in enumerate(view.days):
        said = dict.fromkeys(_claim(statement, cast, secrets.nights[:index]) for statement in day.statements)
        night = secrets.nights[index] if index < len(secrets.nights) else None
        days.append(
            {
                "number": day.number,
                "entry": dawns[day.number],
                "claims": [claim for claim in said if claim.of_a_role],
                "talk": [claim for claim in said if not claim.of_a_role],
                "polls": [(title, _votes(poll, cast)) for title, poll in titled_polls(day, POLLS, view.over_days)],
                "out": None if day.voted_out is None else cast[day.voted_out],
                "night": night and {"entry": dusks[day.number], "deeds": _deeds(night, day, secrets, view.mix, seats)},
                "shown": shown.get(day.number),
                "after": _after_the_vote(day, secrets, seats),
            }
        )
    context = {
        "match_id": match_id,
        "cast": [(who, f"role-{who.role}", words.fate(view.days, who.seat.number)) for who in cast],
        "guru_knew": _guru_knew(secrets, cast),
        "hand_picked": secrets.hand_picked,
        "days": days,
        "review": review(view, seats),
        "learner": None if view.learner is None else cast[view.learner],
    }
    return Fragment("bear_game/story.html", context)


def _beginnings(entries: Sequence[Entry], part: str) -> dict[int, int]:
    """The log entry at which each day or night began: the last, if the narrator took an earlier one back."""
    return {
        event.data[part]: number
        for number, entry in enumerate(entries)
        for event in entry.events
        if event.kind == f"{part}_began"
    }


def _cards_shown(entries: Sequence[Entry], seats: Sequence[Seat]) -> dict[int, list[Beat]]:
    """By day, those that their holders chose to show."""
    shown: dict[int, list[Beat]] = {}
    day = 0
    for event in (event for entry in entries for event in entry.events):
        day = event.data["day"] if event.kind == "day_began" else day
        if event.kind == "card_shown":
            seat, role = event.data["seat"], event.data["card"]
            shown.setdefault(day, []).append((f"role-{role}", narration.showing(seats, seat, role)))
    return shown


def _guru_knew(secrets: Secrets, cast: list[Character]) -> list[SafeString]:
    wording = gettext("The Guru knew from the start that %(name)s was a bear.")
    knew = [sentence(wording, name=cast[seat].name) for seat in secrets.shown]
    if secrets.third_night_bear is not None:
        wording = gettext("In the third night the Guru learnt that %(name)s was a bear.")
        knew.append(sentence(wording, name=cast[secrets.third_night_bear].name))
    return knew


def _claim(said: Statement, cast: list[Character], nights_before: Sequence[Night]) -> Claim:
    speaker = cast[said.seat]
    target = speaker if said.target is None else cast[said.target]
    if said.role:
        texts, roles, seats = WORDS[said.role], [each.role for each in cast], [each.seat for each in cast]
        return Claim(speaker, texts.told(said, seats, roles), texts.holds(said, roles, nights_before), True)
    if said.kind == Saying.ACCUSE:
        true, wording = target.is_bear, gettext("%(name)s said that %(target)s was a bear.")
    elif target is speaker:
        true, wording = not speaker.is_bear, gettext("%(name)s denied being a bear.")
    else:
        true, wording = not target.is_bear, gettext("%(name)s said that %(target)s was no bear.")
    return Claim(speaker, sentence(wording, name=speaker.name, target=target.name), true, False)


def _votes(poll: Poll, cast: list[Character]) -> list[tuple[Character, list[Character], int]]:
    return [
        (cast[target], [cast[ballot.seat] for ballot in poll.ballots if ballot.target == target], votes)
        for target, votes in poll.tally
    ]


def _dart(day: Day, ranger: int | None, secrets: Secrets, seats: Sequence[Seat]) -> list[Beat]:
    told = deeds.dart_unmasked(day, ranger, secrets.roles, seats)
    return [("dart", words.joined(*told))] if told else []


def _after_the_vote(day: Day, secrets: Secrets, seats: Sequence[Seat]) -> list[Beat]:
    if (out := day.voted_out) is not None and out in secrets.lone_winners:
        return [(f"role-{secrets.roles[out]}", deeds.lone_win(seats, out, secrets.roles[out]))]
    return _dart(day, out, secrets, seats)


def _deeds(night: Night, day: Day, secrets: Secrets, mix: Mix, seats: Sequence[Seat]) -> list[Beat]:
    """In the order that they were resolved."""
    roles = secrets.roles
    early = {role.key for role in night_roles(mix) if role.place < PACK}
    moves = [(role, seat, target) for role, seat, target in deeds.moves_of(night, roles, mix) if target is not None]

    def made(before_the_pack: bool) -> Iterator[Beat]:
        for role, seat, target in moves:
            if seat not in night.kept_in and (role in early) == before_the_pack:
                yield f"role-{role}", words.about(gettext(night_words(role).did), seats, name=target)

    choices = [(tap.seat, tap.target) for tap in night.pointing] + [(seat, target) for _role, seat, target in moves]
    voided = gettext("%(name)s had chosen %(target)s, which came to nothing.")
    return [
        *made(before_the_pack=True),
        *(
            (f"role-{roles[seat]}", words.about(voided, seats, name=seat, target=target))
            for seat, target in choices
            if seat in night.kept_in and target is not None
        ),
        _attack(night, seats),
        *made(before_the_pack=False),
        *((f"role-{role}", text) for role, text in deeds.findings(night, roles, mix, seats)),
        *_toll(night, day, roles, seats),
        *_dart(day, day.killed, secrets, seats),
    ]


def _attack(night: Night, seats: Sequence[Seat]) -> Beat:
    if night.attacked is None:
        return "bear-sleepy", sentence(gettext("The bears attacked nobody."))
    return "bear-hungry", words.about(gettext("The bears attacked %(name)s."), seats, name=night.attacked)


def _toll(night: Night, day: Day, roles: Sequence[str], seats: Sequence[Seat]) -> list[Beat]:
    if night.attacked is None:
        return []
    if day.killed is None:
        return [("sun", words.about(gettext("%(name)s was saved."), seats, name=night.attacked))]
    killed = words.about(gettext("%(name)s was killed."), seats, name=day.killed)
    return [("ghost", words.joined(*deeds.unsaved(night, day, roles, seats), killed))]
