from typing import Any

from django.conf import settings as site
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.bots.contract import Level
from games.definitions.contract import GameDefinition
from games.models.call_links import MAX_CALL_LINK_LENGTH
from games.models.codes import CODE_LENGTH, new_code, new_secret
from games.models.hats import face_of, hat_column
from games.models.paces import Absence, Pace, absence_at
from games.registry import DEFINITIONS
from games.rules.chance import commitment
from games.rules.contract import FORMAT_VERSION, AnyGame

MAX_SEATS = 24
MAX_TABLE_NAME = 40
NAME_COLUMN = 96  # one visible character may take several code points


def game_choices() -> list[tuple[str, Any]]:
    return [(key, _(game.rules.title)) for key, game in DEFINITIONS.items()]


class Lobby(models.Model):
    """A table: its people, its settings and its latest match. Its row is the lock for every write to any of them."""

    class Status(models.TextChoices):
        OPEN = "open", _("Waiting for players")
        PLAYING = "playing", _("Playing")
        FINISHED = "finished", _("Between matches")
        CLOSED = "closed", _("Closed")

    code = models.CharField(_("code"), max_length=CODE_LENGTH, unique=True, default=new_code, editable=False)
    game = models.CharField(_("game"), max_length=16, choices=game_choices)
    host = models.ForeignKey(
        site.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="hosted_tables", verbose_name=_("host")
    )
    # Holds the host's powers while the host is out of contact, or a ghost.
    acting_host = models.ForeignKey(site.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", editable=False)
    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.OPEN)
    is_public = models.BooleanField(_("public"), default=False)
    living_room = models.BooleanField(_("living room mode"), default=False)
    family = models.BooleanField(_("family table"), default=False)  # nothing that anyone types is shown to another
    # Whoever made it one, or was handed it by them. They host whenever they are there, and alone can switch it off.
    guardian = models.ForeignKey(site.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", editable=False)
    put_aside = models.JSONField(default=dict, editable=False)  # its typed columns, while it is a family table
    on_call = models.BooleanField(_("on a call"), default=False)
    call_link = models.CharField(max_length=MAX_CALL_LINK_LENGTH, blank=True)
    size = models.PositiveSmallIntegerField(_("seats"), default=MAX_SEATS)
    seated = models.PositiveSmallIntegerField(_("seats taken"), default=0, editable=False)
    format = models.PositiveSmallIntegerField(default=FORMAT_VERSION, editable=False)  # the version of `settings`
    settings = models.JSONField(default=dict)
    pace = models.CharField(max_length=4, choices=Pace, default=Pace.LIVE, editable=False)  # as `settings` have it
    # The next match's secret is drawn ahead, so that its hash is on show before any browser adds its value.
    next_secret = models.CharField(max_length=64, default=new_secret, editable=False)
    match = models.OneToOneField("Match", models.SET_NULL, null=True, related_name="+", editable=False)
    # The one being scored, or the one whose podium is on show.
    evening = models.ForeignKey("Evening", models.SET_NULL, null=True, related_name="+", editable=False)
    other_games = models.JSONField(default=dict, editable=False)  # how it last played each, by key
    game_vote = models.JSONField(null=True, editable=False)  # a GameVote, until the next match
    # Counts writes, secret ones too, so it never leaves the server.
    version = models.PositiveBigIntegerField(default=0, editable=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now, editable=False)
    closed_at = models.DateTimeField(_("closed"), null=True, editable=False)
    name = models.CharField(_("name"), max_length=MAX_TABLE_NAME, blank=True)
    locked = models.BooleanField(_("locked"), default=False)
    code_hidden = models.BooleanField(default=False, editable=False)  # on shared screens
    # Set while the table is kept. It stays theirs when they leave, and someone else hosts until they are back.
    keeper = models.ForeignKey(
        site.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="kept_tables", verbose_name=_("kept by")
    )
    # Its keeper gave it up or left the site. It goes on resting between evenings, until a host chooses to keep it.
    awaits_keeper = models.BooleanField(default=False, editable=False)
    resting = models.BooleanField(default=False, editable=False)  # a kept table, until someone comes again
    season_started_at = models.DateTimeField(null=True, editable=False)  # None in its first season

    class Meta:
        verbose_name = _("table")
        verbose_name_plural = _("tables")
        indexes = [
            models.Index(fields=["status", "is_public"]),
            models.Index(name="tables_by_pace", fields=["pace", "status"]),
        ]
        constraints = [
            models.CheckConstraint(
                name="table_within_its_size", condition=models.Q(seated__lte=models.F("size"), size__lte=MAX_SEATS)
            ),
            models.CheckConstraint(
                name="family_table_is_private",
                condition=models.Q(family=False) | models.Q(is_public=False, name="", call_link=""),
            ),
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.code])

    @property
    def definition(self) -> GameDefinition:
        return DEFINITIONS[self.game]

    @property
    def rules(self) -> AnyGame:
        """Those of its next match. They read settings that were written for any earlier version."""
        return self.definition.rules

    @property
    def in_charge_id(self) -> int | None:
        """Whoever holds the host's powers now."""
        return self.acting_host_id or self.host_id

    @property
    def lasts(self) -> bool:
        """Whether it rests when everyone has gone, instead of closing."""
        return self.keeper_id is not None or self.awaits_keeper

    @property
    def absence(self) -> Absence:
        return absence_at(self.pace)

    @property
    def next_commitment(self) -> str:
        return commitment(self.next_secret)

    def is_kept_by(self, user_id: int | None) -> bool:
        return user_id is not None and user_id == self.keeper_id

    def is_kept_through(self, member: "Member") -> bool:
        """Whether keeping goes where this seat goes. A guest has no other way back, but an account can sign in."""
        return self.is_kept_by(member.user_id) and member.user is not None and member.user.is_guest

    def replace_as_host(self, former_id: int | None, user_id: int) -> None:
        if former_id and self.host_id == former_id:
            self.host_id = user_id
        if former_id and self.acting_host_id == former_id:
            self.acting_host_id = user_id

    def game_settings(self) -> Any:
        return self.rules.load_settings(self.settings)


class Place(models.TextChoices):
    PLAYER = "player", _("Player")
    NARRATOR = "narrator", _("Narrator")
    SPECTATOR = "spectator", _("Spectator")
    SCREEN = "screen", _("Shared screen")
    GONE = "gone", _("Left")


class Member(models.Model):
    """Someone at a table: a person, a bot, or a player without a device whom the narrator speaks for."""

    class Kind(models.TextChoices):
        PERSON = "person", _("Person")
        BOT = "bot", _("Bot")
        DEVICELESS = "deviceless", _("No device")

    class Presence(models.TextChoices):
        ONLINE = "online", _("Online")
        AWAY = "away", _("Away")
        OFFLINE = "off", _("Offline")  # in place of AWAY, where that is normal
        ABSENT = "absent", _("Absent")

        @classmethod
        def out_of_contact(cls, lobby: Lobby) -> str:
            return cls.OFFLINE if lobby.absence.is_normal else cls.AWAY

    lobby = models.ForeignKey(Lobby, models.CASCADE, related_name="members")
    number = models.PositiveIntegerField(editable=False)  # in order of arrival; names the member in forms
    user = models.ForeignKey(site.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="memberships")
    kind = models.CharField(_("kind"), max_length=10, choices=Kind, default=Kind.PERSON)
    place = models.CharField(_("place"), max_length=9, choices=Place, default=Place.PLAYER)
    name = models.CharField(_("name"), max_length=NAME_COLUMN)
    name_key = models.TextField(editable=False)
    typed_name = models.CharField(max_length=NAME_COLUMN, blank=True, editable=False)  # while a family table hides it
    avatar = models.CharField(_("avatar"), max_length=16)
    hat = hat_column()
    bot_level = models.CharField(_("bot level"), max_length=4, default=Level.HARD.value)
    ready = models.BooleanField(_("ready"), default=False)
    muted = models.BooleanField(_("muted"), default=False)
    banned = models.BooleanField(_("banned"), default=False)
    removed = models.BooleanField(default=False, editable=False)  # by the host, until they join again
    presence = models.CharField(max_length=6, choices=Presence, default=Presence.ONLINE)
    last_seen = models.DateTimeField(default=timezone.now)
    read_at = models.DateTimeField(null=True, editable=False)  # over days: up to when they have seen the table
    excused_at = models.DateTimeField(null=True, editable=False)  # when a pause or an outage last ended
    contribution = models.CharField(max_length=64, blank=True)  # this browser's part of the next match's seed
    coming_at = models.DateTimeField(null=True, editable=False)  # the game night that they said they would come to
    queued_at = models.DateTimeField(null=True, editable=False)  # a spectator who waits for a seat
    hand_raised_at = models.DateTimeField(null=True, editable=False)
    moved = models.BooleanField(default=False, editable=False)  # to another browser, and no log has said so

    class Meta:
        ordering = ["number"]
        indexes = [
            # SQLite would never use one whose condition lists the presences.
            models.Index(
                name="people_by_presence", fields=["presence", "last_seen"], condition=models.Q(kind="person")
            ),
        ]
        constraints = [
            models.UniqueConstraint(name="one_place_a_person", fields=["lobby", "user"]),
            models.UniqueConstraint(name="one_number_a_member", fields=["lobby", "number"]),
            models.UniqueConstraint(
                name="one_name_a_table", fields=["lobby", "name_key"], condition=~models.Q(place="gone")
            ),
            models.UniqueConstraint(name="one_narrator", fields=["lobby"], condition=models.Q(place="narrator")),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def face(self) -> str:
        return face_of(self.avatar, self.hat)

    @property
    def is_listed(self) -> bool:
        return self.place != Place.GONE or self.banned

    @property
    def is_online(self) -> bool:
        in_contact = self.kind != self.Kind.PERSON or self.presence == self.Presence.ONLINE
        return in_contact and self.place != Place.GONE

    @property
    def is_present(self) -> bool:
        """A person who has neither left nor been out of contact for long."""
        return (
            self.kind == self.Kind.PERSON
            and self.place not in (Place.GONE, Place.SCREEN)
            and self.presence != self.Presence.ABSENT
        )
