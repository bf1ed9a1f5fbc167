from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_more_avatars"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="listing",
            field=models.CharField(
                blank=True,
                choices=[("", "After a public match"), ("always", "Always"), ("never", "Never")],
                default="",
                max_length=6,
                verbose_name="on the leaderboards",
            ),
        ),
    ]
