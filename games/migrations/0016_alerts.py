import datetime

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0015_over_days"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="PushKey",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("pem", models.TextField()),
            ],
        ),
        migrations.AddField(
            model_name="gamenight",
            name="remind_at",
            field=models.DateTimeField(db_index=True, default=django.utils.timezone.now, null=True),
        ),
        migrations.CreateModel(
            name="AlertSettings",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("zone", models.CharField(blank=True, max_length=64)),
                ("quiet", models.BooleanField(default=True)),
                ("quiet_from", models.TimeField(default=datetime.time(22, 0))),
                ("quiet_until", models.TimeField(default=datetime.time(8, 0))),
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Contact",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("service", models.CharField(max_length=255)),
                ("address", models.CharField(max_length=2000, unique=True)),
                ("language", models.CharField(max_length=8)),
                ("session_key", models.CharField(blank=True, db_index=True, max_length=40)),
                ("p256dh", models.CharField(blank=True, max_length=88)),
                ("auth", models.CharField(blank=True, max_length=24)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Alert",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("started", "Started"),
                            ("day", "Day"),
                            ("round", "Round"),
                            ("night", "Night"),
                            ("ended", "Ended"),
                            ("abandoned", "Abandoned"),
                            ("leading", "Leading"),
                            ("named", "Named"),
                            ("closing", "Closing"),
                            ("warned", "Warned"),
                            ("held", "Held"),
                            ("resumed", "Resumed"),
                            ("seat_asked", "Seat Asked"),
                            ("end_proposed", "End Proposed"),
                            ("reminder", "Reminder"),
                            ("moved", "Moved"),
                        ],
                        max_length=12,
                    ),
                ),
                ("number", models.PositiveIntegerField(null=True)),
                ("closes_at", models.DateTimeField(null=True)),
                ("hourly", models.BooleanField(default=False)),
                ("posted_at", models.DateTimeField()),
                ("expires_at", models.DateTimeField()),
                ("due_at", models.DateTimeField(null=True)),
                ("tag", models.CharField(blank=True, max_length=32)),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[("sent", "Sent"), ("dropped", "Dropped"), ("failed", "Failed")],
                        max_length=8,
                    ),
                ),
                ("settled_at", models.DateTimeField(null=True)),
                (
                    "lobby",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.lobby"),
                ),
                (
                    "contact",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.contact",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="alerts_due")
                ],
            },
        ),
    ]
