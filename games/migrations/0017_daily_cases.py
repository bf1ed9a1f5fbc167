import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0016_alerts"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="DailyCase",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("case", models.JSONField()),
            ],
        ),
        migrations.AddField(
            model_name="storeterms",
            name="case_solved",
            field=models.PositiveIntegerField(
                default=5,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="honey for solving a daily case",
            ),
        ),
        migrations.AlterField(
            model_name="ledgerentry",
            name="reason",
            field=models.CharField(
                choices=[
                    ("welcome", "Welcome gift"),
                    ("purchase", "Bought custom dice"),
                    ("die_used", "Used a custom die"),
                    ("payout", "Match reward"),
                    ("case", "Solved a daily case"),
                    ("merge", "Moved from a guest to an account"),
                ],
                max_length=8,
                verbose_name="reason",
            ),
        ),
        migrations.CreateModel(
            name="CaseAttempt",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("day", models.DateField()),
                ("accusations", models.JSONField(default=list)),
                ("hints", models.PositiveSmallIntegerField(default=0)),
                ("solved_at", models.DateTimeField(null=True)),
                ("utc_offset", models.SmallIntegerField(default=0)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("user", "day"), name="one_attempt_a_case")],
            },
        ),
    ]
