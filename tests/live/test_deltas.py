from hypothesis import given, settings
from hypothesis import strategies as st

from games.live.deltas import delta
from tests.support.client import patched

HTML = st.text('"ab<\\🐻\n', max_size=30)


@settings(derandomize=True, database=None, max_examples=300)
@given(HTML, HTML)
def test_a_delta_turns_the_old_into_the_new(old, new):
    assert patched(old, delta(old, new)) == new


def test_a_roll_sends_a_fraction_of_the_stage_and_a_program_that_asks_for_no_deltas_gets_it_whole(party, audience):
    table = party(people=6).start()
    watching = audience(table.code)
    page, program = watching.open(table.host), watching.open(table.host, deltas=False)
    for _ in range(2):
        table.move(table.on_turn(), "roll")
    assert page.regions == program.regions
    assert 'hx-swap="delta"' not in "".join(program.frames)
    assert 4 * len(page.frames[-1]) < len(program.frames[-1])
