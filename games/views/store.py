from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_http_methods

from accounts.avatars import random_avatar
from accounts.guests import ensure_user
from accounts.limits import LimitReached
from games.forms.store import HatForm, TypedPurchaseForm
from games.models import LedgerEntry, StoreTerms
from games.models.codes import new_token
from games.models.hats import HATS
from games.presenters.hats import hat_shelf
from games.presenters.refusals import refusal_text
from games.registry import DEFINITIONS
from games.rules.contract import Refusal
from games.services.economy.hats import buy_hat, wear_hat
from games.services.economy.shop import buy_dice, wallet_of
from games.views.responses import status_of

ENTRIES_A_PAGE = 30


@require_http_methods(["GET", "HEAD", "POST"])
def store(request: HttpRequest) -> HttpResponse:
    error, status = "", 200
    about_hats = "buy" in request.POST or "wear" in request.POST
    if request.method == "POST":
        try:
            messages.success(request, _choose_hat(request) if about_hats else _buy_dice(request))
        except (Refusal, LimitReached) as refusal:
            error, status = refusal_text(refusal), status_of(refusal)
        else:
            return redirect("store")
    terms = StoreTerms.current()
    wallet = wallet_of(request.user.pk) if request.user.is_authenticated else None
    entries = wallet.ledger.select_related("match").order_by("-pk") if wallet else LedgerEntry.objects.none()
    animal = request.user.avatar if request.user.is_authenticated else random_avatar()
    asked_for = request.POST.get("buy") or request.POST.get("wear")
    context = {
        "animal": animal,
        "hats": hat_shelf(terms, wallet, animal),
        "about_hats": about_hats,
        "refused_hat": asked_for if asked_for in HATS else None,
        "terms": terms,
        "games": [(game, terms.payouts_of(game)) for game in DEFINITIONS.values()],
        "honey": wallet.honey if wallet else terms.starting_honey,
        "dice": wallet.dice if wallet else 0,
        "ledger": Paginator(entries, ENTRIES_A_PAGE).get_page(request.GET.get("page")),
        "key": new_token(),
        "count": request.POST.get("count", 1),
        "error": error,
    }
    return render(request, "store/store.html", context, status=status)


def _buy_dice(request: HttpRequest) -> str:
    purchase = TypedPurchaseForm.read(request.POST)
    buy_dice(ensure_user(request).pk, **purchase)
    count = purchase["count"]
    return ngettext("You bought %(count)d custom die.", "You bought %(count)d custom dice.", count) % {"count": count}


def _choose_hat(request: HttpRequest) -> str:
    choice = HatForm.read(request.POST)
    user = ensure_user(request, avatar=choice["avatar"])
    hat = choice["buy"] or choice["wear"]
    (buy_hat if choice["buy"] else wear_hat)(user.pk, hat)
    return gettext("Your hat is now: %(hat)s.") % {"hat": HATS[hat]} if hat else gettext("You took your hat off.")
