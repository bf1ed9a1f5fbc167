from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.urls import reverse

from games.services.seats.seat_links import keepers_tokens


class Command(BaseCommand):
    help = (
        "Print a link for each table that a guest keeps, which gives it back to them in a new browser or at a new "
        "address. Without BEARGAMES_URL, put the site's address before it."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        if tokens := keepers_tokens():
            self.stdout.write("Guests keep these tables. Give each link to its keeper alone: it works once, for a day.")
        for keeper, token in tokens:
            link = settings.SITE_URL.rstrip("/") + reverse("seat_link", args=[token])
            self.stdout.write(f"  {keeper.lobby.name or keeper.lobby.code}, kept by {keeper.name}: {link}")
