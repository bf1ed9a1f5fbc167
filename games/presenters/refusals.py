from django.utils.translation import gettext

from accounts.limits import LimitReached
from games.rules.contract import Refusal


def refusal_text(refusal: Refusal | LimitReached) -> str:
    """Why a request changed nothing, in the active language."""
    if isinstance(refusal, LimitReached):
        return refusal.message
    text = gettext(refusal.message)
    return text % refusal.params if refusal.params else text


def refusal_code(refusal: Refusal | LimitReached) -> str:
    return "too_often" if isinstance(refusal, LimitReached) else refusal.code
