import pytest

from tests.browser.tour import Tour
from tests.support.director import Director


@pytest.fixture
def director(server):
    return Director(server)


@pytest.fixture(params=[5, 8, 24])
def tour(request, server, visit, director):
    return Tour(visit(server, None, phone=True), director, seats=request.param)
