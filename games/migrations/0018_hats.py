import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_daily_cases"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="hat",
            field=models.CharField(blank=True, default="", editable=False, max_length=16),
        ),
        migrations.AddField(
            model_name="player",
            name="hat",
            field=models.CharField(blank=True, default="", editable=False, max_length=16),
        ),
        migrations.AddField(
            model_name="storeterms",
            name="hat_acorn",
            field=models.PositiveIntegerField(
                default=40,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="Acorn cap",
            ),
        ),
        migrations.AddField(
            model_name="storeterms",
            name="hat_bobble",
            field=models.PositiveIntegerField(
                default=50,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="Bobble hat",
            ),
        ),
        migrations.AddField(
            model_name="storeterms",
            name="hat_chef",
            field=models.PositiveIntegerField(
                default=120,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="Chef's hat",
            ),
        ),
        migrations.AddField(
            model_name="storeterms",
            name="hat_flowers",
            field=models.PositiveIntegerField(
                default=80,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="Flower wreath",
            ),
        ),
        migrations.AddField(
            model_name="storeterms",
            name="hat_honeypot",
            field=models.PositiveIntegerField(
                default=500,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="Honey pot",
            ),
        ),
        migrations.AddField(
            model_name="storeterms",
            name="hat_party",
            field=models.PositiveIntegerField(
                default=30,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="Party hat",
            ),
        ),
        migrations.AddField(
            model_name="storeterms",
            name="hat_pirate",
            field=models.PositiveIntegerField(
                default=200,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="Pirate hat",
            ),
        ),
        migrations.AddField(
            model_name="storeterms",
            name="hat_straw",
            field=models.PositiveIntegerField(
                default=60,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="Straw hat",
            ),
        ),
        migrations.AddField(
            model_name="storeterms",
            name="hat_toadstool",
            field=models.PositiveIntegerField(
                default=100,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="Toadstool",
            ),
        ),
        migrations.AddField(
            model_name="storeterms",
            name="hat_top",
            field=models.PositiveIntegerField(
                default=150,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="Top hat",
            ),
        ),
        migrations.AddField(
            model_name="storeterms",
            name="hat_viking",
            field=models.PositiveIntegerField(
                default=250,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="Viking helmet",
            ),
        ),
        migrations.AddField(
            model_name="storeterms",
            name="hat_wizard",
            field=models.PositiveIntegerField(
                default=300,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="Wizard's hat",
            ),
        ),
        migrations.AddField(
            model_name="wallet",
            name="hat",
            field=models.CharField(blank=True, default="", editable=False, max_length=16),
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
                    ("hat", "Bought a hat"),
                    ("merge", "Moved from a guest to an account"),
                ],
                max_length=8,
                verbose_name="reason",
            ),
        ),
    ]
