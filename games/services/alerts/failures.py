"""Why a message was not delivered. Their texts are logged, so they name no address."""

from datetime import timedelta


class Undelivered(Exception):
    """Trying again would not help."""


class ContactGone(Undelivered):
    """Nor would any other message get there."""


class TryLater(Undelivered):
    def __init__(self, cause: str, wait: timedelta = timedelta()) -> None:
        super().__init__(cause)
        self.wait = wait
