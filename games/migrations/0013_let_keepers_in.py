from django.apps.registry import Apps
from django.db import migrations, models


def let_keepers_in(apps: Apps, schema_editor: object) -> None:
    """A guest keeper's seat may have moved without the keeping, and a keeper may have inherited a guest's ban."""
    lobbies, members, moves = (apps.get_model("games", name).objects for name in ("Lobby", "Member", "SeatMove"))
    for lobby in lobbies.filter(keeper__is_guest=True):
        if members.filter(lobby=lobby, user=lobby.keeper_id).exists():
            continue
        own = moves.filter(member__lobby=lobby, former_user=lobby.keeper_id)
        if move := own.filter(member__banned=False, member__user__is_active=True).order_by("pk").last():
            lobbies.filter(pk=lobby.pk).update(keeper=move.member.user_id)
    members.filter(user=models.F("lobby__keeper")).update(banned=False, removed=False)
    members.filter(user__is_active=False).update(coming_at=None)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0012_regulars_and_game_nights"),
    ]

    operations = [
        migrations.RunPython(let_keepers_in, migrations.RunPython.noop),
    ]
