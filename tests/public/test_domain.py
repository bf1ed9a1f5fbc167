"""`serve --domain` with the real Caddy, and Pebble as the certificate authority, all on loopback."""

import json
import os
import socket
import ssl
from types import SimpleNamespace

import httpx
import pytest
import trustme

from config.ops.network import free_port
from config.ops.processes import Process, program
from config.ops.stack import site_environment
from tests.support.programs import need
from tests.support.servers import beargames, eventually

NAME = "games.bears.test"


@pytest.fixture
def authority(request, tmp_path):
    need("caddy", "pebble", "pebble-challtestsrv")
    http, https, acme, management, dns, control = (f"127.0.0.1:{free_port()}" for _ in range(6))
    own, pem, trusted = trustme.CA(), tmp_path / "acme.pem", tmp_path / "trusted.pem"
    own.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    own.cert_pem.write_to_path(trusted)
    config = {"listenAddress": acme, "managementListenAddress": management, "certificate": str(pem)}
    config |= {"privateKey": str(pem), "httpPort": port_of(http), "tlsPort": port_of(https)}
    (tmp_path / "pebble.json").write_text(json.dumps({"pebble": config}))
    only_dns = [
        "-http01=",
        "-https01=",
        "-tlsalpn01=",
        "-defaultIPv6=",
        f"-dns01={dns}",
        f"-management={control}",
    ]
    pebble = [program("pebble"), "-config", str(tmp_path / "pebble.json"), "-dnsserver", dns]
    prompt = os.environ | {"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0"}
    for part in (
        Process("dns", tmp_path, [program("pebble-challtestsrv"), *only_dns], "Starting management server"),
        Process("pebble", tmp_path, pebble, "ACME directory available", env=prompt),
    ):
        request.addfinalizer(part.kill)
        part.start()
    variables = {"BEARGAMES_ACME_URL": f"https://{acme}/dir", "SSL_CERT_FILE": str(trusted), "NO_PROXY": "*"}
    variables |= {"BEARGAMES_CADDY_HTTP": http, "BEARGAMES_CADDY_HTTPS": https}

    def issuer():
        root = httpx.get(f"https://{management}/roots/0", verify=ssl.create_default_context(cafile=trusted))
        return ssl.create_default_context(cadata=root.text)

    return SimpleNamespace(variables=variables, issuer=issuer, http=http, https=https)


def port_of(address):
    return int(address.rpartition(":")[2])


def fetch(authority, path):
    """The answer and the certificate's serial number, once the certificate has been checked against NAME."""
    with httpx.Client(verify=authority.issuer(), timeout=20) as client:
        options = {"headers": {"Host": NAME}, "extensions": {"sni_hostname": NAME}}
        response = client.get(f"https://{authority.https}{path}", **options)
        tls = response.extensions["network_stream"].get_extra_info("ssl_object")
        return response, tls.getpeercert()["serialNumber"]


def test_it_fetches_a_certificate_and_keeps_it_through_a_restart(start_server, authority):
    server = start_server(flags=["--domain", "Games.Bears.test"], **authority.variables)
    assert f"ready at https://{NAME}/" in server.log()
    eventually(lambda: f"A new certificate for {NAME} is in use." in server.log(), timeout=60)
    assert httpx.get(server.url, timeout=20).is_success
    page, serial = fetch(authority, "/")
    assert "Play Bear Rush now" in page.text
    assert "Secure" in page.headers["set-cookie"]
    assert "strict-transport-security" in page.headers
    plain = httpx.get(f"http://{authority.http}/t/ABCDE/?a=1", headers={"Host": NAME})
    assert plain.headers["location"] == f"https://{NAME}/t/ABCDE/?a=1"

    server.restart()
    assert fetch(authority, "/")[1] == serial
    assert "has stopped" not in server.log()


def test_a_name_that_does_not_lead_here_is_reported(start_server, authority):
    elsewhere = {name: f"127.0.0.1:{free_port()}" for name in ("BEARGAMES_CADDY_HTTP", "BEARGAMES_CADDY_HTTPS")}
    server = start_server(flags=["--domain", NAME], **authority.variables | elsewhere)
    eventually(lambda: "The name must point at this machine" in server.log(), timeout=60)


def test_a_port_that_is_taken_is_named_with_the_remedy(tmp_path, authority):
    with socket.create_server(("127.0.0.1", port_of(authority.https))):
        env = site_environment(tmp_path / "data", **authority.variables)
        result = beargames("serve", "--port", 0, "--domain", NAME, env=env)
    assert result.returncode == 1
    assert f"{authority.https}: bind: address already in use" in result.stderr
    assert "Stop the other web server" in result.stderr
