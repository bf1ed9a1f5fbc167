from django.conf import settings
from django.db import migrations, models

import games.models.lobby


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0013_let_keepers_in"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Simulation",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game", models.CharField(choices=games.models.lobby.game_choices, max_length=16)),
                ("key", models.CharField(max_length=64)),
                ("settings", models.JSONField()),
                ("players", models.PositiveSmallIntegerField()),
                ("games", models.PositiveIntegerField(default=0)),
                ("counts", models.JSONField(default=dict)),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                ("wanted_at", models.DateTimeField(db_index=True)),
                ("running", models.BooleanField(default=False)),
                ("leased_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="rating",
            name="one_rating",
        ),
        migrations.RemoveIndex(
            model_name="rating",
            name="leaders_by_points",
        ),
        migrations.AddField(
            model_name="rating",
            name="house_rules",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="appearance",
            name="role",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AlterField(
            model_name="player",
            name="role",
            field=models.CharField(blank=True, max_length=32, verbose_name="role"),
        ),
        migrations.AlterField(
            model_name="tally",
            name="role",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(fields=["game", "house_rules", "-points", "id"], name="leaders_by_points"),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(fields=("user", "game", "house_rules"), name="one_rating"),
        ),
        migrations.AddConstraint(
            model_name="simulation",
            constraint=models.UniqueConstraint(fields=("game", "key"), name="one_simulation_an_experiment"),
        ),
        migrations.AddConstraint(
            model_name="simulation",
            constraint=models.UniqueConstraint(
                condition=models.Q(("running", True)), fields=("running",), name="one_simulation_running"
            ),
        ),
    ]
