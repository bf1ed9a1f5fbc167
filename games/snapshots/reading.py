"""Loads a table from the database."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.models import ChatMessage, Lobby, Match, Member, Player, SeatRequest, StoreTerms, TurnLog, Wallet, batch
from games.models.chat import shown_chat
from games.rules.contract import Channel
from games.snapshots import windows
from games.snapshots.evening import read_evening
from games.snapshots.showing import snapshot_of
from games.snapshots.table import Table
from games.snapshots.types import Balance, LogEntry, Message, RequestSnapshot, TableSnapshot

ENTRIES_A_QUERY = 2 * windows.PUBLIC_ENTRIES_KEPT  # room for the secret ones among them

_MATCH_ID = "(SELECT match_id FROM games_lobby WHERE code = %s)"
# All but those who are long gone, who pile up over a season.
_ON_HAND = (
    "lobby_id = (SELECT id FROM games_lobby WHERE code = %s)"
    " AND (place <> 'gone' OR banned OR moved OR kind = 'person' AND presence <> 'absent'"
    f" OR id IN (SELECT member_id FROM games_player WHERE match_id = {_MATCH_ID}))"
)


def load_table(code: str, *, lock: bool = False) -> Table | None:
    """Its own rows, all of one version. Not by one join: after a wait for a lock, PostgreSQL rereads only that row."""
    while True:
        lobbies, members, matches, players, versions = batch.run(
            [
                batch.select(Lobby, "code = %s", code, lock=lock),
                batch.select(Member, f"{_ON_HAND} ORDER BY number", code, code),
                batch.select(Match, f"id = {_MATCH_ID}", code),
                batch.select(Player, f"match_id = {_MATCH_ID} ORDER BY seat", code),
                ("SELECT version FROM games_lobby WHERE code = %s", [code]),
            ]
        )
        if not lobbies:
            return None
        [lobby], match = batch.instances(Lobby, lobbies), next(iter(batch.instances(Match, matches)), None)
        if versions == [(lobby.version,)]:
            return Table(lobby, batch.instances(Member, members), match, batch.instances(Player, players))


def load_whole(code: str) -> Table | None:
    """With all that its pages show."""
    if (table := load_table(code)) is None:
        return None
    lobby, match = table.lobby, table.match
    price = StoreTerms.current().die_price if match else 0
    wallets = Wallet.objects.filter(user__in=[player.user_id for player in table.players if player.user_id])
    return replace(
        table,
        log=windows.log_window(_newest_entries(match)) if match else (),
        chat=_recent_chat(lobby, windows.MESSAGES_KEPT_PER_CHANNEL),
        notes={book.user_id: book.load() for book in match.notebooks.all() if book.user_id} if match else {},
        balances={each.user_id: Balance(each.honey, each.dice, each.revision, price) for each in wallets},
        evening=read_evening(lobby.evening) if lobby.status != Lobby.Status.PLAYING and lobby.evening else None,
        seat_requests=requests_at(lobby),
    )


def read_table(code: str, *, all_talk: bool = False) -> TableSnapshot | None:
    table = load_whole(code)
    return snapshot_of(_with_all_talk(table) if all_talk else table) if table else None


def _with_all_talk(table: Table) -> Table:
    """The same version of the table, with the talk that its windows leave out."""
    match, log = table.match, table.log
    if match and log and windows.narrates_in_chat(match.game):
        log = (*map(entry_of, match.log.filter(number__lt=log[0].number).defer("command")), *log)
    return replace(table, log=log, chat=_recent_chat(table.lobby, windows.MOST_MESSAGES_PER_CHANNEL))


def requests_at(lobby: Lobby) -> tuple[RequestSnapshot, ...]:
    waiting = [(row, row.member) for row in SeatRequest.current(lobby.pk).filter(declined=False)]
    return tuple(
        RequestSnapshot(row.pk, who.number, who.name, row.check_number, row.for_record, lobby.is_kept_through(who))
        for row, who in waiting
    )


def entry_of(row: TurnLog) -> LogEntry:
    return LogEntry(row.number, row.step, row.table_version, row.load_events(), row.is_public)


def message_of(row: ChatMessage) -> Message:
    author = row.author
    return Message(row.token, row.table_version, row.channel, author.name, author.face, row.text, row.match_id)


def _newest_entries(match: Match) -> Iterator[LogEntry]:
    # From the length that was read with the state: a move may commit between these queries.
    for end in range(match.log_length, 0, -ENTRIES_A_QUERY):
        rows = TurnLog.objects.filter(match=match, number__range=(end - ENTRIES_A_QUERY, end - 1))
        yield from map(entry_of, rows.order_by("-number").defer("command"))


def _recent_chat(lobby: Lobby, most: int) -> tuple[Message, ...]:
    """The last `most` messages of each channel, oldest first."""
    chat = (
        shown_chat(lobby).filter(table_version__lte=lobby.version).select_related("author").order_by("-table_version")
    )
    rows = list(chat.filter(channel=Channel.TABLE)[:most])
    for channel in (Channel.GHOSTS, Channel.SIGHTED, Channel.SPECTATORS) if lobby.match_id else ():
        rows += chat.filter(channel=channel, match=lobby.match_id)[:most]
    return tuple(sorted(map(message_of, rows), key=lambda message: message.version))
