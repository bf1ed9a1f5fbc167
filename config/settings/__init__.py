"""One settings module for every way of running. docs/reference.md lists the environment variables."""

from config.settings.accounts import *  # noqa: F403
from config.settings.alerts import *  # noqa: F403
from config.settings.backends import *  # noqa: F403
from config.settings.base import *  # noqa: F403
from config.settings.logs import *  # noqa: F403
from config.settings.security import *  # noqa: F403
from config.settings.tables import *  # noqa: F403
