from datetime import date, timedelta
from itertools import pairwise
from statistics import mean

from games.services.daily.cases import made_for
from tests.cases.checks import check_case


def test_each_date_has_one_answer_and_a_sound_proof_and_the_week_gets_harder():
    cases = [made_for(date(2027, 1, 1) + timedelta(days)) for days in range(365)]
    clues = [[check_case(case) for case in cases if case.date.weekday() == weekday] for weekday in range(7)]
    assert all(mean(earlier) < mean(later) for earlier, later in pairwise(clues))
    assert max(clues[0]) < min(clues[6])
    assert len({(case.players, case.days) for case in cases}) == 365
