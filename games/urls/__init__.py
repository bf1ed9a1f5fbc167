from django.urls import include, path

urlpatterns = [
    path("", include("games.urls.tables")),
    path("", include("games.urls.pages")),
    path("", include("games.urls.history")),
    path("", include("games.urls.host")),
    path("", include("games.urls.alerts")),
    path("", include("games.urls.daily")),
]
