"""Whom a match over days tells of what. It goes by public facts, and by whether the reader has chosen."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from functools import partial

from games.models import Lobby
from games.models.alerts import Alert
from games.rules.contract import Channel
from games.services.alerts import posting
from games.services.match.mentions import named_seats
from games.services.table.working import WorkingTable

Kind = Alert.Kind

ABOUT_A_STEP = (Kind.STARTED, Kind.DAY, Kind.ROUND, Kind.NIGHT, Kind.RESUMED, Kind.LEADING, Kind.NAMED, Kind.CLOSING)
ABOUT_ABSENCE = (Kind.WARNED, Kind.HELD)
NEWS_LASTS = timedelta(days=2)  # unless it is about a step


def tell_of_step(table: WorkingTable) -> None:
    step, everyone = table.step, range(len(table.players))
    _withdraw(table, ABOUT_A_STEP)
    if step.hushed:
        _post(table, Kind.NIGHT, table.rules.in_play(table.state))
    else:
        _post(table, Kind.STARTED if table.before.lobby.status != Lobby.Status.PLAYING else _round(table), everyone)


def tell_of_resuming(table: WorkingTable) -> None:
    _post(table, Kind.RESUMED, table.rules.in_play(table.state))
    _post(table, Kind.LEADING, table.step.leading)


def tell_of_changes(table: WorkingTable) -> None:
    """Within one step."""
    rules, before = table.rules, table.before.state
    was, step = rules.step(before), table.step
    if table.match.paused_at and table.before.match and not table.before.match.paused_at:
        _withdraw(table, ABOUT_A_STEP)
    if overtaken := set(was.leading) - set(step.leading):
        _withdraw(table, [Kind.LEADING], overtaken)
    if was.nudge_before and not step.nudge_before:
        _withdraw(table, [Kind.LEADING])
        _post(table, Kind.LEADING, step.leading)
    else:
        _post(table, Kind.LEADING, set(step.leading) - set(was.leading), hourly=True)
    _post(table, Kind.NAMED, _named(table), hourly=True)
    chosen = set(rules.yet_to_choose(before)) - set(rules.yet_to_choose(table.state))
    if chosen and table.match.reminds_at is None:
        _withdraw(table, [Kind.CLOSING], chosen)


def remind(table: WorkingTable) -> None:
    table.match.reminds_at = None
    _post(
        table, Kind.CLOSING, [seat for seat in table.rules.yet_to_choose(table.state) if not table.players[seat].held]
    )


def tell_of_absence(table: WorkingTable, warned: Collection[int], held: Collection[int]) -> None:
    _post(table, Kind.WARNED, warned)
    if held:
        _withdraw(table, [Kind.WARNED], held)
        _post(table, Kind.HELD, held, until=table.now + NEWS_LASTS)


def note_returns(table: WorkingTable) -> None:
    seats = zip(table.before.players, table.players, strict=True)
    if back := [now.seat for was, now in seats if (was.misses or was.held) and not (now.misses or now.held)]:
        _withdraw(table, ABOUT_ABSENCE, back)


def tell_of_question(table: WorkingTable, kind: Kind, user_ids: Iterable[int | None]) -> None:
    """It waits for an answer from people who may not come by themselves."""
    if table.lobby.absence.is_normal:
        users, expires_at = list(filter(None, user_ids)), table.now + NEWS_LASTS
        table.effects.append(
            partial(posting.post, table.lobby, kind, users, table.now, expires_at=expires_at, hourly=True)
        )


def tell_of_end(table: WorkingTable, *, abandoned: bool) -> None:
    _withdraw(table, (*ABOUT_A_STEP, *ABOUT_ABSENCE, Kind.END_PROPOSED))
    users = _users(table, range(len(table.players)))
    kind, expires_at = Kind.ABANDONED if abandoned else Kind.ENDED, table.now + NEWS_LASTS
    table.effects.append(partial(posting.post, table.lobby, kind, users, table.now, expires_at=expires_at))


def _round(table: WorkingTable) -> Kind:
    return Kind.DAY if table.rules.has_nights else Kind.ROUND


def _named(table: WorkingTable) -> set[int]:
    """In what the whole table can read, typed or tapped, by someone else."""
    named: set[int] = set()
    for line in table.messages:
        if line.channel == Channel.TABLE:
            seats = named_seats(line.text, table.players)
            named.update(seat for seat in seats if table.players[seat].member_id != line.author_id)
    for entry in table.entries:
        command = entry.load_command()
        if command and entry.is_public and table.rules.is_talk(command) and command.target not in (None, command.actor):
            named.add(command.target or 0)
    return named


def _post(
    table: WorkingTable, kind: Kind, seats: Iterable[int], *, hourly: bool = False, until: datetime | None = None
) -> None:
    closes_at = table.match.closes_at
    if closes_at and not table.match.paused_at and (users := _users(table, seats)):
        post = partial(posting.post, table.lobby, kind, users, table.now, number=table.step.round, closes_at=closes_at)
        table.effects.append(partial(post, expires_at=until or closes_at, hourly=hourly))


def _withdraw(table: WorkingTable, kinds: Collection[Kind], seats: Iterable[int] | None = None) -> None:
    table.effects.append(partial(posting.withdraw, table.lobby, kinds, None if seats is None else _users(table, seats)))


def _users(table: WorkingTable, seats: Iterable[int]) -> list[int]:
    players = (table.players[seat] for seat in sorted(seats))
    return [player.user_id for player in players if player.user_id and not player.removed]
