"""A host's saved settings."""

import unicodedata
from itertools import count
from typing import Any

import msgspec
from django.db import transaction
from django.utils.translation import gettext_noop

from accounts.locks import lock_user
from accounts.names import has_visible_text, name_key, one_line
from games.models import SavedPreset
from games.models.presets import MAX_PRESET_NAME, MAX_PRESETS
from games.registry import rules_for
from games.rules.contract import Refusal


@transaction.atomic
def save_preset(
    user_id: int, game: str, name: str, settings: Any, *, family: bool = False, replacing: int | None = None
) -> None:
    """Keep a game's settings under a name: as a new preset, or in place of the user's preset `replacing`."""
    name = _clean_name(name)
    rules = rules_for(game)
    if problems := rules.check_settings(settings, None):
        raise problems[0]
    lock_user(user_id)  # also so that two tabs cannot both pass the checks
    own = SavedPreset.objects.filter(owner=user_id)
    if any(name_key(other.name) == name_key(name) for other in own.filter(game=game) if other.pk != replacing):
        raise Refusal("name_taken", "You already have a preset with that name.", field="name")
    values = {"name": name, "settings": msgspec.to_builtins(settings), "format": rules.version, "family": family}
    if replacing is not None:
        if not own.filter(pk=replacing, game=game).update(**values):
            raise Refusal("no_such_preset", "That preset is no longer there.")
    elif own.count() >= MAX_PRESETS:
        raise Refusal("too_many_presets", "You can keep %(most)s presets. Delete one first.", most=MAX_PRESETS)
    else:
        SavedPreset.objects.create(owner_id=user_id, game=game, **values)


def delete_preset(user_id: int, pk: int) -> None:
    SavedPreset.objects.filter(owner=user_id, pk=pk).delete()


def merge_presets(guest_id: int, user_id: int) -> None:
    """Give the guest's presets to the account. One whose name is taken gets a number, unless it is a mere copy."""
    own = {(preset.game, name_key(preset.name)): preset for preset in SavedPreset.objects.filter(owner=user_id)}
    for preset in SavedPreset.objects.filter(owner=guest_id):
        namesake = own.get((preset.game, name_key(preset.name)))
        if namesake and _contents(namesake) == _contents(preset):
            continue
        name, numbers = preset.name, count(2)
        while (preset.game, name_key(preset.name)) in own:
            suffix = f" ({next(numbers)})"
            preset.name = name[: MAX_PRESET_NAME - len(suffix)].rstrip() + suffix
        preset.owner_id = user_id
        preset.save(update_fields=["owner", "name"])
        own[preset.game, name_key(preset.name)] = preset


def _contents(preset: SavedPreset) -> tuple[object, ...]:
    return preset.format, preset.settings, preset.family


def _clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", one_line(typed))
    if not has_visible_text(name):
        raise Refusal("no_name", "Give the preset a name.", field="name")
    if len(name) > MAX_PRESET_NAME:
        message = gettext_noop("A preset's name can have at most %(most)s characters.")
        raise Refusal("long_name", message, field="name", most=MAX_PRESET_NAME)
    return name
