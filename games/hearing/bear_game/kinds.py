"""What can be heard beyond the rules' `Saying`s."""

from enum import StrEnum

QUESTION = "question"


class Topic(StrEnum):
    WHY = "why"  # "Why did you say that?"
    SUSPECT = "suspect"  # "Whom do you suspect?"
    ROLE = "role"  # "What are you?"
