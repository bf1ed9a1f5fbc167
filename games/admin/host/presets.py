"""A host's presets: settings kept under a name, for any of their tables."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from accounts.edits import EditsMixin
from config.formats import colon
from games.admin.host.controls import is_frozen
from games.admin.host.odds import odds_panel
from games.admin.host.owned import OwnedAdmin, draft_table, owned_row, presets_of, user_id
from games.forms.settings import TABLE_OPTIONS, SettingsForm
from games.models import Lobby, SavedPreset
from games.models.lobby import game_choices
from games.models.presets import MAX_PRESET_NAME, MAX_PRESETS
from games.presenters.refusals import refusal_text
from games.rules.contract import Refusal
from games.services.lobby import hosting
from games.services.lobby.presets import delete_preset, save_preset
from games.views.responses import go_to


class PresetNameForm(EditsMixin, forms.Form):
    name = forms.CharField(
        label=_("Preset name"),
        error_messages={"required": _("Give the preset a name.")},
        widget=forms.TextInput({"maxlength": MAX_PRESET_NAME, "dir": "auto", "autocomplete": "off"}),
    )

    def save(self, owner: int, rules: SettingsForm, replacing: int | None = None) -> bool:
        """If nothing is saved, one of the two forms says why."""
        if rules.errors or not self.is_valid():
            return False
        try:
            name = self.cleaned_data["name"]
            family = rules.cleaned_data["family"] if rules.is_bound else rules.instance.family
            save_preset(owner, rules.game, name, rules.chosen_settings(), family=family, replacing=replacing)
        except Refusal as refusal:
            self.add_error("name", refusal_text(refusal))
            return False
        return True


@require_POST
def keep_rules(request: HttpRequest, lobby: Lobby) -> HttpResponse:
    """From a table's page: keep its rules as they stand in the form, or as stored while the form is frozen."""
    typed = request.POST if "editable" in request.POST else None
    rules = lobby.definition.form(typed, instance=lobby, rules_only=True, whole=True)
    naming = PresetNameForm(request.POST, auto_id="preset_%s")
    kept = naming.save(user_id(request), rules)
    context = {
        "lobby": lobby,
        "kept": kept,
        "problems": _problems(rules),
        "frozen": is_frozen(lobby),
        "preset_form": PresetNameForm(auto_id="preset_%s") if kept else naming,
        "presets": presets_of(request).filter(game=lobby.game),
    }
    return render(request, "host/table_presets.html", context)


def use_preset(request: HttpRequest, lobby: Lobby) -> HttpResponse:
    """From a table's page: the preset replaces its rules, and the options edited in its form are saved with them."""
    if request.method == "POST":
        problems = _put_to_use(request, lobby)
        if problems and request.headers.get("HX-Request"):  # in place, so that the form stays as typed
            return render(request, "host/preset_outcome.html", {"problems": problems})
        if problems:
            messages.error(request, " ".join(problems))
        else:
            messages.success(request, gettext("The table now plays by that preset."))
    return go_to(request, "host:games_lobby_change", lobby.pk)


def _put_to_use(request: HttpRequest, lobby: Lobby) -> list[str]:
    """Saves everything or nothing, and gives the reasons for nothing."""
    try:
        preset = owned_row(presets_of(request).filter(game=lobby.game), request.POST.get("saved", ""))
    except Http404:
        if not request.headers.get("HX-Request"):
            raise
        return [str(PresetAdmin.not_yours)]
    form, options = lobby.definition.form(request.POST, instance=lobby), {}
    if form.from_page:
        if problems := _problems(form[name] for name in TABLE_OPTIONS):
            return problems
        options = form.edited_options()
    if preset.family:  # one that is not leaves a family table as it is
        options["family"] = True
    try:
        hosting.configure(lobby.code, user_id(request), preset.settings, **options)
    except Refusal as refusal:
        return [refusal_text(refusal)]
    return []


def _problems(fields: Iterable[forms.BoundField]) -> list[str]:
    return [f"{field.label}{colon()}{field.errors[0]}" for field in fields if field.errors]


class PresetAdmin(OwnedAdmin):
    list_display = ["name", "game", "use"]
    list_filter = ["game"]
    lookups = ("game__exact",)
    search_fields = ["name"]
    not_yours = _("That preset is no longer there.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[SavedPreset]:
        return presets_of(request)

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", self.changelist_view, "changelist"),
            self.route("add/", self.edit_preset, "add"),
            self.route("<int:object_id>/change/", self.edit_preset, "change"),
            self.route("<int:object_id>/delete/", self.drop_preset, "delete"),
        ]

    @admin.display(description=_("Use"))
    def use(self, preset: SavedPreset) -> str:
        url = reverse("host:games_lobby_add", query={"saved": preset.pk})
        return format_html('<a href="{}">{}</a>', url, gettext("Open a table with it"))

    def edit_preset(self, request: HttpRequest, preset: SavedPreset | None = None) -> HttpResponse:
        draft = (
            Lobby(game=preset.game, settings=preset.settings, family=preset.family) if preset else draft_table(request)
        )
        typed = request.POST if request.method == "POST" else None
        form = draft.definition.form(typed, instance=draft, rules_only=True, whole=not preset)
        naming = PresetNameForm(typed, initial={"name": preset.name if preset else ""})
        if naming.save(user_id(request), form, preset.pk if preset else None):
            messages.success(request, gettext("The preset is saved."))
            return redirect("host:games_savedpreset_changelist")
        source: dict[str, Any] = {"saved": preset.pk} if preset else {"game": draft.game}
        return self.page(
            request,
            "host/preset.html",
            title=gettext("Edit preset") if preset else gettext("New preset"),
            form=form,
            naming=naming,
            preset=preset,
            games=game_choices(),
            most=MAX_PRESETS,
            outlook=odds_panel(form, **source),
        )

    def drop_preset(self, request: HttpRequest, preset: SavedPreset) -> HttpResponse:
        if request.method != "POST":
            return redirect("host:games_savedpreset_change", preset.pk)
        delete_preset(user_id(request), preset.pk)
        messages.success(request, gettext("The preset is deleted. Tables that used it keep their rules."))
        return redirect("host:games_savedpreset_changelist")
