import gc

import pytest
from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.utils import translation

from config.ops.processes import Postgres
from tests.support.programs import need

pytest_plugins = [
    "tests.support.servers",
    "tests.support.browser",
    "tests.support.tables",
    "tests.support.pages",
    "tests.support.games",
    "tests.support.bundles",
]

SERVERS = {"chromium", "shared_server", "start_server", "postgres", "redis_server", "shared_stack"}
SLOW = (
    "tests/admin/test_host_secrecy",
    "tests/bench/",
    "tests/deploy/",
    "tests/engines/",
    "tests/faults/",
    "tests/live/test_secrecy",
    "tests/odds/",
    "tests/public/test_domain",
    "tests/public/test_share",
    "tests/random_evenings/",
    "tests/released/",
    "tests/rules/test_random_play",
    "tests/views/test_bad_input",
)
# These compare what viewers are shown, at length. Once is enough.
ANY_DATABASE = ("tests/admin/test_host_secrecy", "tests/live/test_secrecy")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark tests by what they use, so that `-m database` and `-m "not browser"` need no upkeep."""
    for item in items:
        uses_database = item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames)
        if uses_database and not item.nodeid.startswith(ANY_DATABASE):
            item.add_marker("database")
        if "chromium" in item.fixturenames:
            item.add_marker("browser")
        if SERVERS & set(item.fixturenames) or item.nodeid.startswith(SLOW):
            item.add_marker("slow")


@pytest.hookimpl(specname="pytest_collection_modifyitems", trylast=True)
def pytest_put_slow_files_first(items):
    """So that no worker is left with a long one at the end."""
    slow = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: item.path not in slow)


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks Django and every test
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    if connection.vendor != "postgresql":
        yield
        return
    need("postgres")
    database = settings.DATABASES["default"]
    server = Postgres(settings.DATA_DIR, durable=False, port=database["PORT"])
    database["PASSWORD"] = server.password
    server.start()
    yield
    server.stop()


@pytest.fixture(autouse=True)
def empty_cache():
    """Rate limits count in the cache, and must not carry over from one test to the next."""
    cache.clear()


@pytest.fixture(autouse=True)
def default_language():
    """A request in Spanish leaves Spanish active in its thread."""
    translation.deactivate()
