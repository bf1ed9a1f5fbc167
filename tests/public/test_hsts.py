import runpy

import pytest
from django.test import Client

from config.settings import security

PUBLIC = {"BEARGAMES_URL": "https://testserver"}


@pytest.mark.parametrize(
    ("variables", "header"),
    [
        (PUBLIC, "max-age=31536000"),
        (PUBLIC | {"BEARGAMES_HSTS_SECONDS": "0"}, "max-age=0"),
        (PUBLIC | {"BEARGAMES_HSTS_SCOPE": "subdomains"}, "max-age=31536000; includeSubDomains"),
        (PUBLIC | {"BEARGAMES_HSTS_SCOPE": "preload"}, "max-age=31536000; includeSubDomains; preload"),
        ({"BEARGAMES_PROXY_COUNT": "1"}, None),  # the proxy's own policy stands
    ],
)
def test_browsers_insist_on_https_for_the_host_alone_until_told_otherwise(db, settings, monkeypatch, variables, header):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    for name, value in runpy.run_path(security.__file__).items():
        if name.startswith(("SECURE_", "SITE_URL")):
            setattr(settings, name, value)
    assert Client().get("/rules/", secure=True).get("Strict-Transport-Security") == header
