"""`serve --share`. The PATH holds only a stand-in, so the real cloudflared is never run."""

import sys
from http.cookies import SimpleCookie

import httpx
import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from config.ops.network import free_port
from config.ops.stack import site_environment
from tests.public import cloudflared
from tests.support.cookies import cookie_name, csrf_token
from tests.support.racing import Race, expect_pushes
from tests.support.servers import beargames, eventually

PUBLIC = f"https://{cloudflared.NAME}"


@pytest.fixture
def tunnel(tmp_path):
    """The environment in which `cloudflared` is the stand-in."""
    program = tmp_path / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{cloudflared.__file__}" "$@"\n')
    program.chmod(0o755)
    return {"PATH": str(tmp_path), "EDGE_PORT": str(free_port())}


class Friend:
    """At a loopback address of their own. They keep secure cookies, as if the stand-in spoke HTTPS."""

    def __init__(self, tunnel, address):
        self.edge = f"127.0.0.1:{tunnel['EDGE_PORT']}"
        self.client = httpx.Client(transport=httpx.HTTPTransport(local_address=address), timeout=20)
        self.cookies = SimpleCookie()

    @property
    def cookie(self):
        return {"Cookie": "; ".join(f"{name}={morsel.value}" for name, morsel in self.cookies.items())}

    def ask(self, method, path, headers=None, **options):
        headers = self.cookie | (headers or {})
        response = self.client.request(method, f"http://{self.edge}{path}", headers=headers, **options)
        for line in response.headers.get_list("set-cookie"):
            self.cookies.load(line)
        return response

    def post(self, path, **data):
        self.ask("GET", "/")
        return self.ask("POST", path, {"Origin": PUBLIC, "X-CSRFToken": csrf_token(self.cookies).value}, data=data)

    def socket(self, table, origin=PUBLIC):
        return connect(f"ws://{self.edge}{table}socket/", origin=origin, additional_headers=self.cookie, max_queue=None)


def stand_in(server):
    return psutil.Process(server.pids[-1])


def has_ended(process):
    return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE


def test_friends_play_through_the_tunnel_and_the_host_beside_it(start_server, tunnel):
    server = start_server(flags=["--share"], BEARGAMES_LIMIT_CODE="2/3600000", **tunnel)
    assert f"ready at {PUBLIC}/" in server.log()
    assert "The site is now public" in server.log()
    assert "\x1b[7m" in server.log(), "a QR code"

    friend = Friend(tunnel, "127.0.0.2")
    table = friend.post("/play/", game="bear-rush").headers["location"]
    assert friend.cookies[cookie_name(friend.cookies, "sessionid")]["secure"]
    assert f'value="{PUBLIC}{table}"' in friend.ask("GET", table).text
    friend.post(f"{table}auto/", on="1").raise_for_status()
    with friend.socket(table) as pushes:
        expect_pushes(pushes)
    with pytest.raises(InvalidStatus, match="403"):
        friend.socket(table, origin=PUBLIC.replace("https", "http"))

    guesser = Friend(tunnel, "127.0.0.3")
    guesses = [guesser.ask("GET", "/t/ZZZZZ/", {"X-Forwarded-For": f"192.0.2.{n}"}).status_code for n in range(3)]
    assert guesses == [404, 404, 429]
    assert friend.ask("GET", "/t/ZZZZZ/").status_code == 404
    assert guesser.ask("GET", "/metrics").status_code == 404

    server.run("User.objects.create_user('ann', 'ann@example.com', 'honey-in-the-hive', is_guest=False).pk")
    assert "Ask whoever runs it" in friend.post("/accounts/password/reset/", email="ann@example.com").text
    assert "/reset/key/" not in server.log()

    with httpx.Client(base_url=server.url, timeout=20) as host:
        race = Race(host)
        assert f'value="{PUBLIC}{race.path}"' in host.get(race.path).text
        with race.socket(server.url) as pushes:
            expect_pushes(pushes)

    program = stand_in(server)
    server.stop()
    assert has_ended(program)
    assert "has stopped" not in server.log()


def test_it_works_without_udp_with_a_redacted_log_reports_its_death_and_never_outlives_the_site(start_server, tunnel):
    server = start_server(flags=["--share"], EDGE_BLOCKS="quic", **tunnel)
    assert Friend(tunnel, "127.0.0.2").ask("POST", "/t/HUSHED/chat/").status_code == 403
    eventually(lambda: "Forbidden" in server.log())
    assert "HUSHED" not in server.log()

    stand_in(server).kill()
    eventually(lambda: f"cloudflared has stopped, so {PUBLIC}/ no longer works" in server.log())
    assert httpx.get(server.url, timeout=20).is_success

    server.restart()
    program = stand_in(server)
    server.process.kill()
    eventually(lambda: has_ended(program))


@pytest.mark.parametrize(
    ("variables", "advice"),
    [
        ({"PATH": "/nonexistent"}, "brew install cloudflared"),
        ({"EDGE_OFFLINE": "1"}, "could not start: failed to request quick Tunnel"),
        ({"BEARGAMES_DEBUG": "1"}, "Unset BEARGAMES_DEBUG"),
    ],
)
def test_what_stops_it_gets_one_line(tmp_path, tunnel, variables, advice):
    result = beargames("serve", "--share", "--port", 0, env=site_environment(tmp_path / "data", **tunnel | variables))
    [line] = (result.stdout + result.stderr).splitlines()
    assert result.returncode == 1
    assert advice in line
