"""The comparisons of pages and rows let additions pass, and nothing else."""

import pytest

from tests.released.page_text import lost_words, visible_text
from tests.released.rows import lost_values

PAGE = """<header>Bear Games</header><main><dl class="figures"><dt>Played</dt><dd>5</dd><dt>Rating</dt><dd>+12</dd></dl>
<time>3 minutes ago</time><button>More</button></main><footer>English</footer>"""


def changes(old, new):
    assert old in PAGE
    return lost_words(visible_text(PAGE, with_controls=False), visible_text(PAGE.replace(old, new)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Bear Games", "Bears"),
        ("English", "Español"),
        ('class="figures"', 'class="numbers"'),
        ("<dt>Played</dt><dd>5</dd>", "<p>Played: <b>5</b></p><p>A new hint</p>"),
        ("3 minutes", "6 years"),
        ("More", "Next"),
    ],
)
def test_a_page_may_be_restyled_and_added_to(old, new):
    assert not changes(old, new)


@pytest.mark.parametrize(("old", "new"), [("5", "15"), ("+12", "-12"), ("<dd>5", "<dd hidden>5"), ("Played", "Won")])
def test_a_changed_or_hidden_fact_is_found(old, new):
    assert changes(old, new)


def test_tables_may_grow_but_lose_nothing():
    released = {"wallet": [{"id": 1, "honey": None}]}
    assert not lost_values(released, {"wallet": [{"id": 1, "honey": None, "new": 0}, {"id": 2}], "new": []})
    for found in ({}, {"wallet": []}, {"wallet": [{"id": 1}]}, {"wallet": [{"id": 1, "honey": 0}]}):
        assert lost_values(released, found)
