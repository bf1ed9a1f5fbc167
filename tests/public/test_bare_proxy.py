"""A proxy that says nothing of whom it asks for."""

import re
import ssl

import httpx
import pytest
from django.test import Client

from config.ops.network import free_port
from config.ops.nginx import Nginx
from tests.support.client import FormValues
from tests.support.programs import need

ADVICE = "proxy_set_header X-Forwarded-For"


def secure_flags(*answers):
    return ["; Secure" in line for answer in answers for line in answer.headers.get_list("set-cookie")]


def become_a_guest(browser):
    home = browser.get("/")
    fields = {"game": "bear-rush", "csrfmiddlewaretoken": FormValues(home.text).values["csrfmiddlewaretoken"]}
    played = browser.post("/play/", data=fields, headers={"Origin": str(browser.base_url).rstrip("/")})
    assert played.status_code == 302
    return home, played


def test_cookies_stay_secure_behind_a_bare_proxy_pass_and_the_operator_is_told_once(request, start_server, tmp_path):
    need("nginx", "openssl")
    port = free_port()
    server = start_server(flags=["--url", f"https://127.0.0.1:{port}"])
    with httpx.Client(base_url=server.url, timeout=20) as host:
        assert secure_flags(*become_a_guest(host)) == [False] * 3
    assert ADVICE not in server.log()

    nginx = Nginx(tmp_path, port, [server.port])
    request.addfinalizer(nginx.stop)
    file = tmp_path / "nginx.conf"
    bare = re.sub(r"proxy_(set_header|http_version) .*", "", file.read_text())
    bare = bare.replace("http://beargames;", f"{server.url}; MORE")
    for more in ("", 'proxy_http_version 1.1; proxy_set_header Connection "";'):
        file.write_text(bare.replace("MORE", more))
        nginx.start()
        trust = ssl.create_default_context(cafile=nginx.certificate)
        with httpx.Client(base_url=nginx.url, verify=trust, timeout=20) as friend:
            assert secure_flags(*become_a_guest(friend)) == [True] * 3
        nginx.stop()
    assert server.log().count(ADVICE) == 1


@pytest.mark.parametrize(
    ("path", "headers", "told"), [("/", {}, 1), ("/", {"X-Forwarded-For": "192.0.2.1"}, 0), ("/metrics", {}, 0)]
)
def test_a_deployments_web_process_tells_them_too(db, settings, caplog, path, headers, told):
    settings.PROXY_COUNT, settings.SECURE_SSL_REDIRECT = 1, True
    client = Client(headers=headers)
    for _ in range(2):
        client.get(path)
    assert caplog.text.count(ADVICE) == told
