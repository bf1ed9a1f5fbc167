"""What a person notes for themselves during a match."""

from games.forms.notebooks import GuessForm, MarkForm
from games.services.match import notebooks
from games.views.actions.base import action


@action(GuessForm)
def guess(code: str, user_id: int, topic: str, seat: int | None, on: bool) -> None:
    notebooks.guess(code, user_id, topic, seat, on)


@action()
def look(code: str, user_id: int) -> None:
    notebooks.look(code, user_id)


@action(MarkForm)
def mark(code: str, user_id: int, seat: int, mark: str) -> None:
    notebooks.mark(code, user_id, seat, mark)
