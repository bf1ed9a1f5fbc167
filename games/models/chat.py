from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.codes import new_token
from games.models.lobby import NAME_COLUMN, Lobby, Member
from games.models.match import Match

MAX_MESSAGE_LENGTH = 500


class ChatMessage(models.Model):
    lobby = models.ForeignKey(Lobby, models.CASCADE, related_name="chat", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")  # the one running when it was sent
    author = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    channel = models.CharField(max_length=10)
    text = models.CharField(max_length=MAX_MESSAGE_LENGTH)
    # Pages name a message by this, since gaps between row ids would count the messages of other channels.
    token = models.CharField(max_length=20, unique=True, default=new_token)
    nonce = models.CharField(max_length=40)  # from the sender, so that a repeated request has one effect
    table_version = models.PositiveBigIntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["lobby", "channel", "table_version"])]
        constraints = [models.UniqueConstraint(name="one_message_a_nonce", fields=["author", "nonce"])]

    def __str__(self) -> str:
        return self.token


def shown_chat(lobby: Lobby) -> models.QuerySet[ChatMessage]:
    """What was said before it became a family table is kept, but not shown."""
    return lobby.chat.none() if lobby.family else lobby.chat.all()


class Report(models.Model):
    """A copy of a reported message, which outlives its table. Staff may read it once `match` is not running."""

    message_token = models.CharField(max_length=20)
    text = models.CharField(_("message"), max_length=MAX_MESSAGE_LENGTH)
    channel = models.CharField(_("channel"), max_length=10)
    author_name = models.CharField(_("written as"), max_length=NAME_COLUMN)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", verbose_name=_("author")
    )
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", verbose_name=_("reported by")
    )
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+", verbose_name=_("match"))
    handled = models.BooleanField(_("handled"), default=False)
    created_at = models.DateTimeField(_("reported"), default=timezone.now)

    class Meta:
        verbose_name = _("reported message")
        verbose_name_plural = _("reported messages")
        constraints = [models.UniqueConstraint(name="one_report_a_reader", fields=["message_token", "reporter"])]

    def __str__(self) -> str:
        return f"#{self.pk}"
