import gc
from pathlib import Path

import pytest
from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.utils import translation

from config.ops.processes import find_program
from tests.support.databases import ScratchPostgres
from tests.support.programs import need

pytest_plugins = [
    "tests.support.migrated",
    "tests.support.servers",
    "tests.support.browser",
    "tests.support.tables",
    "tests.support.pages",
    "tests.support.games",
    "tests.support.bundles",
    "tests.support.alerts",
]

# `make test-more` runs these, and `make test` all the others.
MORE = (
    "tests/alerts/test_running_site",
    "tests/bench/",
    "tests/browser/test_chat.py::test_the_whole_matchs_talk",
    "tests/browser/test_evening.py::test_a_whole_evening",
    "tests/browser/test_guesses.py::test_marking_guessing_and_calling_at_a_full_table",
    "tests/browser/test_languages.py::test_both_games",
    "tests/browser/test_over_days.py::test_friends_in_two_zones",
    "tests/cases/test_a_year",
    "tests/config/test_poolers",
    "tests/config/test_redis_tls",
    "tests/deploy/",
    "tests/engines/",
    "tests/faults/",
    "tests/public/",
    "tests/random_evenings/",
    "tests/released/test_sites.py::test_so_it_is_in_the_releases_other_database",
    "tests/views/test_bad_input",
    "tests/views/test_gentle_tables.py::test_a_long_matchs_story",
)
# These are long, and PostgreSQL is the stricter. Where it is installed, they run on it alone.
POSTGRES_ONLY = (
    "tests/admin/test_host_secrecy",
    "tests/live/test_advice_secrecy",
    "tests/live/test_secrecy",
    "tests/random_evenings/",
    "tests/views/test_bad_input",
)
# These run on both databases, as does every test that commits or races, or has "secre" in its name.
POSTGRES = (
    *POSTGRES_ONLY,
    "tests/alerts/test_delivery",
    "tests/models/",
    "tests/services/test_account_changes",
    "tests/services/test_evenings",
    "tests/services/test_lobby",
    "tests/services/test_statistics",
    "tests/services/test_store",
    "tests/services/test_whole_matches",
    "tests/views/test_history",
    "tests/views/test_listing",
    "tests/views/test_seasons",
)
# `make quick` runs these, but for tests that are marked slow or use one of the SERVERS.
QUICK = (
    "tests/accounts/",
    "tests/bots/test_bear_rush",
    "tests/bots/test_playout",
    "tests/definitions/",
    "tests/forms/",
    "tests/hearing/",
    "tests/playthroughs/",
    "tests/presenters/",
    "tests/records/",
    "tests/rules/",
    "tests/services/test_clock",
    "tests/services/test_hosting",
    "tests/services/test_lobby",
    "tests/services/test_play",
    "tests/services/test_store",
    "tests/test_stylesheets",
    "tests/test_translations",
    "tests/views/test_table",
)
SERVERS = {"chromium", "shared_server", "start_server", "opened_site", "postgres", "redis_server", "shared_stack"}


def depends_on_the_database(item):
    marker = item.get_closest_marker("django_db")
    if "transactional_db" in item.fixturenames or (marker and marker.kwargs.get("transaction")):
        return True
    return (marker or "db" in item.fixturenames) and (item.nodeid.startswith(POSTGRES) or "secre" in item.nodeid)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    has_postgres = find_program("postgres")
    for item in items:
        if item.nodeid.startswith(MORE):
            item.add_marker("more")
        is_sqlites_alone = item.nodeid.startswith(MORE) and not item.nodeid.startswith(POSTGRES_ONLY)
        if depends_on_the_database(item) and not is_sqlites_alone:
            item.add_marker("postgres")
            if has_postgres and item.nodeid.startswith(POSTGRES_ONLY):
                item.add_marker("postgres_only")
        if "chromium" in item.fixturenames:
            item.add_marker("browser")
        if SERVERS & set(item.fixturenames) or not item.nodeid.startswith(QUICK):
            item.add_marker("slow")


@pytest.hookimpl(specname="pytest_collection_modifyitems", trylast=True)
def pytest_put_slow_files_first(items):
    """So that no worker is left with a long one at the end."""
    slow = {item.path for item in items if SERVERS & set(item.fixturenames)}
    items.sort(key=lambda item: (item.path not in slow, item.nodeid.startswith(QUICK)))


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks Django and every test


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request, migrated):
    database = settings.DATABASES["default"]
    if connection.vendor == "sqlite":
        migrated.copy_to(Path(database["TEST"]["NAME"]))
        return
    need("postgres")
    server = ScratchPostgres(settings.DATA_DIR, port=database["PORT"])
    database["PASSWORD"] = server.password
    server.start()
    request.addfinalizer(server.stop)
    migrated.load_into(server.create_database(f"test_{database['NAME']}"))


@pytest.fixture(scope="session")
def django_db_keepdb():
    """Django is to use the copy that was just made."""
    return True


@pytest.fixture(autouse=True)
def empty_cache():
    """Rate limits count in the cache, and must not carry over from one test to the next."""
    cache.clear()


@pytest.fixture(autouse=True)
def default_language():
    """A request in Spanish leaves Spanish active in its thread."""
    translation.deactivate()
