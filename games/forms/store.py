from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from accounts.avatars import AVATARS
from games.forms.actions import ActionForm, OptionField, PurchaseForm
from games.forms.numbers import WholeNumberField
from games.models.hats import HATS
from games.services.economy.shop import MAX_DICE_A_PURCHASE

_WANTED = format_lazy(_("Type how many dice to buy: a whole number from 1 to {most}."), most=MAX_DICE_A_PURCHASE)


class HatForm(ActionForm):
    buy = OptionField("", *HATS)
    wear = OptionField("", *HATS)
    avatar = OptionField("", *AVATARS)  # that a visitor saw the hats on, and gets as a guest


class TypedPurchaseForm(PurchaseForm):
    """In the store a person types the amount, where a table's page posts it for them."""

    count = WholeNumberField(  # type: ignore[assignment]
        min_value=1,
        max_value=MAX_DICE_A_PURCHASE,
        error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), _WANTED),
    )
