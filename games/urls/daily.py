from django.urls import path, re_path

from games.views import daily

urlpatterns = [
    path("daily/", daily.today, name="daily"),
    path("daily/first/", daily.first, name="daily_first"),
    re_path(r"^daily/(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})/$", daily.dated, name="daily_case"),
]
