"""What can be heard beyond the rules' accusations and defences."""

from enum import StrEnum

QUESTION = "question"


class Role(StrEnum):
    """Those that can be claimed."""

    GURU = "guru"
    HEALER = "healer"
    TWINS = "twins"
    ELDER = "elder"
    RANGER = "ranger"
    TRACKER = "tracker"
    BEEKEEPER = "beekeeper"
    POACHER = "poacher"
    PRANKSTER = "prankster"

    @property
    def claim(self) -> str:
        return f"claim_{self}"


class Trail(StrEnum):
    """What a Tracker says they found."""

    LEFT = "left"
    STAYED = "stayed"


class Topic(StrEnum):
    WHY = "why"  # "Why did you say that?"
    SUSPECT = "suspect"  # "Whom do you suspect?"
    ROLE = "role"  # "What are you?"
    OPINION = "opinion"  # "What do you think of Ann?"
    BALLOT = "ballot"  # "Whom did you vote for?"
    YESTERDAY = "yesterday"  # "Whom did you vote for yesterday?"
    UNCLEAR = "unclear"  # a question, of which nothing was understood
