"""How much of the log and the chat a snapshot keeps.

Each window counts only what its readers can see, so that its length says nothing of secret activity.
"""

from collections import Counter
from collections.abc import Iterable

from games.snapshots.types import LogEntry, Message

PUBLIC_ENTRIES_KEPT = 80
MESSAGES_KEPT_PER_CHANNEL = 60


def log_window(newest_first: Iterable[LogEntry]) -> tuple[LogEntry, ...]:
    """Oldest first. It reads no further than it keeps."""
    kept, public = [], 0
    for entry in newest_first:
        kept.append(entry)
        public += entry.is_public
        if public == PUBLIC_ENTRIES_KEPT:
            break
    return tuple(reversed(kept))


def chat_window(messages: Iterable[Message]) -> tuple[Message, ...]:
    """Oldest first."""
    kept, counts = [], Counter[str]()
    for message in sorted(messages, key=lambda message: -message.version):
        counts[message.channel] += 1
        if counts[message.channel] <= MESSAGES_KEPT_PER_CHANNEL:
            kept.append(message)
    return tuple(reversed(kept))
