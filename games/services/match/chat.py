"""Free talk at a table. The rules say who may speak and who hears."""

from django.utils.translation import gettext_noop

from accounts import limits
from accounts.names import has_visible_text, one_line
from games.models import ChatMessage, Match, Player, Report
from games.models.chat import MAX_MESSAGE_LENGTH, shown_chat
from games.registry import DEFINITIONS
from games.rules.contract import OPEN_VOICE, Channel, Refusal, Understood, Voice
from games.services.match.absence import set_held, stays_paused
from games.services.match.mentions import mentioned_seats
from games.services.match.notebooks import sight_of
from games.services.table.log import apply_command
from games.services.table.store import write_table
from games.services.table.working import WorkingTable


def say(code: str, user_id: int, text: str, channel: str, nonce: str) -> None:
    """`channel` is the audience that the author wrote for. `nonce` names the message: sent twice, it is said once."""
    text = _clean(text)
    limits.check("chat", user_id)
    read_for, understood = _read(code, user_id, text) if channel == Channel.TABLE else (None, ())
    with write_table(code) as table:
        author = table.member(user_id)
        if table.lobby.family:
            raise Refusal("family_table", "At a family table, talk is by taps only.")
        if ChatMessage.objects.filter(author=author, nonce=nonce).exists():
            return
        voice = _voice(table, user_id)
        if voice.speaks is None:
            raise Refusal("silence", "You cannot speak now, so your message was not sent.")
        if voice.speaks != channel:
            raise Refusal("audience_changed", "Your audience has changed, so your message was not sent.")
        if author.muted and not voice.unmutable:
            raise Refusal("muted", "The host has muted you.")
        table.messages.append(
            ChatMessage(
                lobby=table.lobby,
                match=table.match if table.is_running else None,
                author=author,
                channel=channel,
                text=text,
                nonce=nonce,
                table_version=table.version,
                created_at=table.now,
            )
        )
        if channel == Channel.TABLE and (player := table.find_player(user_id)):
            set_held(table, player, False)
            if stays_paused(table, user_id):
                return  # people may talk in a pause, but the rules take nothing, typed or tapped
            if command := table.rules.on_talk(table.state, player.seat, mentioned_seats(text, table.players)):
                apply_command(table, command)
            if read_for == player.pk:  # another match may have begun while the line was being read
                for command in table.rules.on_hearing(table.state, player.seat, understood):
                    apply_command(table, command)


def report(code: str, user_id: int, token: str) -> None:
    limits.check("report", user_id)
    with write_table(code) as table:
        table.member(user_id)
        message = shown_chat(table.lobby).select_related("author").filter(token=token).first()
        if message is None or (table.is_running and message.channel not in _voice(table, user_id).hears):
            raise Refusal("no_such_message", "That message is no longer there.")
        Report.objects.get_or_create(
            message_token=token,
            reporter_id=user_id,
            defaults={
                "text": message.text,
                "channel": message.channel,
                "author_name": message.author.name,
                "author_id": message.author.user_id,
                "match_id": message.match_id,
            },
        )


def _read(code: str, user_id: int, text: str) -> tuple[int | None, tuple[Understood, ...]]:
    """Before the table is locked: the id of the author's seat, if its game listens, and what the line says."""
    playing = Player.objects.filter(match__lobby__code=code, match__status=Match.Status.RUNNING).order_by("seat")
    players = list(playing.values("pk", "match__game", "seat", "user_id", "name"))
    author = next((player for player in players if player["user_id"] == user_id), None)
    if author is None or (reader := DEFINITIONS[author["match__game"]].reader) is None:
        return None, ()
    heard = reader(text, author["seat"], [player["name"] for player in players])
    return author["pk"], tuple(each.understood for each in heard)


def _voice(table: WorkingTable, user_id: int) -> Voice:
    return sight_of(table, user_id).voice if table.is_running else OPEN_VOICE


def _clean(raw: str) -> str:
    text = one_line(raw)
    if not has_visible_text(text):
        raise Refusal("empty_message", "Write a message first.")
    if len(text) > MAX_MESSAGE_LENGTH:
        message = gettext_noop("A message can have at most %(most)s characters; this one has %(length)s.")
        raise Refusal("long_message", message, most=MAX_MESSAGE_LENGTH, length=len(text))
    return text
