from django.apps import AppConfig

from games.registry import register
from tests.tiny_game.definition import DEFINITION


class TinyGameConfig(AppConfig):
    name = "tests.tiny_game"

    def ready(self):
        register(DEFINITION)
