from typing import Any, NoReturn

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.definitions.contract import GameDefinition
from games.models.hats import HATS, hat_column
from games.models.match import Match


def _figure(label: Any, default: int, least: int = 0) -> "models.PositiveIntegerField[int, int]":
    return models.PositiveIntegerField(
        label, default=default, validators=[MinValueValidator(least), MaxValueValidator(100_000)]
    )


class StoreTerms(models.Model):
    """The one row of prices and payouts. Until staff save it, the defaults hold."""

    starting_honey = _figure(_("honey for a new player"), 100)
    die_price = _figure(_("price of a custom die"), 20)
    squares_per_honey = _figure(_("squares gained for one honey"), 10, least=1)
    distance_cap = _figure(_("most honey for distance"), 30)
    race_win = _figure(_("honey for winning a race"), 50)
    game_played = _figure(_("honey for finishing The Bear Game"), 10)
    game_won = _figure(_("honey for winning The Bear Game"), 30)
    case_solved = _figure(_("honey for solving a daily case"), 5)
    hat_party = _figure(HATS["party"], 30)
    hat_acorn = _figure(HATS["acorn"], 40)
    hat_bobble = _figure(HATS["bobble"], 50)
    hat_straw = _figure(HATS["straw"], 60)
    hat_flowers = _figure(HATS["flowers"], 80)
    hat_toadstool = _figure(HATS["toadstool"], 100)
    hat_chef = _figure(HATS["chef"], 120)
    hat_top = _figure(HATS["top"], 150)
    hat_pirate = _figure(HATS["pirate"], 200)
    hat_viking = _figure(HATS["viking"], 250)
    hat_wizard = _figure(HATS["wizard"], 300)
    hat_honeypot = _figure(HATS["honeypot"], 500)

    class Meta:
        verbose_name = verbose_name_plural = _("prices and payouts")
        constraints = [models.CheckConstraint(name="one_row_of_terms", condition=models.Q(id=1))]

    def __str__(self) -> str:
        return gettext("Prices and payouts")

    @classmethod
    def current(cls) -> "StoreTerms":
        return cls.objects.first() or cls(id=1)

    def price_of(self, hat: str) -> int:
        return int(getattr(self, f"hat_{hat}"))

    def payouts_of(self, game: GameDefinition) -> Any:
        """The game's figures: from the columns of the same names, and its own defaults where there is none."""
        figures = game.economy.payouts
        return figures(**{name: getattr(self, name) for name in self.columns_of(game)})

    @classmethod
    def columns_of(cls, game: GameDefinition) -> list[str]:
        return [name for name in game.economy.payouts.__struct_fields__ if hasattr(cls, name)]


class Wallet(models.Model):
    """The sums of one player's ledger. The database keeps both from going below zero."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="wallet")
    honey = models.PositiveBigIntegerField(_("honey"), default=0)
    dice = models.PositiveIntegerField(_("custom dice"), default=0)
    revision = models.PositiveIntegerField(default=0)  # its number of ledger entries
    hat = hat_column()  # the one being worn

    def __str__(self) -> str:
        return str(self.user or gettext("Former player"))

    def hats(self) -> dict[str, int]:
        """Those that it has bought, in that order, and what each cost."""
        return {entry.key: -entry.honey for entry in self.ledger.filter(reason=LedgerEntry.Reason.HAT).order_by("pk")}


def _refuse_rewrite(*args: Any, **kwargs: Any) -> NoReturn:
    raise TypeError("The ledger is append-only: add an entry that corrects this one.")


class LedgerQuerySet(models.QuerySet["LedgerEntry"]):
    update = delete = _refuse_rewrite


class LedgerEntry(models.Model):
    class Reason(models.TextChoices):
        WELCOME = "welcome", _("Welcome gift")
        PURCHASE = "purchase", _("Bought custom dice")
        DIE_USED = "die_used", _("Used a custom die")
        PAYOUT = "payout", _("Match reward")
        CASE = "case", _("Solved a daily case")
        HAT = "hat", _("Bought a hat")  # its key is the hat's
        MERGE = "merge", _("Moved from a guest to an account")

    wallet = models.ForeignKey(Wallet, models.PROTECT, related_name="ledger", db_index=False, verbose_name=_("player"))
    reason = models.CharField(_("reason"), max_length=8, choices=Reason)
    key = models.CharField(max_length=64)  # names the occasion, so that it is booked once
    honey = models.BigIntegerField(_("honey"), default=0)
    dice = models.IntegerField(_("custom dice"), default=0)
    match = models.ForeignKey(Match, models.PROTECT, null=True, related_name="+", verbose_name=_("match"))
    created_at = models.DateTimeField(_("time"), default=timezone.now)

    objects = LedgerQuerySet.as_manager()

    class Meta:
        verbose_name = _("ledger entry")
        verbose_name_plural = _("honey ledger")
        constraints = [models.UniqueConstraint(name="one_entry_an_occasion", fields=["wallet", "reason", "key"])]

    def __str__(self) -> str:
        if self.reason == self.Reason.HAT:
            return gettext("Bought a hat: %(hat)s") % {"hat": HATS[self.key]}
        return self.get_reason_display()

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            _refuse_rewrite()
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        _refuse_rewrite()
