"""The `beargames` console script."""

import logging
import os
import sys
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, find_commands
from django.db.backends.signals import connection_created


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        # Django would hide a bad setting behind "Unknown command".
        settings.INSTALLED_APPS  # noqa: B018
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    logging.captureWarnings(True)
    # The site's own commands look at the database for themselves.
    if not set(sys.argv[1:2]) & set(find_commands(str(Path(__file__).with_name("management")))):
        connection_created.connect(_refuse_unusable_database)
    execute_from_command_line(sys.argv)


def _refuse_unusable_database(**signal: Any) -> None:
    from config.ops import contents

    contents.of_database().refuse_unusable()
    connection_created.disconnect(_refuse_unusable_database)
