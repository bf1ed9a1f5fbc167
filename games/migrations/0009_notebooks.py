import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_league_variants"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        # A match that is already running has shown its ghosts the roles.
        migrations.AddField(model_name="match", name="has_guesses", field=models.BooleanField(default=False)),
        migrations.AlterField(
            model_name="match",
            name="has_guesses",
            field=models.BooleanField(default=True),
        ),
        migrations.CreateModel(
            name="Notebook",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=96)),
                ("avatar", models.CharField(max_length=16)),
                ("seat", models.SmallIntegerField(default=-3)),
                ("guesses", models.JSONField(default=list)),
                ("looked_in", models.PositiveIntegerField(null=True)),
                ("marks", models.JSONField(default=dict)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notebooks",
                        to="games.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("match", "user"), name="one_notebook_a_person")],
            },
        ),
    ]
