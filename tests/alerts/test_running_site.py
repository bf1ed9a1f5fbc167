"""Real servers, with their own Celery, sending to the stand-in."""

import socket
import tempfile
from pathlib import Path

import pytest

from config.ops.stack import Stack, site_environment
from tests.support.director import Director
from tests.support.programs import need
from tests.support.servers import Shell, beargames, eventually, watch

SUBSCRIBE = """
    from games.services.alerts import contacts
    from tests.support import staging
    user = Member.objects.get(lobby__code=table, name=name).user_id
    contacts.subscribe(user, staging.session(table, name), "en", zone="UTC", **fields)
    contacts.change_settings(user, quiet=False)
"""
CONFIRM = """
    from games.services.alerts import contacts
    user = Member.objects.get(lobby__code=table, name="Ann").user
    user.email = "ann@example.org"
    user.save()
    contacts.confirm_address(user, "en", "UTC")
"""
POST = """
    from datetime import timedelta
    from django.utils import timezone
    from games.services.alerts import posting
    lobby, now = Lobby.objects.get(code=table), timezone.now()
    users = lobby.members.filter(name__in=names).values_list("user", flat=True)
    posting.post(lobby, "night", users, now, expires_at=now + timedelta(hours=1))
"""
RACE_OF_BOTS = """
    from games.services.match.absence import set_held
    from games.services.table.store import write_table
    with write_table(table) as locked:
        set_held(locked, locked.players[0], True)
"""
SETTLED = "list(Alert.objects.values_list('outcome', flat=True))"


class Site:
    def __init__(self, run, push_service):
        self.run, self.push_service, self.director = run, push_service, Director(self)
        self.code = self.director.open_table("bear-rush", 4)
        self.names = run("list(Member.objects.values_list('name', flat=True))")

    def subscribe(self, name):
        browser = self.push_service.new_browser()
        self.run(SUBSCRIBE, table=self.code, name=name, fields=browser.fields)
        return browser

    def post(self, *names):
        self.run(POST, table=self.code, names=names)


@pytest.fixture
def silent_mail_server():
    """It takes connections, and never greets them."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(30)
        yield listener


@pytest.fixture(params=["serve", "stack"])
def one_thread(request, start_server, push_service, silent_mail_server):
    """A site whose Celery has a single thread, so that anything that held it would stop every timer."""
    variables = push_service.environment | {
        "BEARGAMES_WORKER_THREADS": "1",
        "BEARGAMES_EMAIL_URL": f"smtp://127.0.0.1:{silent_mail_server.getsockname()[1]}",
    }
    if request.param == "serve":
        yield Site(start_server(BEARGAMES_URL="http://localhost", **variables).run, push_service)
        return
    need("postgres", "redis-server", "nginx", "openssl")
    with (
        tempfile.TemporaryDirectory(prefix="beargames-test-") as folder,
        Stack(Path(folder), web=1, workers=1, **variables) as stack,
    ):
        watch(request, *stack.site_parts)
        shell = Shell(stack.env)
        yield Site(shell.run, push_service)
        shell.close()


def test_services_that_hang_hold_up_no_timer_and_no_other_reader(one_thread, silent_mail_server):
    site = one_thread
    race = site.director.open_table("bear-rush", 1, bots=2)
    stuck, healthy = (site.subscribe(name) for name in site.names[:2])
    stuck.answering.clear()
    site.run(CONFIRM, table=site.code)
    site.director.start(race)
    site.post(*site.names[:2])
    with silent_mail_server.accept()[0]:
        eventually(lambda: stuck.attempts)
        site.run(RACE_OF_BOTS, table=race)
        steps = site.run("TurnLog.objects.count()")
        eventually(lambda: healthy.shown and site.run("TurnLog.objects.count()") > steps)
        assert site.run("Alert.objects.filter(outcome='', failures=0).count()") == 2  # both are waiting still


def test_a_crash_loses_nothing_and_a_backup_holds_the_key(start_server, push_service, tmp_path):
    server = start_server(**push_service.environment)
    site = Site(server.run, push_service)
    in_flight, unclaimed = (site.subscribe(name) for name in site.names[:2])
    in_flight.answering.clear()
    site.post(site.names[0])
    eventually(lambda: in_flight.attempts)
    server.kill()
    in_flight.answering.set()
    site.post(site.names[1])
    server.run("Alert.objects.update(due_at=Alert.objects.first().posted_at)")  # the claim's minute has passed
    assert beargames("backup", tmp_path / "site.zip", env=server.env).returncode == 0

    elsewhere = start_server(**push_service.environment)
    elsewhere.kill()
    env = site_environment(elsewhere.data_dir)
    assert beargames("restore", tmp_path / "site.zip", "--replace", env=env).returncode == 0
    elsewhere.start()
    eventually(lambda: elsewhere.run(SETTLED) == ["sent", "sent"])
    # The stand-in takes a second push only if the first one's key signed it.
    assert len(in_flight.received) == 2 and len(in_flight.shown) == len(unclaimed.shown) == 1
