from django.urls import include, path, re_path

from games.views import coming_back, game_night, home, opening, season_records, seats, setup, store, table, talk, tv

urlpatterns = [
    path("", home.home, name="home"),
    path("join/", home.join_by_code, name="join"),
    path("play/", home.quick_play, name="quick_play"),
    path("tables/", home.open_tables, name="open_tables"),
    path("tables/new/", opening.create_table, name="create_table"),
    path("seat/<str:token>/", seats.seat_link, name="seat_link"),
    path("store/", store.store, name="store"),
    # Typed with a remote, whose keyboard may begin with a capital.
    re_path(r"^[tT][vV]/?$", tv.ask_for_code, name="tv"),
    re_path(r"^[tT][vV]/(?P<code>[^/]+)/?$", tv.open_screen, name="tv_table"),
    path("time/", table.time, name="time"),
    path("t/<str:code>/", table.table, name="table"),
    path("t/<str:code>/screen/", table.screen, name="table_screen"),
    path("t/<str:code>/live/", table.poll, name="table_poll"),
    path("t/<str:code>/carry/", seats.carry, name="table_carry"),
    path("t/<str:code>/ask/", seats.ask, name="table_ask"),
    path("t/<str:code>/talk/", talk.all_talk, name="table_talk"),
    path("t/<str:code>/since/", coming_back.since, name="table_since"),
    path("t/<str:code>/read/", coming_back.read, name="table_read"),
    path("t/<str:code>/offer/", coming_back.offer, name="table_offer"),
    path("t/<str:code>/night/", game_night.page, name="table_night"),
    path("t/<str:code>/night/summary/", game_night.summary, name="table_night_summary"),
    path("t/<str:code>/night.ics", game_night.calendar, name="table_calendar"),
    path("t/<str:code>/regulars/", season_records.page, name="table_regulars"),
    path("t/<str:code>/qr.svg", table.qr_code, name="table_qr"),
    path("t/<str:code>/settings/", setup.settings, name="table_settings"),
    path("t/<str:code>/odds/", setup.odds, name="table_odds"),
    path("t/<str:code>/", include("games.urls.actions")),
]
