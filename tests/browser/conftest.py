import pytest
from django.utils import translation

from config.languages import OFFERED, SOURCE
from tests.browser.tour import AUDITED_SEATS, LargerTextTour, Tour
from tests.support.director import Director

TRANSLATED = [code for code in OFFERED if code != SOURCE]


@pytest.fixture
def director(server):
    return Director(server)


def phone_in(language, server, visit):
    """The steps then find its buttons by their English names."""
    translation.activate(language)
    return visit(server, None, phone=True, locale=language)


@pytest.fixture(params=[SOURCE, *(pytest.param(code, marks=pytest.mark.more) for code in TRANSLATED)])
def phone_in_each_language(request, server, visit):
    return phone_in(request.param, server, visit)


@pytest.fixture(
    params=[
        pytest.param((Tour, SOURCE, AUDITED_SEATS), id=str(AUDITED_SEATS)),
        *(pytest.param((Tour, SOURCE, seats), id=str(seats), marks=pytest.mark.more) for seats in (5, 24)),
        *(pytest.param((Tour, code, AUDITED_SEATS), id=code, marks=pytest.mark.more) for code in TRANSLATED),
        pytest.param((LargerTextTour, "de", AUDITED_SEATS), id="larger", marks=pytest.mark.more),  # the longest words
    ]
)
def tour(request, server, visit, director):
    kind, language, seats = request.param
    return kind(phone_in(language, server, visit), director, seats)
