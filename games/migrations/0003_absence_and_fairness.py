from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_heartbeat"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="overtime",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="practice",
            field=models.BooleanField(default=False, verbose_name="practice"),
        ),
        migrations.AddField(
            model_name="member",
            name="removed",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="player",
            name="active_round",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="wants_end",
            field=models.BooleanField(null=True),
        ),
    ]
