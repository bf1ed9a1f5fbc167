from django import forms

from games.forms.settings import SettingsForm
from games.presenters.scene import Fragment, Line, Presenter, isolated, sentence
from tests.tiny_game.rules import LastBerry


class BerryForm(SettingsForm):
    game = LastBerry.key
    sections = [("The bush", ("berries",))]

    berries = forms.IntegerField(label="Berries", help_text="From 3 to 99.")


class BerryPresenter(Presenter):
    def stage(self, scene):
        return Fragment("last_berry/stage.html", {"left": scene.view.left})

    def panel(self, scene):
        my_turn = scene.code and not scene.result and scene.view.turn == scene.viewer
        return Fragment("last_berry/panel.html", {"code": scene.code, "step": scene.view.step} if my_turn else {})

    def lines(self, event, seats, variant):
        if event.kind != "took":
            return [Line(sentence("The bush is full."))]
        name = isolated(seats[event.data["seat"]].name)
        return [Line(sentence("%(name)s takes %(count)s.", name=name, count=event.data["count"]))]

    def describe(self, settings, players):
        return [f"{settings.berries} berries"]

    def story(self, match_id, view, seats, entries):
        return Fragment("last_berry/story.html", {"turns": view.step - 1})
