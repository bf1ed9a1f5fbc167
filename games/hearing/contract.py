"""What a game's reader takes and gives."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from games.rules.contract import Understood


class Heard(Struct, frozen=True):
    """One thing that a line says. The reader knows no state, so the rules may still refuse it."""

    kind: str  # the game's own name for such a statement
    target: int | None = None  # a seat: whom it is about, or who is asked
    topic: str | None = None  # what a question asks
    about: int | None = None  # the seat that a question concerns
    finding: str | None = None  # what a claim says was learned of its target

    @property
    def understood(self) -> Understood:
        return Understood(self.topic or self.kind, self.target, self.about, self.finding)


# A line, its speaker's seat (None for someone who has none), and every seat's name, in order.
Reader = Callable[[str, int | None, Sequence[str]], tuple[Heard, ...]]

MAX_LINE_LENGTH = 500  # the chat's own limit; nothing is heard in a longer line
