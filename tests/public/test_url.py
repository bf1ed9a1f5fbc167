"""`serve --url`, behind proxies that pass on more or less of what the visitor sent."""

import asyncio
from types import SimpleNamespace

import pytest
import trustme
from django.core.management import CommandError
from playwright.sync_api import expect

from config.ops.network import free_port
from config.ops.processes import Process, program
from config.ops.public.address import read_url
from config.ops.public.caddy import Caddy
from config.ops.public.visits import SortVisits
from tests.browser import steps
from tests.support.programs import need

CADDYFILE = """{{
    admin off
    auto_https off
    default_bind 127.0.0.1
}}
{url} {{
    tls {pem} {pem}
    reverse_proxy 127.0.0.1:{port}
}}
"""


def test_a_whole_match_through_caddy_with_the_host_on_loopback(request, start_server, visit, tmp_path):
    need("caddy")
    public = SimpleNamespace(url=f"https://bears.localhost:{free_port()}")  # Chromium takes that name for loopback.
    server = start_server(flags=["--url", public.url])
    trustme.CA().issue_cert("bears.localhost").private_key_and_cert_chain_pem.write_to_path(tmp_path / "site.pem")
    (tmp_path / "Caddyfile").write_text(CADDYFILE.format(url=public.url, pem=tmp_path / "site.pem", port=server.port))
    command = [program("caddy"), "run", "--config", str(tmp_path / "Caddyfile")]
    caddy = Process("caddy", tmp_path, command, "serving initial configuration", env={"HOME": str(tmp_path)})
    request.addfinalizer(caddy.kill)
    caddy.start()

    ann = steps.host_table(visit(server), name="Ann")
    expect(ann.get_by_label("Link to this table").first).to_have_value(f"{public.url}/t/{steps.code_of(ann)}/")
    ben = steps.join(visit(public, None, phone=True), ann, "Ben")
    expect(ben.locator("#table")).to_have_attribute("data-connection", "live")
    assert {cookie["secure"] for cookie in ben.context.cookies()} == {True}
    assert {cookie["secure"] for cookie in ann.context.cookies()} == {False}
    steps.say(ben, "Hello from far away")
    expect(ann.get_by_role("log", name="Chat")).to_contain_text("Hello from far away")
    steps.change_settings(ann, energy_cap=100)
    steps.start(ann, ben)
    for page in (ann, ben):
        steps.button(page, "Auto-roll").click()
    for page in (ann, ben):
        steps.expect_status(page, "finished", timeout=60_000)


def sort(settings, headers, client="127.0.0.1", **options):
    """What the site is given, and the headers that go back."""
    settings.SITE_URL = "https://games.example.org:8443"
    given, answer = {}, {}

    async def site(scope, receive, send):
        given.update({name.decode(): value.decode() for name, value in scope["headers"]})
        await send({"type": "http.response.start", "headers": [(b"Set-Cookie", b"a=1; Secure; Path=/")]})

    async def send(message):
        answer.update({name.decode().lower(): value.decode() for name, value in message.get("headers", [])})

    scope = {"type": "http", "raw_path": b"/t/A/", "query_string": b"b=1", "client": [client, 1]}
    scope |= {"server": ["192.168.1.20", 8000], "headers": [(k.encode(), v.encode()) for k, v in headers.items()]}
    asyncio.run(SortVisits(site, **options)(scope, None, send))
    return given, answer


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "games.example.org:8443"},
        {"host": "games.example.org", "x-forwarded-proto": "https"},
        {"host": "127.0.0.1:8000", "x-forwarded-for": "192.0.2.1"},
        {"host": "beargames:8000", "x-real-ip": "192.0.2.1"},
        {"host": "127.0.0.1:8000", "connection": "close"},
        {"host": "127.0.0.1:8000", "connection": "upgrade", "referer": "https://chat.example/"},
        {"host": "127.0.0.1:8000", "connection": "keep-alive", "origin": "https://games.example.org:8443"},
        {"host": "host.docker.internal:8000", "x-forwarded-host": "games.example.org:8443"},
    ],
)
def test_whatever_a_proxy_passes_on_the_site_sees_its_public_address(settings, headers):
    given, answer = sort(settings, headers)
    assert (given["host"], given["x-forwarded-proto"]) == ("games.example.org:8443", "https")
    assert "Secure" in answer["set-cookie"]


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "localhost:8000", "[::1]:8000", "192.168.1.20:8000", "den.local"])
def test_a_direct_visit_stays_plain(settings, host):
    for sign in ({"connection": "keep-alive"}, {"connection": "Upgrade", "origin": f"http://{host}"}):
        assert sort(settings, {"host": host} | sign) == ({"host": host} | sign, {"set-cookie": "a=1; Path=/"})


def test_another_name_is_left_for_django_to_judge(settings):
    assert sort(settings, {"host": "other.example", "x-forwarded-proto": "https"})[0]["host"] == "other.example"


def test_plain_http_through_the_proxy_is_sent_to_https(settings):
    given, answer = sort(settings, {"host": "games.example.org", "x-forwarded-proto": "http"})
    assert given == {}
    assert answer == {"location": "https://games.example.org:8443/t/A/?b=1", "cache-control": "private, no-store"}


def test_a_phone_on_the_network_cannot_pose_as_the_tunnel(settings):
    headers = {"host": "192.168.1.20:8000", "x-forwarded-for": "192.0.2.1", "cf-connecting-ip": "192.0.2.1"}
    given, _ = sort(settings, headers, "192.168.1.7", own_proxy=True, client_header=b"cf-connecting-ip")
    assert given == {"host": "192.168.1.20:8000"}


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" HTTPS://Games.Example.org:443/ ", "https://games.example.org"),
        ("games.example.org.", "https://games.example.org"),
        ("http://100.64.0.7:8000", "http://100.64.0.7:8000"),
        ("https://osos.españa.example", "https://osos.xn--espaa-rta.example"),
    ],
)
def test_an_address_may_be_typed_in_the_usual_ways(typed, url):
    assert read_url(typed) == url


@pytest.mark.parametrize("typed", ["", "ftp://a.example", "https://a.example:x", "https://u:p@a.example", "a..b"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(CommandError, match="must look like"):
        read_url(typed)


def test_a_path_and_a_name_that_can_have_no_certificate_are_refused():
    with pytest.raises(CommandError, match=r"Leave out what follows example\.org"):
        read_url("https://example.org/games/")
    for name in ("localhost", "192.168.1.20", "http://games.example.org"):
        with pytest.raises(CommandError, match="needs a name"):
            Caddy(name, print)


def test_an_unknown_address_gets_a_page_that_names_the_flag(client, db):
    page = client.get("/", headers={"Host": "other.example", "Accept-Language": "es"})
    assert (page.status_code, "serve --url" in page.text, 'lang="es"' in page.text) == (400, True, True)
    client.handler.enforce_csrf_checks = True
    form = client.post("/play/", headers={"Origin": "https://other.example"})
    assert (form.status_code, "serve --url" in form.text) == (403, True)
    assert "serve --url" not in client.post("/play/").text
