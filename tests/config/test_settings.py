import re
import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.support.servers import ROOT


@pytest.mark.parametrize(
    ("module", "variable", "value"),
    [
        ("backends", "DATABASE_URL", "mysql://localhost/games"),
        ("backends", "DATABASE_URL", "postgres://localhost:port/games"),
        ("backends", "REDIS_URL", "localhost:6379"),
        ("backends", "REDIS_URL", "rediss://localhost/0?ssl_cert_reqs=always"),
        ("backends", "BEARGAMES_WORKER_THREADS", "0"),
        ("security", "BEARGAMES_URL", "games.example.org"),
        ("security", "BEARGAMES_URL", "https://[games"),
        ("security", "BEARGAMES_PROXY_COUNT", "many"),
        ("logs", "BEARGAMES_LOG_FORMAT", "xml"),
    ],
)
def test_a_bad_value_is_refused_by_name(monkeypatch, module, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(ImproperlyConfigured, match=variable):
        runpy.run_path(ROOT / f"config/settings/{module}.py")


def test_every_variable_is_documented(settings):
    source = "".join(path.read_text() for path in ROOT.glob("config/settings/*.py"))
    used = set(re.findall(r'"(BEARGAMES_[A-Z_]+)"', source))
    used |= {f"BEARGAMES_LIMIT_{scope.upper()}" for scope in settings.RATE_LIMITS}
    assert used == set(re.findall(r"BEARGAMES_[A-Z_]+", (ROOT / "docs/reference.md").read_text()))
