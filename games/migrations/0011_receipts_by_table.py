from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Exists, OuterRef, Subquery
from django.db.models.functions import Coalesce


def name_tables_by_id(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    receipts, lobbies, former_codes = (
        apps.get_model("games", name).objects.using(schema_editor.connection.alias)
        for name in ("MoveReceipt", "Lobby", "FormerCode")
    )
    code = OuterRef("table_code")
    by_code, by_former_code = lobbies.filter(code=code).values("pk"), former_codes.filter(code=code).values("lobby")
    receipts.update(
        lobby_id=Coalesce(Subquery(by_code), Subquery(by_former_code), output_field=models.BigIntegerField())
    )
    receipts.filter(lobby_id=None).delete()  # nobody can ask a deleted table for an answer
    # A move that was answered under two codes keeps its first answer.
    same = {name: OuterRef(name) for name in ("lobby_id", "user_id", "move_id")}
    receipts.filter(Exists(receipts.filter(pk__lt=OuterRef("pk"), **same))).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_best_before"),
    ]

    operations = [
        migrations.AddField("movereceipt", "lobby_id", models.BigIntegerField(null=True)),
        migrations.RunPython(name_tables_by_id, migrations.RunPython.noop),
        migrations.AlterField("movereceipt", "lobby_id", models.BigIntegerField()),
        migrations.RemoveConstraint("movereceipt", "one_answer_a_move"),
        migrations.RemoveField("movereceipt", "table_code"),
        migrations.AddConstraint(
            "movereceipt", models.UniqueConstraint(fields=("lobby_id", "user_id", "move_id"), name="one_answer_a_move")
        ),
    ]
