from datetime import datetime, timedelta
from typing import Any

import msgspec
from django.conf import settings as site
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.definitions.contract import GameDefinition
from games.models.codes import new_token
from games.models.hats import face_of, hat_column
from games.models.lobby import NAME_COLUMN, Lobby, Member, game_choices
from games.models.paces import Pace
from games.registry import DEFINITIONS, rules_for
from games.rules.chance import mix_seed
from games.rules.contract import FORMAT_VERSION, AnyGame, Command, Event, Seating, Step
from games.rules.guessing import AnyGuessing

ROLE_COLUMN = 32
OPEN_TO_ALL = models.Q(status="finished", is_public=True)


def shown_name(name: str, seat: int) -> str:
    """A deleted account's seat has no name, so its number tells it from another's."""
    return name or gettext("Former player %(number)d") % {"number": seat + 1}


class Match(models.Model):
    """One game played at a table. `secret` and `state` hold every secret until it is over."""

    class Status(models.TextChoices):
        RUNNING = "running", _("Running")
        FINISHED = "finished", _("Finished")
        ABANDONED = "abandoned", _("Abandoned")

    class Pause(models.TextChoices):
        HOST = "host", _("Paused by the host")
        EMPTY = "empty", _("Paused because everyone left")
        NARRATOR = "narrator", _("Paused until the narrator is back")

    public_id = models.CharField(max_length=20, unique=True, default=new_token, editable=False)
    lobby = models.ForeignKey(Lobby, models.SET_NULL, null=True, related_name="matches", verbose_name=_("table"))
    game = models.CharField(_("game"), max_length=16, choices=game_choices)
    status = models.CharField(_("status"), max_length=9, choices=Status, default=Status.RUNNING)
    outcome = models.CharField(_("outcome"), max_length=16, blank=True)
    is_public = models.BooleanField(_("public"))
    family = models.BooleanField(_("family table"), default=False)  # it was played at one
    house_rules = models.BooleanField(_("house rules"))
    practice = models.BooleanField(_("practice"), default=False)  # it paid no honey, and counts in no totals
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    ended_at = models.DateTimeField(_("ended"), null=True)

    # With the turn log, these replay to `state`.
    format = models.PositiveSmallIntegerField(default=FORMAT_VERSION)  # the version of its game's rules
    settings = models.JSONField()
    seating = models.JSONField()
    secret = models.CharField(max_length=64)
    contributions = models.JSONField()
    state = models.JSONField()
    log_length = models.PositiveIntegerField(default=0)

    narrator = models.ForeignKey(site.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="narrated_matches")
    # In place of their account's name: that of a guest who has expired, or the one that they had at a family table.
    former_narrator = models.CharField(max_length=NAME_COLUMN, blank=True)
    narrator_left = models.BooleanField(default=False)  # the site narrates the rest
    has_guesses = models.BooleanField(default=True)  # False if it began before them: its ghosts saw everything
    frozen_marks = models.JSONField(null=True)  # [online, held] for each seat, kept from dusk to dawn

    pace = models.CharField(max_length=4, choices=Pace, default=Pace.LIVE)
    step_started_at = models.DateTimeField(default=timezone.now)  # moved on by pauses and outages
    closes_at = models.DateTimeField(null=True)  # for a step that lasts hours
    reminds_at = models.DateTimeField(null=True)  # until those who have not chosen in it are reminded
    overtime = models.BooleanField(default=False)  # the step's time is up, but it keeps nobody waiting
    paused_at = models.DateTimeField(null=True)
    pause = models.CharField(max_length=8, choices=Pause, blank=True)
    skipping = models.BooleanField(default=False)  # bots are playing it out at once
    bots_at = models.DateTimeField(null=True)
    wake_at = models.DateTimeField(null=True)  # the first of the deadline, the nudge, `reminds_at` and `bots_at`
    wake_queued = models.BooleanField(default=False)
    failures = models.PositiveSmallIntegerField(default=0)  # wakes in a row that raised

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")
        indexes = [
            models.Index(name="matches_to_wake", fields=["wake_at"], condition=models.Q(status="running")),
            models.Index(name="matches_by_pace", fields=["pace", "wake_at"], condition=models.Q(status="running")),
            models.Index(name="public_matches", fields=["ended_at", "id"], condition=OPEN_TO_ALL),
            models.Index(name="public_matches_by_game", fields=["game", "ended_at", "id"], condition=OPEN_TO_ALL),
        ]

    def __str__(self) -> str:
        return self.public_id

    @property
    def definition(self) -> GameDefinition:
        return DEFINITIONS[self.game]

    @property
    def rules(self) -> AnyGame:
        """Those that it began under."""
        return rules_for(self.game, self.format)

    @property
    def guessing(self) -> AnyGuessing | None:
        return self.definition.guessing if self.has_guesses else None

    @property
    def seed(self) -> bytes:
        return mix_seed(self.secret, self.contributions)

    @property
    def narrating_user_id(self) -> int | None:
        return None if self.narrator_left else self.narrator_id

    @property
    def narrator_name(self) -> str:
        return self.narrator.display_name if self.narrator and not self.family else self.former_narrator

    def game_settings(self) -> Any:
        return self.rules.load_settings(self.settings)

    def opening_seating(self) -> Seating:
        return msgspec.convert(self.seating, Seating)

    def deadline(self, step: Step) -> datetime | None:
        return self.closes_at if step.is_long else self._moment(step.seconds)

    def nudge_at(self, step: Step) -> datetime | None:
        if self.closes_at and step.nudge_before:
            return self.closes_at - timedelta(seconds=step.nudge_before)
        return self._moment(step.nudge_after)

    def _moment(self, seconds: float | None) -> datetime | None:
        """The time that many seconds into the present step. In overtime nothing falls due."""
        return None if seconds is None or self.overtime else self.step_started_at + timedelta(seconds=seconds)

    def end(self, status: str, now: datetime) -> None:
        """Mark it as over, with nothing left to wait for. The caller saves it."""
        self.status, self.ended_at = status, now
        self.frozen_marks = self.paused_at = self.closes_at = self.reminds_at = self.bots_at = self.wake_at = None
        self.pause = ""
        self.skipping = self.overtime = self.wake_queued = False


class Player(models.Model):
    """A seat in one match, with the name, avatar and hat it had at the start."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="players")
    seat = models.PositiveSmallIntegerField(_("seat"))
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")
    user = models.ForeignKey(site.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats")
    kind = models.CharField(_("kind"), max_length=10, choices=Member.Kind)
    name = models.CharField(_("name"), max_length=NAME_COLUMN, blank=True)  # blank once the account is deleted
    avatar = models.CharField(_("avatar"), max_length=16)
    hat = hat_column()
    bot_level = models.CharField(max_length=4)
    role = models.CharField(_("role"), max_length=ROLE_COLUMN, blank=True)

    # Its person's best score under the game's own rules when the match began. None before their first counted match.
    best_before = models.IntegerField(null=True, editable=False)

    held = models.BooleanField(default=False)  # by a bot, until its person returns
    removed = models.BooleanField(default=False)  # held for good
    auto = models.BooleanField(default=False)
    misses = models.PositiveSmallIntegerField(default=0)
    active_round = models.PositiveIntegerField(null=True)  # the last `Step.round` in which its person did anything
    wants_end = models.BooleanField(null=True)  # the answer to the host's proposal to abandon the match

    rank = models.PositiveSmallIntegerField(_("rank"), null=True)
    won = models.BooleanField(_("won"), default=False)
    score = models.IntegerField(_("score"), default=0)
    honey = models.PositiveIntegerField(_("honey"), default=0)

    class Meta:
        ordering = ["seat"]
        constraints = [
            models.UniqueConstraint(name="one_player_a_seat", fields=["match", "seat"]),
            models.UniqueConstraint(name="one_seat_a_person", fields=["match", "user"]),
        ]

    def __str__(self) -> str:
        return shown_name(self.name, self.seat)

    @property
    def face(self) -> str:
        return face_of(self.avatar, self.hat)

    @property
    def played_by_bot(self) -> bool:
        return self.kind == Member.Kind.BOT or self.held


class TurnLog(models.Model):
    """One accepted command and its events. The opening (number 0) and the table's own notices have no command."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="log", db_index=False)
    number = models.PositiveIntegerField()
    step = models.PositiveIntegerField()
    command = models.JSONField(null=True)
    events = models.JSONField()
    is_public = models.BooleanField()  # some event in it is no secret
    table_version = models.PositiveBigIntegerField()  # orders it among chat messages
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(name="one_entry_a_number", fields=["match", "number"])]

    def __str__(self) -> str:
        return f"#{self.number}"

    def load_command(self) -> Command | None:
        return msgspec.convert(self.command, Command | None)

    def load_events(self) -> tuple[Event, ...]:
        return msgspec.convert(self.events, tuple[Event, ...])
