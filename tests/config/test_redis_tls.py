"""Every client of Redis, set up by the real settings, against a real server with TLS."""

import asyncio
import runpy
from contextlib import contextmanager

import pytest
import trustme
from channels_redis.utils import create_pool
from kombu.exceptions import OperationalError
from redis import RedisError

from config.ops import metrics, redis
from config.ops.processes import Redis
from config.patches.celery import App
from config.patches.redis_cache import SharedCache
from tests.support.programs import need
from tests.support.servers import ROOT


@pytest.fixture(scope="module")
def tls_redis(tmp_path_factory):
    """Its certificate is for 127.0.0.1, and not for its other name, localhost."""
    need("redis-server")
    folder, authority = tmp_path_factory.mktemp("tls"), trustme.CA()
    server = Redis(folder)
    server.authority, certificate = folder / "authority.pem", folder / "server.pem"
    authority.cert_pem.write_to_path(server.authority)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(certificate)
    server.command += ["--port", "0", "--tls-port", str(server.port), "--tls-auth-clients", "no"]
    server.command += ["--tls-cert-file", str(certificate), "--tls-key-file", str(certificate)]
    server.start()
    yield server
    server.kill()
    redis.client.cache_clear()


async def subscribe(host):
    pool = create_pool(host)
    try:
        await pool.make_connection().connect()
    finally:
        await pool.disconnect()


def try_each_client(loaded):
    connected = {}

    @contextmanager
    def attempt(name):
        try:
            yield
            connected[name] = True
        except (RedisError, OperationalError) as error:
            assert "CERTIFICATE_VERIFY_FAILED" in str(error)
            connected[name] = False

    with App(broker=loaded["CELERY_BROKER_URL"], set_as_current=False, fixups=[]) as app:
        with attempt("worker"), app.connection_for_read() as connection:
            connection.ensure_connection(max_retries=0)
        with attempt("publisher"), app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
    with attempt("channel layer"):
        asyncio.run(subscribe(*loaded["CHANNEL_LAYERS"]["default"]["CONFIG"]["hosts"]))
    with attempt("cache"):
        SharedCache(loaded["CACHES"]["default"]["LOCATION"], {}).get("count")
    with attempt("metrics"):
        metrics._shared()
    return connected


@pytest.fixture
def clients_that_connect(settings, monkeypatch):
    def with_url(url):
        monkeypatch.setenv("REDIS_URL", url)
        loaded = runpy.run_path(ROOT / "config/settings/backends.py")
        settings.REDIS_URL, settings.REDIS_TIMEOUTS = loaded["REDIS_URL"], {"socket_timeout": 20}
        redis.client.cache_clear()
        return try_each_client(loaded)

    return with_url


@pytest.mark.parametrize(
    ("host", "query", "connects"),
    [
        ("127.0.0.1", "?ssl_ca_certs={}", True),
        ("127.0.0.1", "?ssl_ca_certs={}&ssl_cert_reqs=CERT_REQUIRED", True),
        ("127.0.0.1", "", False),
        ("localhost", "?ssl_ca_certs={}", False),
        ("localhost", "?ssl_ca_certs={}&ssl_cert_reqs=required", False),
        ("localhost", "?ssl_ca_certs={}&ssl_check_hostname=no", True),
        ("localhost", "?ssl_cert_reqs=none", True),
    ],
)
def test_all_clients_judge_a_certificate_alike(tls_redis, clients_that_connect, host, query, connects):
    connected = clients_that_connect(f"rediss://{host}:{tls_redis.port}/0{query.format(tls_redis.authority)}")
    assert connected == dict.fromkeys(connected, connects)


@pytest.mark.parametrize(("host", "connects"), [("127.0.0.1", True), ("localhost", False)])
def test_a_plain_url_checks_the_name_on_a_trusted_certificate(
    tls_redis, clients_that_connect, monkeypatch, host, connects
):
    monkeypatch.setenv("SSL_CERT_FILE", str(tls_redis.authority))
    connected = clients_that_connect(f"rediss://{host}:{tls_redis.port}/0")
    assert connected == dict.fromkeys(connected, connects)
