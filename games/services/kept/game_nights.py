"""Planning a kept table's next game night, and saying that one will come."""

from datetime import UTC, date, datetime, time
from enum import StrEnum, auto

from django.conf import settings
from django.utils.translation import gettext_noop

from accounts.models import User
from accounts.names import look_alike, name_key
from games.models import GameNight, Member, Place
from games.models.alerts import GAME_NIGHT_KINDS
from games.models.game_night import coming_to
from games.rules.contract import Refusal
from games.services.alerts import posting
from games.services.kept import reminders
from games.services.kept.keepers import as_keeper, require_kept
from games.services.seats import invitations, places
from games.services.table.working import WorkingTable


class Answers(StrEnum):
    """What becomes of those who said that they would come, when the night moves to another day."""

    DROP = auto()
    KEEP = auto()
    ASK = auto()  # refuse the move if there are any, so that the keeper can choose


def plan(
    code: str, user_id: int, day: date, at: time, zone: str, weekly: bool, answers: Answers = Answers.DROP
) -> None:
    with as_keeper(code, user_id) as table:
        require_kept(table)
        night = GameNight(lobby=table.lobby, day=day, time=at, zone=zone, weekly=weekly, changed_at=table.now)
        before = GameNight.objects.filter(lobby=table.lobby).first()
        if before and _is_repeat(night, before):
            return
        _check_date(night, table.now)
        if before:
            _replace(before, night, answers)
            table.needs_reread = True  # the answers are in members' rows
        night.save()


def cancel(code: str, user_id: int) -> None:
    with as_keeper(code, user_id) as table:
        GameNight.objects.filter(lobby=table.lobby).delete()
        posting.withdraw(table.lobby, GAME_NIGHT_KINDS)
        table.lobby.members.exclude(coming_at=None).update(coming_at=None)
        table.needs_reread = True


def answer(code: str, user: User, coming: bool, name: str = "", shown: datetime | None = None) -> Member | None:
    """Someone new to the table gives a clean `name`, and takes no seat. `shown` is the night that their page showed."""
    with invitations.coming_in(code, user.pk) as table:
        start = require_night(GameNight.objects.filter(lobby=table.lobby).first(), table.now, shown)
        member = table.find_member(user.pk)
        if member and member.banned:
            raise Refusal("banned", "The host has banned you from this table.")
        if coming and (member is None or member.coming_at != start):
            member = _add_to_night(table, start, member, user, name)
        if member:
            member.coming_at, member.last_seen = start if coming else None, table.now
    return member


def require_night(night: GameNight | None, now: datetime, shown: datetime | None) -> datetime:
    start = night.next_start(now) if night else None
    if start is None:
        raise Refusal("no_game_night", "No game night is planned.")
    if shown and shown != start:
        raise Refusal("other_night", "That game night has moved or is over. This is the next one.")
    return start


def _add_to_night(table: WorkingTable, start: datetime, member: Member | None, user: User, name: str) -> Member:
    others = coming_to(table.lobby, start)
    if len(others) >= settings.TABLE_MAX_COMING:
        message = gettext_noop("%(most)s people are coming already, and the list holds no more.")
        raise Refusal("too_many_coming", message, most=settings.TABLE_MAX_COMING)
    if member:
        places.take_name(table, member, member.name)  # being removed may have freed it for another
        return member
    if table.lobby.family:
        if name:
            places.check_choice(table, name)
        name = places.nearest_name(table, name)
    name = name or user.display_name
    if not places.is_name_free(table, name) or any(look_alike(name, other.name) for other in others):
        raise Refusal("name_taken", "Someone at this table already has that name.", field="name")
    member = Member(
        lobby=table.lobby,
        user=user,
        name=name,
        name_key=name_key(name),
        avatar=user.avatar,
        place=Place.GONE,
        presence=Member.Presence.ABSENT,
    )
    table.add(member)
    return member


def _replace(before: GameNight, night: GameNight, answers: Answers) -> None:
    """A night that has begun can still run late, but one on another day is the next night, and no move."""
    now, start = night.changed_at, night.start_on(night.day).astimezone(UTC)
    was, same_day = before.next_start(now), night.day == before.next_day(now)
    moved_from = was if was and (was > now or same_day) else None
    night.pk = before.pk
    if moved_from or before.weekly:  # a calendar must replace the series that it has
        night.uid, night.revision = before.uid, before.revision + 1
    if moved_from is None:
        return
    if start != moved_from:
        reminders.tell_of_move(night, start)
    night.moved_from = before.next_moved_from(now) if start == moved_from else moved_from
    coming = coming_to(night.lobby, moved_from)
    if same_day or answers == Answers.KEEP:
        coming.update(coming_at=start)
    elif answers == Answers.ASK and coming.exists():
        message = gettext_noop("People have said that they are coming on the old day. Do their answers stand?")
        raise Refusal("answers_at_stake", message, field="answers")


def _is_repeat(night: GameNight, before: GameNight) -> bool:
    """The form offers a weekly night's next date, which is another way to say the same."""
    if (night.time, night.zone, night.weekly) != (before.time, before.zone, before.weekly):
        return False
    return night.day == before.next_day(night.changed_at)


def _check_date(night: GameNight, now: datetime) -> None:
    start = night.start_on(night.day)
    if start <= now:
        raise Refusal("past_date", "That date and time are in the past. Choose a later one.", field="day")
    if start - now > settings.TABLE_KEPT_FOR:
        message = gettext_noop("A game night can be at most %(days)s days ahead.")
        raise Refusal("far_date", message, field="day", days=settings.TABLE_KEPT_FOR.days)
    if start.astimezone(UTC).astimezone(start.tzinfo).time() != night.time:
        message = gettext_noop("The clocks go forward on that day, and skip that time. Choose another.")
        raise Refusal("skipped_time", message, field="time")
