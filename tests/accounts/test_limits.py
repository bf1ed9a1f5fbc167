import runpy
import socket

import pytest
from django.core.exceptions import ImproperlyConfigured

from accounts import limits
from config.settings import accounts as account_settings
from tests.accounts.conftest import sign_in


@pytest.fixture
def two_a_minute(settings, time_machine):
    time_machine.move_to("2030-01-01 12:00:15+00:00", tick=False)
    settings.RATE_LIMITS = {"chat": (2, 60), "code": (2, 60)}


@pytest.fixture
def dead_cache(settings):
    with socket.socket() as never_listens:
        never_listens.bind(("127.0.0.1", 0))
        location = f"redis://127.0.0.1:{never_listens.getsockname()[1]}"
        settings.CACHES = {"default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": location}}
        yield


def test_a_limit_holds_for_one_key_and_scope_until_the_window_ends(two_a_minute, time_machine):
    limits.check("chat", 1)
    limits.check("chat", 1)
    with pytest.raises(limits.LimitReached) as refusal:
        limits.check("chat", 1)
    assert refusal.value.message == "You are sending messages too quickly. Try again in 45 seconds."
    limits.check("chat", 2)
    limits.check("code", 1)
    time_machine.shift(45)
    limits.check("chat", 1)


def test_peeking_counts_nothing(two_a_minute):
    for _ in range(2):
        for _ in range(5):
            limits.peek("code", "a")
        limits.check("code", "a")
    with pytest.raises(limits.LimitReached):
        limits.peek("code", "a")


def test_play_goes_on_while_the_cache_is_down(two_a_minute, dead_cache, caplog):
    for _ in range(3):
        limits.check("chat", 1)
    assert caplog.text.count("not enforced") == 3


def test_passwords_cannot_be_guessed_while_the_cache_is_down(dead_cache, client, ann):
    response = sign_in(client)
    assert response.status_code == 503
    assert "Passwords cannot be checked" in response.text


@pytest.mark.parametrize(
    ("proxies", "forwarded", "expected"),
    [
        (0, "203.0.113.9", "192.0.2.1"),
        (1, "198.51.100.7, 203.0.113.9", "203.0.113.9"),
        (2, "198.51.100.7, 203.0.113.9, 192.0.2.2", "203.0.113.9"),
        (2, "198.51.100.7", "192.0.2.1"),
        (1, "", "192.0.2.1"),
        (1, "nonsense", "192.0.2.1"),
        (1, "203.0.113.9:5000", "203.0.113.9"),
        (1, "::ffff:203.0.113.9", "203.0.113.9"),
        (1, "[2001:db8:1:2:3:4:5:6]:443", "2001:db8:1:2::"),
    ],
)
def test_only_trusted_proxies_name_the_client(rf, settings, proxies, forwarded, expected):
    settings.PROXY_COUNT = proxies
    request = rf.get("/", REMOTE_ADDR="192.0.2.1", headers={"X-Forwarded-For": forwarded})
    assert limits.client_address(request) == expected


def test_the_environment_sets_limits_and_the_mail_server(monkeypatch):
    assert runpy.run_path(account_settings.__file__)["EMAIL_BACKEND"].endswith("console.EmailBackend")
    monkeypatch.setenv("BEARGAMES_LIMIT_CHAT", "3/7")
    monkeypatch.setenv("BEARGAMES_EMAIL_URL", "smtp+tls://bear%40example.com:p%2Fw@mail.example.com:587")
    loaded = runpy.run_path(account_settings.__file__)
    assert loaded["RATE_LIMITS"]["chat"] == (3, 7)
    assert loaded["EMAIL_BACKEND"].endswith("smtp.EmailBackend")
    mail = [loaded[f"EMAIL_{name}"] for name in ("HOST", "PORT", "HOST_USER", "HOST_PASSWORD", "USE_TLS", "USE_SSL")]
    assert mail == ["mail.example.com", 587, "bear@example.com", "p/w", True, False]


@pytest.mark.parametrize(
    ("variable", "value"),
    [("BEARGAMES_LIMIT_MOVE", "5/0"), ("BEARGAMES_EMAIL_URL", "example.com"), ("BEARGAMES_EMAIL_URL", "smtp://a:b")],
)
def test_a_bad_setting_is_named(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(ImproperlyConfigured, match=variable):
        runpy.run_path(account_settings.__file__)
