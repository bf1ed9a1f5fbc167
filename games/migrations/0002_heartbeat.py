from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    # The table keeps its name, so only Django's picture of it changes.
    operations = [
        migrations.AlterModelTable("pulse", "games_pulse"),
        migrations.RenameModel("Pulse", "Heartbeat"),
    ]
