"""What becomes of notebooks when accounts merge, a seat changes hands, or a match is over."""

from games.models import Match, Notebook
from games.rules.contract import PUBLIC
from games.services.table import LockedTable


def merge_notebooks(guest_id: int, user_id: int) -> None:
    """Where both kept one in a match, the account's stands, but a look at the roles is never forgotten."""
    for notebook in Notebook.objects.filter(user=guest_id):
        own = Notebook.objects.filter(match=notebook.match_id, user=user_id)
        if not own.exists():
            Notebook.objects.filter(pk=notebook.pk).update(user=user_id)
        elif notebook.looked_in is not None and notebook.seat != PUBLIC:
            running = own.filter(match__status=Match.Status.RUNNING, looked_in=None)
            running.update(looked_in=notebook.looked_in, guesses=notebook.guesses, seat=notebook.seat)


def hand_over_notebook(table: LockedTable, former_id: int | None, user_id: int) -> None:
    """It goes with the place. Whoever gave up a part in the match may know a role, so they count as having looked."""
    if not table.is_running or former_id is None:
        return
    notebooks = table.match.notebooks
    notebooks.filter(user=user_id).delete()
    notebooks.filter(user=former_id).update(user=user_id)
    if table.viewer(former_id) != PUBLIC:
        notebooks.create(user_id=former_id, looked_in=0)


def delete_finished_notes() -> None:
    """Once a match is over, only its guesses are ever shown."""
    over = Notebook.objects.exclude(match__status=Match.Status.RUNNING)
    over.filter(guesses=[]).delete()
    over.exclude(marks={}).update(marks={})
