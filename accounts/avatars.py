"""The animals that a player can appear as."""

import secrets

from django.utils.translation import gettext_lazy as _

AVATARS = {
    "fox": _("Fox"),
    "owl": _("Owl"),
    "hare": _("Hare"),
    "deer": _("Deer"),
    "badger": _("Badger"),
    "hedgehog": _("Hedgehog"),
    "squirrel": _("Squirrel"),
    "frog": _("Frog"),
    "otter": _("Otter"),
    "raccoon": _("Raccoon"),
    "moose": _("Moose"),
    "duck": _("Duck"),
    "wolf": _("Wolf"),
    "boar": _("Boar"),
    "mouse": _("Mouse"),
    "bat": _("Bat"),
    "bee": _("Bee"),
    "ladybird": _("Ladybird"),
    "turtle": _("Turtle"),
    "snail": _("Snail"),
    "robin": _("Robin"),
    "swan": _("Swan"),
    "trout": _("Trout"),
    "butterfly": _("Butterfly"),
}


def random_avatar() -> str:
    return secrets.choice(list(AVATARS))
