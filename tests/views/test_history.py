import csv
import html
import io
import re

import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Appearance, Match
from games.presenters.history import spreadsheet
from tests.support.crowd import seed
from tests.support.matches import played, started
from tests.support.tables import person

pytestmark = pytest.mark.django_db


@pytest.fixture
def ann(client):
    user = person("Ann")
    client.force_login(user)
    return user


def listed(response):
    assert response.status_code == 200
    return re.findall(r'href="/matches/(\w+)/"', response.text)


def ids(*matches):
    return [match.public_id for match in matches]


def rows_of(text):
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:])))


@pytest.mark.parametrize("practice", [False, True])
def test_a_practice_match_is_marked(client, ann, practice):
    match = played("bear-rush", [ann])
    Match.objects.update(practice=practice)
    for address in ("/history/", f"/matches/{match.public_id}/"):
        assert ('class="badge">Practice' in client.get(address).text) == practice


def test_filters_and_who_may_see_what(client, ann):
    ben, cy = person("Ben"), person("Cy")
    race = played("bear-rush", [ann, ben], public=True, preset="fair")
    bluff = played("bear-game", [ann, cy], 3)
    played("bear-rush", [ben, cy])
    others = played("bear-rush", [cy], public=True)
    started("bear-game", [ann, ben], 3, public=True)
    own = bluff.appearances.get(user=ann)

    for query, expected in {
        "": [bluff, race],
        "game=Bear-Rush+": [race],
        f"role={own.role}&result={own.result}": [bluff],
        "result=narrated": [],
        f"player={ben.public_id}": [race],
        "show=public": [others, race],
        "show=public&game=bear-game": [],
        f"show=public&player={cy.public_id}": [others],
    }.items():
        assert listed(client.get(f"/history/?{query}")) == ids(*expected), query
    assert "Fair chase" in client.get("/history/").text
    assert listed(client.get(ann.get_absolute_url())) == ids(bluff, race)
    assert listed(client.get(cy.get_absolute_url())) == ids(others)
    client.logout()
    assert listed(client.get("/history/")) == ids(others, race)
    assert listed(client.get(f"/history/?player={ann.public_id}")) == ids(race)
    download = client.get(f"/history/matches.csv?player={ann.public_id}").getvalue().decode()
    assert race.public_id in download and bluff.public_id not in download
    assert client.get("/history/matches.csv").status_code == 302


@pytest.mark.parametrize("junk", ["%00", "9" * 5000, "%F0%9F%90%BB", "<b>", "-1"])
def test_junk_in_a_filter_is_left_out_and_said_to_be(client, ann, junk):
    match = played("bear-rush", [ann])
    query = "&".join(f"{name}={junk}" for name in ("show", "game", "result", "role", "player", "before", "after"))
    response = client.get(f"/history/?{query}")
    assert listed(response) == ids(match)
    assert "was left out" in response.text
    assert client.get(f"/leaderboards/?league={junk}").status_code == 200
    assert client.get(f"/players/{junk}/").status_code == 404


@pytest.mark.parametrize("show", ["mine", "public"])
def test_paging_both_ways_meets_every_match_once_even_when_they_ended_together(client, show):
    regular = seed(0, 120)
    client.force_login(regular)
    same_time = Match.objects.first().ended_at
    Match.objects.update(ended_at=same_time, is_public=True)
    Appearance.objects.update(ended_at=same_time)

    def walk(url, direction):
        while True:
            response = client.get(url)
            yield url, listed(response)
            if not (link := re.search(rf'rel="{direction}" href="(.+?)"', response.text)):
                return
            url = "/history/" + html.unescape(link[1])

    older = list(walk(f"/history/?show={show}", "next"))
    matches = Match.objects.filter(appearances__user=regular) if show == "mine" else Match.objects.all()
    assert len(older) > 1
    assert [found for _, page in older for found in page] == ids(*matches.order_by("-pk"))
    assert [page for _, page in walk(older[-1][0], "prev")] == [page for _, page in reversed(older)]


def test_pages_use_the_same_few_queries_however_many_matches_there_are(client):
    regular = seed(0, 6)
    client.force_login(regular)
    pages = ["/history/", "/history/?show=public", regular.get_absolute_url(), "/leaderboards/?league=bear-game"]

    def queries(url):
        with CaptureQueriesContext(connection) as captured:
            assert client.get(url).status_code == 200
        return len(captured)

    client.get("/history/")  # the first visit also renews the session
    few = [queries(url) for url in pages]
    seed(6, 150)
    assert [queries(url) for url in pages] == few
    assert max(few) <= 9


def test_csv_keeps_names_as_text_and_streams_every_match(async_client, monkeypatch):
    monkeypatch.setattr(spreadsheet, "ROWS_A_PIECE", 2)
    users = [person("=1+1"), person('熊, "Zoë"'), person("@x")]
    matches = [played("bear-rush", users, secret=n) for n in range(3)]
    async_client.force_login(users[0])

    async def download():
        response = await async_client.get("/history/matches.csv")
        return [piece async for piece in response.streaming_content]

    pieces = async_to_sync(download)()
    rows = rows_of(b"".join(pieces).decode())
    assert len(pieces) == 3
    assert [row["link"] for row in rows] == [f"http://testserver/matches/{m.public_id}/" for m in reversed(matches)]
    assert rows[0]["players"] == "'=1+1, 熊, \"Zoë\", '@x"
    assert rows[0]["furthest_square"] == str(matches[-1].players.get(seat=0).score)


def test_leaderboards_rank_each_league_by_itself_and_leave_out_the_banned(client, ann):
    users = [ann, person("<b>x</b>"), person("Cy")]
    match = played("bear-rush", users, public=True, preset="fair")
    users[2].ban("spam")

    def furthest(league):
        board = client.get(f"/leaderboards/?league={league}").context["boards"][1]
        return [(leader.user, leader.value) for leader in board.leaders]

    assert furthest("house-rules") == [(p.user, p.score) for p in match.players.filter(seat__lt=2).order_by("-score")]
    assert furthest("classic") == []
    assert "&lt;b&gt;x" in client.get("/leaderboards/?league=house-rules").text
    assert client.get(users[2].get_absolute_url()).status_code == 404
