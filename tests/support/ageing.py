"""Makes a table on a real server older, without touching the server's clock or its other tables."""

from datetime import timedelta

from django.apps import apps
from django.contrib.auth import SESSION_KEY
from django.db import models, transaction
from django.utils import timezone

from tests.support.servers import eventually


def age_table(server, code, days=30):
    """As if everyone had gone home `days` ago, with the site's own tasks running since. Close its pages first."""
    server.run("from tests.support.ageing import pass_days; pass_days(table, days)", table=code, days=days)


def pass_days(code, days):
    """Runs beside the server. Moves back every date of the table, its people and their sessions."""
    from games import tasks

    rows = {model.__name__: model.objects for model in apps.get_models()}
    lobby = rows["Lobby"].get(code=code)
    users = list(lobby.members.exclude(user=None).values_list("user", flat=True))
    sessions = [row.pk for row in rows["Session"].all() if int(row.get_decoded().get(SESSION_KEY, 0)) in users]
    with transaction.atomic():
        _move_back(rows["Lobby"].filter(pk=lobby.pk), days)
        _move_back(rows["User"].filter(pk__in=users), days)
        _move_back(rows["Session"].filter(pk__in=sessions), days)
        _move_back(rows["TurnLog"].filter(match__lobby=lobby), days)
        for relation in lobby._meta.get_fields(include_hidden=True):
            if relation.auto_created and not relation.concrete:
                _move_back(relation.related_model.objects.filter(**{relation.field.name: lobby}), days)

    def is_put_away():
        # The server may note contact once more, for a page that it has yet to see close.
        then = timezone.now() - timedelta(days=days)
        lobby.members.filter(last_seen__gt=then).update(last_seen=then)
        tasks.check_absences()
        lobby.refresh_from_db()
        return lobby.resting or lobby.closed_at

    eventually(is_put_away)
    tasks.delete_leftovers()


def _move_back(rows, days):
    dates = [field.name for field in rows.model._meta.concrete_fields if isinstance(field, models.DateField)]
    for pk, *values in rows.values_list("pk", *dates):
        earlier = {name: value - timedelta(days=days) for name, value in zip(dates, values, strict=True) if value}
        rows.model.objects.filter(pk=pk).update(**earlier)
