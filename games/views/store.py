from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from accounts.guests import ensure_user
from accounts.limits import LimitReached
from games.forms.store import TypedPurchaseForm
from games.models import LedgerEntry, StoreTerms
from games.models.codes import new_token
from games.presenters.refusals import refusal_text
from games.registry import DEFINITIONS
from games.rules.contract import Refusal
from games.services.economy.shop import buy_dice, wallet_of
from games.views.responses import status_of

ENTRIES_A_PAGE = 30


@require_http_methods(["GET", "HEAD", "POST"])
def store(request: HttpRequest) -> HttpResponse:
    error, status = "", 200
    if request.method == "POST":
        try:
            purchase = TypedPurchaseForm.read(request.POST)
            buy_dice(ensure_user(request).pk, **purchase)
        except (Refusal, LimitReached) as refusal:
            error, status = refusal_text(refusal), status_of(refusal)
        else:
            count = purchase["count"]
            bought = ngettext("You bought %(count)d custom die.", "You bought %(count)d custom dice.", count)
            messages.success(request, bought % {"count": count})
            return redirect("store")
    terms = StoreTerms.current()
    wallet = wallet_of(request.user.pk) if request.user.is_authenticated else None
    entries = wallet.ledger.select_related("match").order_by("-pk") if wallet else LedgerEntry.objects.none()
    context = {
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
