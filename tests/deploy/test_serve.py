import io
import re
import socket
import stat
import sys
import textwrap
from contextlib import ExitStack
from ipaddress import ip_address

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from config.management.commands import serve
from config.ops import network
from config.ops.stack import site_environment
from tests.support.racing import Race, expect_pushes
from tests.support.servers import beargames, eventually


def test_it_listens_on_loopback_with_a_private_key(server):
    assert f"ready at {server.url}/" in server.log()
    assert "HOST=0.0.0.0" in server.log()
    assert stat.S_IMODE((server.data_dir / "secret_key").stat().st_mode) == 0o600
    assert server.run("from django.conf import settings; settings.DEBUG") is False


def test_a_busy_port_gets_one_line(server, tmp_path):
    result = beargames("serve", "--port", server.port, env=site_environment(tmp_path))
    assert result.returncode == 1
    [line] = (result.stdout + result.stderr).splitlines()
    assert f"Port {server.port} is already in use. If that is Bear Games, use it or stop it." in line


def test_an_unreachable_database_gets_one_line(tmp_path):
    env = site_environment(tmp_path, DATABASE_URL=f"postgres://ann:hushed@127.0.0.1:{network.free_port()}/games")
    [line] = beargames("serve", "--port", 0, env=env).stderr.splitlines()
    assert "Cannot use the database" in line
    assert "hushed" not in line


def test_ctrl_c_stops_it_cleanly_and_data_outlives_a_restart(start_server):
    server = start_server(first_run=True)
    assert server.run("User.objects.count()") == 0, "no default account"
    key = (server.data_dir / "secret_key").read_text()
    with socket.create_connection(("127.0.0.1", server.port)) as unfinished:
        unfinished.sendall(b"GET / HTTP/1.1\r\n")
        eventually(lambda: httpx.get(f"{server.url}/healthz", timeout=20).is_success)
        server.stop()
    assert server.process.returncode == 0
    assert server.log().startswith("Bear Games is ready")
    assert server.log().endswith("Stopped.\n")
    assert "WARNING" not in server.log()
    server.start()
    assert (server.data_dir / "secret_key").read_text() == key


def site_after(prelude):
    """The `beargames` command, in a process that has first run some Python."""
    return [sys.executable, "-c", f"{textwrap.dedent(prelude)}\nimport config.__main__"]


def test_ctrl_c_ends_the_process_even_while_a_page_is_still_being_made(start_server):
    slow_pages = """
        import django.shortcuts, time
        django.shortcuts.render = lambda *args, **kwargs: print("Rendering") or time.sleep(600)
    """
    server = start_server(command=site_after(slow_pages))
    with socket.create_connection(("127.0.0.1", server.port)) as waiting:
        waiting.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        eventually(lambda: "Rendering" in server.log())
        server.stop()
    assert server.process.returncode == 0
    assert server.log().endswith("Stopped.\n")


def test_it_takes_more_connections_than_its_shell_allowed(start_server):
    few_files = """
        from resource import RLIMIT_NOFILE, getrlimit, setrlimit
        setrlimit(RLIMIT_NOFILE, (64, getrlimit(RLIMIT_NOFILE)[1]))
    """
    server = start_server(command=site_after(few_files))
    with ExitStack() as phones:
        for _ in range(100):
            phones.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert httpx.get(server.url, timeout=20).is_success


def test_the_same_command_runs_on_postgres_and_redis(start_server, postgres, redis_server):
    server = start_server(DATABASE_URL=postgres.create_database("serve"), REDIS_URL=redis_server.url)
    with httpx.Client(base_url=server.url, timeout=20) as client, Race(client).socket(server.url) as pushes:
        expect_pushes(pushes)
        server.stop()
    assert server.process.returncode == 0
    assert not (server.data_dir / "beargames.sqlite3").exists()


def test_on_the_whole_network_it_shows_and_answers_to_its_address(settings, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.20", "10.0.0.5"])
    settings.ALLOWED_HOSTS, settings.LOOPBACK_ONLY, settings.LAN_URL = [], True, ""
    output = io.StringIO()
    serve.Command(stdout=output).announce(ip_address("0.0.0.0"), 8000)
    assert (settings.LOOPBACK_ONLY, settings.LAN_URL) == (False, "http://192.168.1.20:8000")
    assert {"192.168.1.20", "10.0.0.5"} <= set(settings.ALLOWED_HOSTS)
    assert "join at http://192.168.1.20:8000/" in output.getvalue()
    assert "also at http://10.0.0.5:8000/" in output.getvalue()
    assert "\x1b[7m" in output.getvalue(), "a QR code"


def test_at_an_address_of_ones_own_the_log_is_redacted(start_server):
    server = start_server(flags=["--url", "https://games.example.org"])
    assert httpx.post(f"{server.url}/t/HUSHED/chat/", timeout=20).status_code == 403
    eventually(lambda: "Forbidden" in server.log())
    assert "HUSHED" not in server.log()


def test_static_files_are_versioned_compressed_and_kept(server):
    page = httpx.get(f"{server.url}/admin/login/", follow_redirects=True)
    path = re.search(r'/static/[0-9a-f]{12}/[^"]+\.css', page.text)[0]
    current = httpx.get(server.url + path)
    assert "immutable" in current.headers["cache-control"]
    assert current.headers["content-encoding"] == "gzip"
    outdated = httpx.get(server.url + re.sub("[0-9a-f]{12}", "0" * 12, path))
    assert outdated.text == current.text
    assert "max-age=0" in outdated.headers["cache-control"]


def test_cookies_work_over_plain_http(server):
    page = httpx.get(f"{server.url}/admin/login/", follow_redirects=True)
    assert "secure" not in page.headers["set-cookie"].lower()


@pytest.mark.parametrize(
    "rest",
    [
        b"Content-Length: 99999999999\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n300000\r\n" + b"x" * (2 * 1024 * 1024 - 7),
    ],
    ids=["declared", "chunked"],
)
def test_an_oversized_request_is_refused_before_it_ends(server, rest):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as client:
        client.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\n" + rest)
        assert client.recv(1000).startswith(b"HTTP/1.1 413")


def test_an_unknown_host_is_refused_with_the_remedy(server):
    assert httpx.get(f"{server.url}/healthz", headers={"Host": "other.example"}).status_code == 400
    assert "BEARGAMES_ALLOWED_HOSTS" in server.log()


def test_an_unknown_socket_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{server.port}/nowhere/", origin=server.url)


def test_the_browser_blocks_and_reports_an_inline_script(server, visit):
    page = visit(server, "/admin/login/", phone=True)
    expect(page.get_by_label("Password").first).to_be_visible()
    assert visit.unexpected() == []
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))")
    assert page.evaluate("window.ran") is None
    assert "Content Security Policy" in visit.unexpected()[0]
    visit.allow("Content Security Policy")
