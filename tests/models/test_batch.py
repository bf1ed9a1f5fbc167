import pytest
from django.db import DatabaseError, transaction

from games.models import Match, batch


def test_rows_load_as_the_orm_loads_them(party):
    match = party().start().match
    (rows,) = batch.run([batch.select(Match, "id = %s", match.pk)])
    (loaded,) = batch.instances(Match, rows)
    for field in Match._meta.concrete_fields:
        assert getattr(loaded, field.attname) == getattr(match, field.attname)


def test_a_failure_while_preparing_is_one_of_djangos_errors(db):
    """The site tells a database that is away from a bug by the error's class."""
    with pytest.raises(DatabaseError), transaction.atomic():
        batch.run([batch.select(Match, "no_such_column = %s", 1)])
