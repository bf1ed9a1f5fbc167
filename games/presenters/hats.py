"""The store's hats, as one visitor would wear them."""

from typing import Any

from games.models import StoreTerms, Wallet
from games.models.hats import HATS, face_of


def hat_shelf(terms: StoreTerms, wallet: Wallet | None, animal: str) -> list[dict[str, Any]]:
    owned, worn = (wallet.hats(), wallet.hat) if wallet else ({}, "")
    return [
        {
            "key": hat,
            "name": name,
            "face": face_of(animal, hat),
            "price": terms.price_of(hat),
            "owned": hat in owned,
            "worn": hat == worn,
        }
        for hat, name in HATS.items()
    ]
