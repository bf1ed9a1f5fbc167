import json

import httpx
import psutil
import pytest
import redis
from prometheus_client.parser import text_string_to_metric_families

from config.ops.nginx import has_ipv6
from tests.support.racing import Race, expect_pushes
from tests.support.servers import beargames, eventually, new_log


@pytest.fixture
def client(stack):
    with httpx.Client(base_url=stack.url, verify=stack.ssl_context, timeout=20) as client:
        yield client


def test_the_deployment_check_is_clean(stack):
    result = beargames("check", "--deploy", "--fail-level", "WARNING", env=stack.env)
    assert "no issues (2 silenced)" in result.stdout, result.stderr


def test_pages_come_over_tls_with_secure_cookies(stack, client):
    page = client.get("/admin/login/", follow_redirects=True)
    assert page.status_code == 200
    assert "Secure" in page.headers["set-cookie"]
    assert "max-age=31536000" in page.headers["strict-transport-security"]
    plain = httpx.get(f"http://127.0.0.1:{stack.nginx.plain_port}/rules/")
    assert plain.headers["location"] == f"{stack.url}/rules/"


def test_nginx_answers_a_certificate_authoritys_challenge_in_both_families(stack, client):
    path = ".well-known/acme-challenge/token"
    (stack.folder / "www" / path).parent.mkdir(parents=True)
    (stack.folder / "www" / path).write_text("proof")
    stack.ssl_context.check_hostname = False  # The certificate names only 127.0.0.1.
    try:
        for host in ["127.0.0.1", "[::1]"] if has_ipv6() else ["127.0.0.1"]:
            for url in (f"http://{host}:{stack.nginx.plain_port}", f"https://{host}:{stack.nginx.port}"):
                assert httpx.get(f"{url}/{path}", verify=stack.ssl_context, trust_env=False).text == "proof"
    finally:
        stack.ssl_context.check_hostname = True
    listening = {c.laddr.ip for c in psutil.Process(stack.nginx.pids[0]).net_connections() if c.status == "LISTEN"}
    assert listening <= {"127.0.0.1", "::1"}


def test_a_race_reaches_sockets_on_every_web_process(stack, client):
    race = Race(client)
    with (
        race.socket(stack.url, ssl=stack.ssl_context) as proxied,
        race.socket(f"http://127.0.0.1:{stack.web_ports[0]}") as first,
        race.socket(f"http://127.0.0.1:{stack.web_ports[1]}") as second,
    ):
        for socket in (proxied, first, second):
            expect_pushes(socket)


def test_a_browser_plays_over_tls(stack, visit):
    page = visit(stack, phone=True)
    with page.expect_websocket() as opened:
        page.get_by_role("button", name="Play Bear Rush now").click()
    assert opened.value.url.startswith("wss://")
    with opened.value.expect_event("framereceived"):
        page.get_by_role("button", name="Roll", exact=True).click()


def test_metrics_cover_every_process_and_are_not_public(stack, client):
    token = {"Authorization": f"Bearer {stack.env['BEARGAMES_METRICS_TOKEN']}"}
    direct = f"http://127.0.0.1:{stack.web_ports[0]}/metrics"
    assert client.get("/metrics", headers=token).status_code == 404
    assert httpx.get(direct).status_code == 404

    def reporting():
        families = {f.name: f for f in text_string_to_metric_families(httpx.get(direct, headers=token).text)}
        return {int(sample.labels["process"].split(":")[-1]) for sample in families["beargames_sockets"].samples}

    eventually(lambda: reporting() == {part.pids[0] for part in [*stack.web, *stack.workers]})


def test_logs_are_json_and_hold_no_private_link(stack, client):
    client.get("/t/HUSHED/?key=HUSHED")
    client.post("/t/HUSHED/", data={"text": "HUSHED"})
    eventually(lambda: '"POST","section":"/t"' in stack.nginx.access_log.read_text())
    logs = stack.nginx.access_log.read_text() + "".join(part.log() for part in stack.site_parts)
    assert all(json.loads(line)["time"] for line in logs.splitlines())
    assert "HUSHED" not in logs + stack.nginx.log()


def test_limits_count_against_the_visitor_and_not_nginx_or_a_claimed_address(stack):
    transport = httpx.HTTPTransport(verify=stack.ssl_context, local_address="127.0.0.2")
    with httpx.Client(transport=transport, timeout=20) as visitor, redis.Redis.from_url(stack.redis.url) as counters:
        visitor.get(f"{stack.url}/t/ABCDEF/", headers={"X-Forwarded-For": "127.0.0.3"})
        assert counters.keys("*limit:code:127.0.0.2:*")
        assert not counters.keys("*127.0.0.3*")


def test_the_site_stays_up_while_a_web_process_is_dead(stack, client):
    stack.web[0].kill()
    assert [client.get("/healthz").status_code for _ in range(6)] == [200] * 6
    stack.web[0].start()


def test_health_names_a_frozen_redis_and_recovers_from_restarts(stack, client):
    with stack.redis.frozen():
        health = client.get("/healthz")
    assert (health.status_code, health.json()["broker"], health.json()["database"]) == (503, False, True)
    stack.redis.kill()
    stack.postgres.kill()
    stack.redis.start()
    stack.postgres.start()
    eventually(stack.is_healthy)
    with Race(client).socket(stack.url, ssl=stack.ssl_context) as socket:
        expect_pushes(socket)
    for part in stack.site_parts:
        assert part.running
        assert "EMERGENCY DUMP" not in new_log(part)  # Lost connections are logged with their tracebacks.
