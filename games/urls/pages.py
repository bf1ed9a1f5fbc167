from django.urls import path

from games.views import pages

urlpatterns = [
    path("rules/", pages.rules, name="rules"),
    path("rules/<slug:game>/", pages.game_rules, name="game_rules"),
    path("rules/<slug:game>/<slug:variant>/", pages.game_rules, name="variant_rules"),
    path("learn/<slug:game>/", pages.learn, name="learn"),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
]
