"""A finished game with every role shown: what each player claimed, how they voted, and what happened at night."""

from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from games.presenters.bear_game import words
from games.presenters.bear_game.chronicle import telling_polls
from games.presenters.bear_game.review import review
from games.presenters.scene import Fragment, isolated, sentence
from games.records.format import Entry
from games.rules.bear_game.record import Day, Phase, Poll, Role, Saying, Statement, tally
from games.rules.bear_game.state import Night
from games.rules.bear_game.view import Secrets, View
from games.snapshots.types import Seat

POLLS = {Phase.VOTE: _("The vote"), Phase.RUNOFF: _("The runoff"), Phase.FINAL_WORDS: _("After the final words")}


class Character(Struct, frozen=True):
    seat: Seat
    role: Role

    @property
    def name(self) -> SafeString:
        return isolated(self.seat.shown_name)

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
                "polls": [(POLLS[poll.phase], _votes(poll, cast)) for poll in telling_polls(day)],
                "out": None if day.voted_out is None else cast[day.voted_out],
                "night": night and {"entry": dusks[day.number], "deeds": _deeds(night, day, cast)},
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
    if said.kind is Saying.CLAIM_GURU and said.target is None:
        true, wording = speaker.role is Role.GURU, gettext("%(name)s claimed to be the Guru.")
    elif said.kind is Saying.CLAIM_GURU:
        true = speaker.role is Role.GURU and target.role is Role.BEAR
        if speaker.role is not Role.GURU and target.role is Role.BEAR:
            wording = gettext("%(name)s claimed to be the Guru and named %(target)s, who really was a bear.")
        else:
            wording = gettext("%(name)s claimed to be the Guru and named %(target)s as a bear.")
    elif said.kind is Saying.CLAIM_HEALER and said.target is None:
        true, wording = speaker.role is Role.HEALER, gettext("%(name)s claimed to be the Healer.")
    elif said.kind is Saying.CLAIM_HEALER:
        true = speaker.role is Role.HEALER and any(night.protected == said.target for night in nights_before)
        wording = gettext("%(name)s claimed to be the Healer and to have protected %(target)s.")
    elif said.kind is Saying.ACCUSE:
        true, wording = target.role is Role.BEAR, gettext("%(name)s said that %(target)s was a bear.")
    elif target is speaker:
        true, wording = speaker.role is not Role.BEAR, gettext("%(name)s denied being a bear.")
    else:
        true, wording = target.role is not Role.BEAR, gettext("%(name)s said that %(target)s was no bear.")
    text = sentence(wording, name=speaker.name, target=target.name)
    return Claim(speaker, text, true, said.kind in (Saying.CLAIM_GURU, Saying.CLAIM_HEALER))


def _votes(poll: Poll, cast: list[Character]) -> list[tuple[Character, list[Character]]]:
    return [
        (cast[target], [cast[ballot.seat] for ballot in poll.ballots if ballot.target == target])
        for target, _votes in tally(poll.ballots)
    ]


def _deeds(night: Night, day: Day, cast: list[Character]) -> list[tuple[str, SafeString]]:
    """Pictures with their sentences."""

    def deed(picture: str, wording: str, seat: int | None) -> tuple[str, SafeString]:
        return picture, sentence(wording, name="" if seat is None else cast[seat].name)

    if night.attacked is None:
        deeds = [deed("bear-sleepy", gettext("The bears attacked nobody."), None)]
    else:
        deeds = [deed("bear-hungry", gettext("The bears attacked %(name)s."), night.attacked)]
    if night.protected is not None:
        deeds.append(deed("role-healer", gettext("The Healer protected %(name)s."), night.protected))
    if day.killed is not None:
        deeds.append(deed("ghost", gettext("%(name)s was killed."), day.killed))
    elif night.attacked is not None:
        deeds.append(deed("sun", gettext("%(name)s was saved."), night.attacked))
    return deeds
