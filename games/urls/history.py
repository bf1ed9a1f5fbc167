from django.urls import path

from games.views import evening, history, match

urlpatterns = [
    path("history/", history.history, name="history"),
    path("history/matches.csv", history.history_csv, name="history_csv"),
    path("leaderboards/", history.leaderboards, name="leaderboards"),
    path("players/<slug:public_id>/", history.profile, name="profile"),
    path("evenings/<slug:public_id>/", evening.evening, name="evening"),
    path("evenings/<slug:public_id>/qr.svg", evening.qr_code, name="evening_qr"),
    path("matches/<slug:public_id>/", match.story, name="match"),
    path("matches/<slug:public_id>/replay/", match.replay, name="match_replay"),
    path("matches/<slug:public_id>/check/", match.check, name="match_check"),
    path("matches/<slug:public_id>/record.json", match.record, name="match_record"),
]
