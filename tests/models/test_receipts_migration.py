"""Answers that were stored under a table's code are still given."""

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.models import MoveReceipt
from games.services.seats import invitations


@pytest.mark.django_db(transaction=True)
def test_receipts_under_any_of_a_tables_codes_are_kept(party):
    table = party(people=1).start()
    former, table.code = table.code, invitations.change_code(table.code, table.host.pk)
    loader = MigrationLoader(connection)
    [key] = [key for key in loader.graph.nodes if key[1].endswith("_receipts_by_table")]
    migration, before = loader.graph.nodes[key], loader.project_state(key, at_end=False)
    with connection.schema_editor() as editor:
        migration.unapply(before.clone(), editor)
    late = {"code": "late", "message": "", "params": {}}
    for code, move_id, refusal in [(table.code, "a", None), (former, "a", late), (former, "b", late), ("X", "c", None)]:
        before.apps.get_model("games", "MoveReceipt").objects.create(
            table_code=code, user_id=table.host.pk, move_id=move_id, refusal=refusal
        )
    with connection.schema_editor() as editor:
        migration.apply(before.clone(), editor)

    assert dict(MoveReceipt.objects.values_list("move_id", "refusal")) == {"a": None, "b": late}
    table.move(table.host, "roll", id="a")
    assert table.step.number == 1
