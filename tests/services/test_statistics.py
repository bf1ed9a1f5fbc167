from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.urls import reverse

from accounts.guests import merge_guest
from accounts.models import User
from accounts.profiles import delete_account
from games.models import Appearance, Match, Player, Rating, Tally
from games.presenters.history.standings import boards_of, careers_of
from games.registry import leagues
from games.rules.contract import Result, Standing
from games.services.economy import ratings
from games.services.economy.statistics import _result_of
from games.services.match import clock
from games.services.match.abandonment import vote_to_end
from tests.support.matches import finish, played, started
from tests.support.tables import NAMES, person, signed_in

pytestmark = pytest.mark.django_db


@pytest.fixture
def people():
    return [person(name) for name in NAMES[:6]]


def totals(user):
    rows = Tally.objects.filter(user=user).values_list("game", "house_rules", "role", *Tally.FIGURES)
    return {row[:3]: row[3:] for row in rows}


def expected_totals(seats):
    runs = "".join("w" if seat.won else " " for seat in seats)
    streaks = [len(run) for run in runs.split(" ")]
    return len(seats), runs.count("w"), max(seat.score for seat in seats), streaks[-1], max(streaks)


def test_totals_follow_the_matches_by_role_and_keep_house_rules_apart(people):
    ann = people[0]
    bear_games = []
    while "WLW" not in "".join("W" if seat.won else "L" for seat in bear_games):  # a streak ends and another begins
        bear_games.append(played("bear-game", [ann], 4, secret=len(bear_games)).players.get(user=ann))
        assert len(bear_games) < 60
    classic = played("bear-rush", [ann]).players.get()
    fair = played("bear-rush", [ann], 1, preset="fair").players.get(user=ann)

    assert totals(ann) == {
        ("bear-rush", False, ""): expected_totals([classic]),
        ("bear-rush", True, ""): expected_totals([fair]),
        ("bear-game", False, ""): expected_totals(bear_games),
        **{
            ("bear-game", False, s.role): expected_totals([t for t in bear_games if t.role == s.role])
            for s in bear_games
        },
    }
    assert not Rating.objects.exists(), "bots played"


def test_a_game_among_people_is_rated_once_and_sides_move_alike_whatever_their_size(people):
    code = started("bear-game", people)
    match = finish(code)
    clock.wake(code)

    ratings_now = {rating.user_id: rating for rating in Rating.objects.all()}
    assert len({round(abs(rating.mu - 25), 6) for rating in ratings_now.values()}) == 1
    for player in match.players.all():
        rating, appearance = ratings_now[player.user_id], Appearance.objects.get(user=player.user)
        assert (rating.matches, rating.points > 1000) == (1, player.won)
        assert appearance.rating_change == rating.points - 1000


def test_running_and_abandoned_matches_and_races_leave_no_rating(people):
    code = started("bear-game", people)
    assert not Appearance.objects.exists()
    for user in people[:4]:
        vote_to_end(code, user.pk, True)
    assert Match.objects.get().status == "abandoned"
    assert not Appearance.objects.exists() and not Tally.objects.exists()
    played("bear-rush", people[:2])
    assert not Rating.objects.exists()


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_narrator_finds_the_match_in_their_history_and_hand_picked_roles_are_not_rated(party, by_hand):
    table = party("bear-game", people=5, narrator="person", narrator_timers=True, guru=False, healer=False)
    narrator = table.host
    table.start()
    if by_hand:
        table.move(narrator, "assign", target=1, option="bear")
    table.move(narrator, "confirm")
    finish(table.code)

    assert Appearance.objects.get(user=narrator).result == "narrated"
    assert totals(narrator) == {}
    assert Rating.objects.count() == (0 if by_hand else 4)


@pytest.mark.parametrize(
    ("changes", "rated"),
    [
        ({}, {0, 1, 2, 3, 4, 5}),
        ({0: {"held": True}}, {0, 1, 2, 3, 4, 5}),  # the loser's loss stands
        ({1: {"held": True}}, {0, 2, 3, 4, 5}),
        ({5: {"held": True}}, {0, 1, 2, 3, 4, 5}),  # left as a ghost
        ({0: {"held": True, "removed": True}}, {1, 2, 3, 4, 5}),
        ({seat: {"held": True} for seat in (1, 2, 3)}, set()),
        ({5: {"kind": "deviceless", "user": None}}, set()),
    ],
)
def test_which_seats_are_rated(people, changes, rated):
    players = [
        Player(seat=n, **{"user": user, "kind": "person", **changes.get(n, {})}) for n, user in enumerate(people)
    ]
    standings = [Standing(n, 1 if n else 2, n > 0, side="humans" if n else "bears") for n in range(6)]
    moved = ratings.rate_match("bear-game", players, Result("humans", tuple(standings), True), in_play=range(5))
    assert set(moved) == {people[seat].pk for seat in rated}


@pytest.mark.parametrize(
    ("outcome", "winners", "signs"),
    [
        ("humans", {"humans"}, "--+++-"),
        ("humans", {"humans", "prankster"}, "--++++"),
        ("bears", {"bears", "prankster"}, "++---+"),
        ("draw", {"prankster"}, "=====+"),
        ("draw", set(), "======"),
    ],
)
def test_results_and_ratings_follow_who_really_won(people, outcome, winners, signs):
    sides = ["bears", "bears", "humans", "humans", "humans", "prankster"]
    ranks = {side: 1 if side in winners or not winners else 2 for side in sides}
    standings = [Standing(n, ranks[side], side in winners, side=side) for n, side in enumerate(sides)]
    players = [Player(seat=n, user=user, kind="person", won=standings[n].won) for n, user in enumerate(people)]
    result = Result(outcome, tuple(sorted(standings, key=lambda standing: standing.rank)), rateable=True)
    ratings.rate_match("bear-game", players, result, in_play=())
    gains = [round(user.ratings.get().mu - ratings.MODEL.mu, 6) for user in people]
    assert "".join("+" if gain > 0 else "-" if gain < 0 else "=" for gain in gains) == signs
    assert "".join({"won": "+", "lost": "-", "draw": "="}[_result_of(player, result)] for player in players) == signs


def test_house_casts_have_a_league_and_a_rating_of_their_own(people):
    played("bear-game", people, public=True)
    classic = list(Rating.objects.values())
    match = played("bear-game", people, public=True, roles=["spirit-bear", "poacher"])
    assert list(Rating.objects.filter(house_rules=False).values()) == classic
    spirit, poacher = (match.players.get(role=role) for role in ("spirit-bear", "poacher"))
    assert (poacher.won, poacher.honey) == (spirit.won, spirit.honey)

    guest, account = spirit.user, person("Account")
    User.objects.filter(pk=guest.pk).update(is_guest=True)
    guest.refresh_from_db()
    points = dict(guest.ratings.values_list("house_rules", "points"))
    merge_guest(guest, account)
    careers = {career.key: (career.rating.points, career.total.played) for career in careers_of(account.pk)}
    assert careers == {"bear-game": (points[False], 1), "bear-game-house": (points[True], 1)}
    rating_board, *_ = boards_of(leagues()["bear-game-house"], None)
    assert [leader.value for leader in rating_board.leaders if leader.user == account] == [points[True]]
    client = signed_in(account)
    assert match.public_id in client.get("/history/?role=spirit-bear").text
    assert "Spirit bear" in client.get(account.get_absolute_url()).text
    sheet = b"".join(client.get(reverse("history_csv"), {"role": "spirit-bear"}).streaming_content).decode()
    assert '"house"' in sheet and '"classic"' not in sheet

    delete_account(account)
    assert not Rating.objects.filter(user=account.pk).exists()


def test_a_guests_history_joins_the_accounts_in_order_and_a_shared_match_counts_once(people):
    account, guest = people[0], person("Guest", is_guest=True)
    for n in range(6):
        played("bear-game", [(account, guest)[n % 2], *people[1:5]], secret=n)
    played("bear-rush", [account, guest])
    before = list(Rating.objects.filter(user__in=[account, guest]))

    merge_guest(guest, account)

    seats = list(account.seats.order_by("match_id"))
    assert account.appearances.count() == len(seats) == 7
    assert totals(account)["bear-game", False, ""] == expected_totals(seats[:6])
    assert totals(account)["bear-rush", False, ""] == expected_totals(seats[6:])
    rating = account.ratings.get()
    assert rating.matches == 6
    assert rating.sigma < min(old.sigma for old in before)


def test_a_deleted_account_leaves_every_list_and_the_others_keep_their_match(people):
    played("bear-game", people)
    kept = totals(people[0])
    delete_account(people[1])
    assert Appearance.objects.count() == Rating.objects.count() == 5
    assert totals(people[0]) == kept


@pytest.mark.races
@pytest.mark.django_db(transaction=True)
def test_matches_that_end_together_all_count(people):
    codes = [started("bear-game", people[n:] + people[:n], secret=n) for n in range(4)]
    together = Barrier(len(codes))

    def end(code):
        together.wait()
        try:
            finish(code)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(codes)) as pool:
        list(pool.map(end, codes))

    assert [tally.played for tally in Tally.objects.filter(role="")] == [4] * 6
    for rating in Rating.objects.all():
        assert rating.points == 1000 + sum(rating.user.appearances.values_list("rating_change", flat=True))
