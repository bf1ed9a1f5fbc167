from django.db import migrations, models

PACES = [("live", "Live"), ("days", "Days")]
PRESENCES = [("online", "Online"), ("away", "Away"), ("off", "Offline"), ("absent", "Absent")]


class Migration(migrations.Migration):
    dependencies = [("games", "0014_house_casts")]

    operations = [
        migrations.AddField(
            "lobby", "pace", models.CharField(choices=PACES, default="live", editable=False, max_length=4)
        ),
        migrations.AddField("match", "pace", models.CharField(choices=PACES, default="live", max_length=4)),
        migrations.AddField("match", "closes_at", models.DateTimeField(null=True)),
        migrations.AddField("match", "reminds_at", models.DateTimeField(null=True)),
        migrations.AddField("member", "read_at", models.DateTimeField(editable=False, null=True)),
        migrations.AlterField(
            "member", "presence", models.CharField(choices=PRESENCES, default="online", max_length=6)
        ),
        migrations.RemoveIndex("member", "members_in_contact"),
        migrations.AddIndex(
            "member",
            models.Index(
                condition=models.Q(("kind", "person")), fields=["presence", "last_seen"], name="people_by_presence"
            ),
        ),
        migrations.AddIndex("lobby", models.Index(fields=["pace", "status"], name="tables_by_pace")),
        migrations.AddIndex(
            "match",
            models.Index(condition=models.Q(("status", "running")), fields=["pace", "wake_at"], name="matches_by_pace"),
        ),
    ]
