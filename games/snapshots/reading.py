"""Turns a table's rows into its snapshot."""

import math
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from games.models import ChatMessage, Lobby, Match, Member, Player, SeatRequest, StoreTerms, TurnLog, Wallet
from games.models.game_vote import GameVote
from games.models.lineup import Lineup
from games.rules.chance import commitment
from games.rules.contract import Channel, Step
from games.snapshots.evening import read_evening
from games.snapshots.scores import guess_scores
from games.snapshots.types import (
    Balance,
    Clock,
    LogEntry,
    MatchSnapshot,
    MemberSnapshot,
    Message,
    OwnSeat,
    RequestSnapshot,
    Roster,
    Seat,
    Setup,
    TableSnapshot,
)
from games.snapshots.windows import (
    MESSAGES_KEPT_PER_CHANNEL,
    MOST_MESSAGES_PER_CHANNEL,
    PUBLIC_ENTRIES_KEPT,
    chat_window,
    log_window,
    narrates_in_chat,
)

ENTRIES_A_QUERY = 2 * PUBLIC_ENTRIES_KEPT  # room for the secret ones among them


def read_table(code: str) -> TableSnapshot | None:
    lobby = Lobby.objects.select_related("match").filter(code=code).first()
    if lobby is None:
        return None
    match = lobby.match
    players = list(match.players.all()) if match else []
    members = list(Member.on_hand(lobby, (player.member_id for player in players)))
    return TableSnapshot(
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
            name=lobby.name,
            locked=lobby.locked,
            code_hidden=lobby.code_hidden,
            on_call=lobby.on_call,
            call_link=lobby.call_link if lobby.on_call else "",
        ),
        owner_id=lobby.host_id,
        keeper_id=lobby.keeper_id,
        awaits_keeper=lobby.awaits_keeper,
        host_id=lobby.in_charge_id,
        seat_requests=requests_at(lobby),
        members=members_of(members, match, players),
        match=_match(match, players, members) if match else None,
        log=log_window(_newest_entries(match)) if match else (),
        chat=chat_window(_recent_chat(lobby.code, lobby.match_id, lobby.version, MESSAGES_KEPT_PER_CHANNEL)),
        evening=read_evening(lobby.evening) if lobby.status != Lobby.Status.PLAYING and lobby.evening else None,
        game_vote=GameVote.at(lobby),
    )


def with_all_talk(table: TableSnapshot) -> TableSnapshot:
    """The same version of the table, with the talk that its windows leave out."""
    match, log = table.match, table.log
    if match and log and narrates_in_chat(match.game):
        earlier = TurnLog.objects.filter(match=match.id, number__lt=log[0].number).defer("command")
        log = (*map(entry_of, earlier), *log)
    chat = _recent_chat(table.setup.code, match.id if match else None, table.version, MOST_MESSAGES_PER_CHANNEL)
    return replace(table, log=log, chat=tuple(sorted(chat, key=lambda message: message.version)))


def members_of(members: Iterable[Member], match: Match | None, players: Sequence[Player]) -> tuple[MemberSnapshot, ...]:
    marks = match.frozen_marks if match else None
    frozen = {player.member_id: online for player, (online, _) in zip(players, marks, strict=True)} if marks else {}
    return tuple(
        MemberSnapshot(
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
            frozen.get(member.pk, _is_online(member)),
            member.queued_at if member.place == Member.Place.SPECTATOR else None,
            member.hand_raised_at,
            member.moved and not marks,
        )
        for member in members
        if _is_listed(member)
    )


def requests_at(lobby: Lobby) -> tuple[RequestSnapshot, ...]:
    waiting = SeatRequest.current(lobby.pk).filter(declined=False)
    return tuple(
        RequestSnapshot(
            row.pk,
            row.member.number,
            row.member.name,
            row.check_number,
            row.for_record,
            lobby.is_kept_through(row.member),
        )
        for row in waiting
    )


def roster_of(match: Match, players: Sequence[Player], members: Sequence[Member]) -> Roster:
    numbers = {member.pk: member.number for member in members if _is_listed(member)}
    marks = match.frozen_marks or marks_of(players, members)
    lineup, price = Lineup.of(match, players), StoreTerms.current().die_price
    balances = {
        wallet.user_id: Balance(wallet.honey, wallet.dice, wallet.revision, price)
        for wallet in Wallet.objects.filter(user__in=lineup.seats)
    }
    return Roster(
        seats=tuple(
            Seat(p.seat, p.name, p.avatar, p.kind, numbers.get(p.member_id or 0), online, held, p.honey, p.best_before)
            for p, (online, held) in zip(players, marks, strict=True)
        ),
        own_seats={
            seat: OwnSeat(seat, players[seat].held, players[seat].auto, balances.get(user_id))
            for user_id, seat in lineup.seats.items()
        },
        lineup=lineup,
        pause=match.pause,
        skipping=match.skipping,
    )


def clock_of(match: Match, step: Step) -> Clock:
    deadline = match.moment(step.seconds)
    if deadline is None or match.status != Match.Status.RUNNING:
        return Clock()
    seconds = math.ceil(step.seconds or 0)
    if match.paused_at:
        return Clock(seconds, left=max(0, math.ceil((deadline - match.paused_at).total_seconds())))
    return Clock(seconds, ends_at=round(deadline.timestamp() * 1000))


def entry_of(row: TurnLog) -> LogEntry:
    return LogEntry(row.number, row.step, row.table_version, row.load_events(), row.is_public)


def message_of(row: ChatMessage) -> Message:
    author = row.author
    return Message(row.token, row.table_version, row.channel, author.name, author.avatar, row.text, row.match_id)


def marks_of(players: Iterable[Player], members: Iterable[Member]) -> list[tuple[bool, bool]]:
    """For each seat, whether it is online and whether a bot holds it."""
    online = {member.pk for member in members if _is_online(member)}
    return [(player.member_id in online, player.held) for player in players]


def _is_online(member: Member) -> bool:
    in_contact = member.kind != Member.Kind.PERSON or member.presence == Member.Presence.ONLINE
    return in_contact and member.place != Member.Place.GONE


def _is_listed(member: Member) -> bool:
    return member.place != Member.Place.GONE or member.banned


def _match(match: Match, players: Sequence[Player], members: Sequence[Member]) -> MatchSnapshot:
    state = match.rules.load_state(match.state)
    notes = {notebook.user_id: notebook.load() for notebook in match.notebooks.all() if notebook.user_id}
    return MatchSnapshot(
        id=match.pk,
        public_id=match.public_id,
        game=match.game,
        rules_version=match.format,
        settings=match.game_settings(),
        commitment=commitment(match.secret),
        state=state,
        clock=clock_of(match, match.rules.step(state)),
        roster=roster_of(match, players, members),
        has_guesses=match.has_guesses,
        notes=notes,
        guess_scores=guess_scores(match.guessing, state, notes.values()) if match.outcome else (),
    )


def _newest_entries(match: Match) -> Iterator[LogEntry]:
    # From the length that was read with the state: a move may commit between these queries.
    for end in range(match.log_length, 0, -ENTRIES_A_QUERY):
        rows = TurnLog.objects.filter(match=match, number__range=(end - ENTRIES_A_QUERY, end - 1))
        yield from map(entry_of, rows.order_by("-number").defer("command"))


def _recent_chat(code: str, match_id: int | None, version: int, most: int) -> list[Message]:
    """The last `most` messages of each channel."""
    chat = ChatMessage.objects.filter(lobby__code=code, table_version__lte=version)
    chat = chat.select_related("author").order_by("-table_version")
    rows = list(chat.filter(channel=Channel.TABLE)[:most])
    if match_id:
        for channel in (Channel.GHOSTS, Channel.SIGHTED, Channel.SPECTATORS):
            rows += chat.filter(channel=channel, match=match_id)[:most]
    return [message_of(row) for row in rows]
