"""The real settings, on a throwaway data folder and database whatever the shell has set."""

import atexit
import gc
import os
import shutil
import tempfile

from config.ops.network import free_port

gc.set_threshold(50_000)  # Imports and tests make many objects, and little garbage.
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy's spare threads would spin in every process that a test starts.

for name in [name for name in os.environ if name.startswith("BEARGAMES_") or name in ("DATABASE_URL", "REDIS_URL")]:
    del os.environ[name]
os.environ["BEARGAMES_DATA_DIR"] = tempfile.mkdtemp(prefix="beargames-test-")
atexit.register(shutil.rmtree, os.environ["BEARGAMES_DATA_DIR"], ignore_errors=True)
if os.environ.get("TEST_DATABASE") == "postgres":
    # conftest.py starts a server on this port when a test first needs it.
    os.environ["DATABASE_URL"] = f"postgres://beargames@127.0.0.1:{free_port()}/postgres"
    os.environ["BEARGAMES_DATABASE_POOL"] = "40"

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES, STORAGES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that racing threads lock as they do on a real site.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
