"""Reads a table's snapshot from the database, in a fixed number of queries."""

import math
from collections.abc import Iterable, Sequence

from django.db.models import Q, Subquery
from django.db.models.functions import Coalesce

from games.models import ChatMessage, Lobby, Match, Member, Player, StoreTerms, TurnLog, Wallet
from games.presenters.snapshot import Clock, Entry, Holder, Message, Person, Play, Purse, Seat, Setup, Table
from games.rules.chance import commitment
from games.rules.contract import Channel, Step

# Each window counts only what its readers can see, so that its length says nothing of secret activity.
PUBLIC_ENTRIES_KEPT = 80
MESSAGES_KEPT_PER_CHANNEL = 60


def read_table(code: str) -> Table | None:
    lobby = Lobby.objects.select_related("match").filter(code=code).first()
    if lobby is None:
        return None
    match = lobby.match
    members = list(lobby.members.exclude(Q(place=Member.Place.GONE) & Q(banned=False)))
    play = _play(match, members) if match else None
    frozen = {seat.member: seat.online for seat in play.seats} if play and match and match.frozen_marks else {}
    return Table(
        version=lobby.version,
        setup=Setup(
            lobby.code,
            lobby.game,
            lobby.status,
            lobby.is_public,
            lobby.living_room,
            lobby.size,
            lobby.game_settings(),
            commitment(lobby.next_secret),
        ),
        host_id=lobby.in_charge_id,
        people=tuple(_person(member, frozen.get(member.number, _is_online(member))) for member in members),
        play=play,
        log=tuple(map(entry_of, _recent_log(match))) if match else (),
        chat=tuple(map(message_of, _recent_chat(lobby))),
    )


def clock_of(match: Match, step: Step) -> Clock:
    deadline = match.moment(step.seconds)
    if deadline is None or match.status != Match.Status.RUNNING:
        return Clock()
    seconds = math.ceil(step.seconds or 0)
    if match.paused_at:
        return Clock(seconds, left=max(0, math.ceil((deadline - match.paused_at).total_seconds())))
    return Clock(seconds, ends_at=round(deadline.timestamp() * 1000))


def entry_of(row: TurnLog) -> Entry:
    return Entry(row.number, row.step, row.table_version, row.load_events(), row.is_public)


def message_of(row: ChatMessage) -> Message:
    return Message(row.token, row.table_version, row.channel, row.author.name, row.author.avatar, row.text)


def marks_of(players: Iterable[Player], members: Iterable[Member]) -> list[tuple[bool, bool]]:
    """For each seat, whether it is online and whether a bot holds it."""
    online = {member.pk for member in members if _is_online(member)}
    return [(player.member_id in online, player.held) for player in players]


def _is_online(member: Member) -> bool:
    in_contact = member.kind != Member.Kind.PERSON or member.presence == Member.Presence.ONLINE
    return in_contact and member.place != Member.Place.GONE


def _person(member: Member, online: bool) -> Person:
    return Person(
        member.number,
        member.user_id,
        member.name,
        member.avatar,
        member.kind,
        member.place,
        member.bot_level,
        member.ready,
        member.muted,
        member.banned,
        online,
    )


def _play(match: Match, members: Sequence[Member]) -> Play:
    players = list(match.players.all())
    numbers = {member.pk: member.number for member in members}
    marks = match.frozen_marks or marks_of(players, members)
    state = match.rules.load_state(match.state)
    price = StoreTerms.current().die_price
    purses = {
        wallet.user_id: Purse(wallet.honey, wallet.dice, wallet.revision, price)
        for wallet in Wallet.objects.filter(user__seats__match=match)
    }
    return Play(
        id=match.pk,
        public_id=match.public_id,
        settings=match.game_settings(),
        state=state,
        clock=clock_of(match, match.rules.step(state)),
        seats=tuple(
            Seat(p.seat, p.name, p.avatar, p.kind, numbers.get(p.member_id or 0), online, held, p.honey)
            for p, (online, held) in zip(players, marks, strict=True)
        ),
        holders={
            p.user_id: Holder(p.seat, p.held, p.auto, purses.get(p.user_id))
            for p in players
            if p.user_id and not p.removed
        },
        commitment=commitment(match.secret),
        narrator_id=match.narrating_user_id,
        pause=match.pause,
        skipping=match.skipping,
    )


def _recent_log(match: Match) -> Iterable[TurnLog]:
    # Bounded by the length read with the state: a move may commit between these queries.
    log = TurnLog.objects.filter(match=match, number__lt=match.log_length)
    oldest = log.filter(is_public=True).order_by("-number").values("number")[PUBLIC_ENTRIES_KEPT - 1 :][:1]
    return log.filter(number__gte=Coalesce(Subquery(oldest), 0)).defer("command")


def _recent_chat(lobby: Lobby) -> list[ChatMessage]:
    chat = lobby.chat.filter(table_version__lte=lobby.version).select_related("author").order_by("-table_version")
    messages = list(chat.filter(channel=Channel.TABLE)[:MESSAGES_KEPT_PER_CHANNEL])
    if lobby.match_id:
        for channel in (Channel.GHOSTS, Channel.SPECTATORS):
            messages += chat.filter(channel=channel, match=lobby.match_id)[:MESSAGES_KEPT_PER_CHANNEL]
    return sorted(messages, key=lambda message: message.table_version)
