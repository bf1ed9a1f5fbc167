from datetime import UTC, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from games.rules import dusk
from games.rules.contract import Dusk

MADRID = ZoneInfo("Europe/Madrid")


def dusks(chosen, began, count):
    found = [dusk.first_dusk(chosen, began + timedelta(hours=12), began)]
    while len(found) < count:
        found.append(dusk.first_dusk(chosen, found[-1] + timedelta(seconds=1), began))
    return found


@pytest.mark.parametrize(("began", "hours"), [((2030, 3, 29, 9), [23, 24]), ((2030, 10, 25, 9), [25, 24])])
def test_summer_time_does_not_shift_it(began, hours):
    found = dusks(Dusk(20, "Europe/Madrid"), datetime(*began, tzinfo=MADRID), 3)
    assert [each.astimezone(MADRID).hour for each in found] == [20, 20, 20]
    assert [(later - earlier) / timedelta(hours=1) for earlier, later in pairwise(found)] == hours


@pytest.mark.parametrize("began", [(2030, 3, 29, 9), (2030, 10, 25, 9)])
def test_an_hour_that_the_clocks_skip_or_repeat_has_one_dusk_a_day(began):
    days = [each.astimezone(MADRID).day for each in dusks(Dusk(2, "Europe/Madrid"), datetime(*began, tzinfo=MADRID), 2)]
    assert days == [began[2] + 1, began[2] + 2]


def test_twelve_hours_are_just_enough():
    began = datetime(2030, 1, 1, 8, tzinfo=UTC)
    assert dusks(Dusk(), began, 1) == [datetime(2030, 1, 1, 20, tzinfo=UTC)]
    assert dusks(Dusk(), began + timedelta(seconds=1), 1) == [datetime(2030, 1, 2, 20, tzinfo=UTC)]


@pytest.mark.parametrize("day", [1, 2])
def test_every_second_day_counts_from_the_first_dusk(day):
    found = dusks(Dusk(dusk_every=2), datetime(2030, 1, day, tzinfo=UTC), 3)
    assert [each.day for each in found] == [day, day + 2, day + 4]


@pytest.mark.parametrize(
    ("field", "value"),
    [("dusk_hour", 24), ("dusk_hour", -1), ("dusk_every", 0), ("dusk_every", 3), ("dusk_zone", "../etc/passwd")],
)
def test_a_bad_choice_is_refused_by_its_name(field, value):
    assert [refusal.field for refusal in dusk.check(Dusk(**{field: value}))] == [field]
