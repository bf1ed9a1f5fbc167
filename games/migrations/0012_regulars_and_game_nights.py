import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_receipts_by_table"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="evening",
            name="awards_due",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="gamenight",
            name="moved_from",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="lobby",
            name="awaits_keeper",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="match",
            name="former_narrator",
            field=models.CharField(blank=True, max_length=96),
        ),
        migrations.AddField(
            model_name="member",
            name="excused_at",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="seatrequest",
            name="for_record",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="notebook",
            name="user",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddIndex(
            model_name="evening",
            index=models.Index(condition=models.Q(("awards_due", True)), fields=["id"], name="evenings_owed_awards"),
        ),
    ]
