"""No frequent job reads more for matches that are waiting. It counts work, and times nothing."""

from contextlib import closing

import pytest

from config.ops.stack import site_environment
from tests.bench import waiting
from tests.support.servers import Shell

MATCHES = 2000  # enough for PostgreSQL to prefer an index, where one serves
JOBS = ["sweep", "sweep_after_restart", "mind_tables", "send_alerts", "health", "home"]


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def work(request, tmp_path_factory, migrated):
    """By job, each statement with the work that the matches added to it."""
    folder, variables = tmp_path_factory.mktemp("waiting"), {}
    if request.param == "postgres":
        variables["DATABASE_URL"] = migrated.load_into(request.getfixturevalue("postgres").create_database("waiting"))
    else:
        migrated.copy_to(folder / "beargames.sqlite3")
    every_job = "{job: periodic_work.statements(job) for job in periodic_work.JOBS}"
    with closing(Shell(site_environment(folder, **variables))) as shell:
        waiting.hold_the_clock(shell)
        waiting.fill(shell, 0)
        shell.run("periodic_work.JOBS['scan'] = Match.objects.filter(failures=1).exists")
        shell.run(every_job)  # the first visit to a page does more
        before = shell.run(every_job)
        shell.run("waiting_matches.add(matches)\nwaiting_matches.analyze()", matches=MATCHES)
        after = shell.run(every_job)
    return {
        job: [(sql, now - was) for (_, was), (sql, now) in zip(before[job], after[job], strict=True)] for job in before
    }


def grown(statements):
    assert statements
    return [(sql, added) for sql, added in statements if added > MATCHES / 10]


@pytest.mark.parametrize("job", JOBS)
def test_waiting_matches_add_no_statement_and_no_scan(work, job):
    assert not grown(work[job])


def test_a_scan_of_every_match_would_show(work):
    assert grown(work["scan"])
