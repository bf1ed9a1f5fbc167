"""What has been logged and said at a table since someone last saw it, however much that is."""

from django.db.models import Q
from msgspec import Struct

from games.models import Match, Member, TurnLog
from games.models.chat import shown_chat
from games.models.paces import Pace
from games.rules.contract import Channel
from games.snapshots.reading import entry_of, message_of
from games.snapshots.types import LogEntry, Message, TableSnapshot
from games.snapshots.windows import MOST_MESSAGES_PER_CHANNEL


class Missed(Struct, frozen=True):
    entries: tuple[LogEntry, ...]  # the public ones of the table's match, oldest first
    messages: int  # how many the others sent
    first_message: Message | None
    result: str | None  # the id of a match of theirs that has ended, and is no longer on the table


def read_missed(table: TableSnapshot, member: Member, hears: tuple[str, ...]) -> Missed:
    """Up to the snapshot's version. For someone who has never seen the table, it is all of its match."""
    match_id = table.match.id if table.match else None
    log = TurnLog.objects.filter(match=match_id or 0, is_public=True, table_version__lte=table.version)
    chat = shown_chat(member.lobby).filter(channel__in=hears, table_version__lte=table.version).exclude(author=member)
    if since := member.read_at:
        log = log.filter(created_at__gt=since)
        chat = chat.filter(Q(channel=Channel.TABLE) | Q(match=match_id or 0), created_at__gt=since)
    else:
        chat = chat.filter(match=match_id or 0)
    count = min(chat.count(), MOST_MESSAGES_PER_CHANNEL)
    first = chat.select_related("author").order_by("-table_version")[count - 1 : count].first() if count else None
    ended = member.lobby.matches.filter(status=Match.Status.FINISHED, players__member=member, pace=Pace.DAYS)
    if table.setup.family:
        ended = ended.filter(family=True)
    unseen = ended.exclude(pk=match_id or 0).filter(ended_at__gt=member.read_at or member.lobby.created_at)
    result = unseen.order_by("-pk").values_list("public_id", flat=True).first()
    return Missed(tuple(map(entry_of, log.defer("command"))), count, message_of(first) if first else None, result)
