"""How much of the log and the chat a snapshot keeps.

Each window counts only what its readers can see, so that its length says nothing of secret activity.
"""

from collections import Counter
from collections.abc import Iterable

from games.registry import DEFINITIONS
from games.snapshots.types import LogEntry, Message, TableSnapshot

PUBLIC_ENTRIES_KEPT = 80
MESSAGES_KEPT_PER_CHANNEL = 60
MOST_MESSAGES_PER_CHANNEL = 5000  # for a page that asks for what the windows leave out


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


def narrates_in_chat(game: str) -> bool:
    """Whether the log's lines are part of the game's talk."""
    return DEFINITIONS[game].pages.main_feed == "chat"


def may_lack_talk(table: TableSnapshot, channels: Iterable[str], after: int = -1) -> bool:
    """Whether a window is full of talk, newer than version `after`, that the hearer of these channels can see."""
    newer = [message.channel for message in table.chat if message.version > after]
    if any(newer.count(channel) >= MESSAGES_KEPT_PER_CHANNEL for channel in channels):
        return True
    if not narrates_in_chat(table.setup.game):
        return False
    return sum(entry.is_public for entry in table.log if entry.version > after) >= PUBLIC_ENTRIES_KEPT
