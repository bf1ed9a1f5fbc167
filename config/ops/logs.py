"""Log lines that are safe to ship elsewhere: no secrets, chat or private links."""

import logging
import re
import traceback
from typing import Any

from pythonjsonlogger.json import JsonFormatter as BaseJsonFormatter

# A table's code, a reset key or a password can sit anywhere past the first part of a path or URL.
_URL = re.compile(r"\b([a-z][a-z0-9+]*://)(?:[^\s/]*@)?([^\s/?'\"]*)[^\s'\"]*")
_PATH = re.compile(r"(?<![\w/:.])(/[\w.-]*)[/?][^\s'\"]+")


def redact(text: str) -> str:
    return _PATH.sub(r"\1/*", _URL.sub(r"\1\2", text))


def _frames(error: BaseException | None) -> list[dict[str, Any]]:
    """Each exception of a chain by type and place. Its text is left out, since a database error quotes the row."""
    chain: list[dict[str, Any]] = []
    while error is not None and len(chain) < 5:
        frames = [
            f"{frame.filename}:{frame.lineno} {frame.name}" for frame in traceback.extract_tb(error.__traceback__)
        ]
        chain.append({"type": f"{type(error).__module__}.{type(error).__qualname__}", "frames": frames})
        error = error.__cause__ or error.__context__
    return chain


class JsonFormatter(BaseJsonFormatter):
    def add_fields(self, log_data: dict[str, Any], record: logging.LogRecord, message_dict: dict[str, Any]) -> None:
        """Write only these fields, whatever else a library has attached to the record."""
        error = record.exc_info[1] if record.exc_info else None
        log_data.update(
            time=self.formatTime(record, "%Y-%m-%dT%H:%M:%S%z"),
            level=record.levelname,
            logger=record.name,
            pid=record.process,
            # Beside an exception, the arguments usually repeat its text.
            message=redact(str(record.msg) if error else record.getMessage()),
        )
        if match := getattr(getattr(record, "request", None), "resolver_match", None):
            log_data["route"] = match.route
        if status := getattr(record, "status_code", None):
            log_data["status"] = status
        if error:
            log_data["traceback"] = _frames(error)


class BriefRefusals(logging.Filter):
    """A refused request is the visitor's mistake: it earns a line, not a traceback."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name.startswith("django.security."):
            record.exc_info = None
            record.levelno, record.levelname = logging.WARNING, "WARNING"
            if record.name.endswith("DisallowedHost"):
                record.msg = record.getMessage().replace(
                    "ALLOWED_HOSTS", "BEARGAMES_ALLOWED_HOSTS, or to give it to `beargames serve --url`"
                )
                record.args = ()
        return True
