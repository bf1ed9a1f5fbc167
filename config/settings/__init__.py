from config.settings.accounts import *  # noqa: F403
from config.settings.base import *  # noqa: F403
from config.settings.tables import *  # noqa: F403
