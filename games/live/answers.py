"""The private answer to a move with an id. It says only whether the move counted, never what it did."""

import msgspec

from games.presenters.refusals import refusal_text
from games.rules.contract import Refusal


def answer_frame(move_id: str, refusal: Refusal | None = None) -> str:
    """The same over the socket and over POST."""
    answer = {"id": move_id, "refusal": refusal and refusal.code, "text": refusal_text(refusal) if refusal else ""}
    return msgspec.json.encode(answer).decode()
