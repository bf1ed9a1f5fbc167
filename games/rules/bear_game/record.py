"""The public record of a game: what was said, who voted for whom, and who is out."""

from collections import Counter
from collections.abc import Container, Iterable
from enum import StrEnum

from msgspec import Struct

# The keys of the Classic roles. Every role is in `role.ROLES`.
BEAR, GURU, HEALER, HUMAN = "bear", "guru", "healer", "human"


class Phase(StrEnum):
    CASTING = "casting"  # a person narrating picks the roles
    CHOOSING = "choosing"  # everyone looks at their role
    DISCUSSION = "discussion"
    VOTE = "vote"
    RUNOFF = "runoff"
    FINAL_WORDS = "final_words"
    BEARS = "bears"
    HEALER = "healer"  # the night's second step, in which every role with a move of its own chooses
    DART = "dart"
    OVER = "over"


NIGHT = (Phase.BEARS, Phase.HEALER)
BALLOT_CALLS = (Phase.VOTE, Phase.RUNOFF)
BALLOTS_OPEN = (*BALLOT_CALLS, Phase.FINAL_WORDS)
FULL_TIME = (Phase.FINAL_WORDS, *NIGHT)  # no move ends these early


class Saying(StrEnum):
    """The statements, whether tapped or typed, beside a claim to each role. Anyone may lie with them."""

    ACCUSE = "accuse"  # "Target is a bear."
    DEFEND = "defend"  # "Target is no bear." The target may be the speaker.
    CLAIM_GURU = "claim_guru"  # "I am the Guru, and target is a bear." A typed claim may have no target.


ATTACKS = (Saying.ACCUSE, Saying.CLAIM_GURU)
CLAIM = "claim_"  # and a role's key


def claimed_role(kind: str) -> str | None:
    return kind.removeprefix(CLAIM) if kind.startswith(CLAIM) else None


def is_statement(kind: str) -> bool:
    return kind in (Saying.ACCUSE, Saying.DEFEND) or kind.startswith(CLAIM)


class Reason(StrEnum):
    """Why a ballot or an accusation names its target. Those in REASONS_ABOUT_A_SEAT mention a further seat."""

    HUNCH = "hunch"  # "Just a hunch."
    QUIET = "quiet"  # "They have been too quiet."
    ACCUSED_ME = "accused_me"  # "They came after me, and I am no bear."
    FALSE_CLAIM = "false_claim"  # "I don't believe their claim."
    SAVE_MYSELF = "save_myself"  # "It is them or me."
    I_KNOW = "i_know"  # "I was shown that they are a bear."
    NAMED_BY = "named_by"  # "Seat says so as the Guru."
    SIDED_WITH = "sided_with"  # "They sided with seat."
    WENT_AFTER = "went_after"  # "They went after seat."
    AGREE_WITH = "agree_with"  # "I agree with seat."
    VICTIM_SUSPECTED = "victim_suspected"  # "Seat went after them, and was killed that night."
    REPORTED_BY = "reported_by"  # "What seat told us of the night points at them."
    MY_REPORT = "my_report"  # "What I told you of the night points at them."
    SPARING = "sparing"  # "I believe seat's claim, so someone else must go."


class Trust(StrEnum):
    """Why a seat defended someone."""

    TRUE_CLAIM = "true_claim"  # "I believe their claim."
    STOOD_BY_ME = "stood_by_me"  # "They stood up for me."
    OPPOSED = "opposed"  # "They are at odds with seat, whom I suspect."
    NO_CASE = "no_case"  # "There is more against others."


REASONS_ABOUT_A_SEAT = (
    Reason.NAMED_BY,
    Reason.SIDED_WITH,
    Reason.WENT_AFTER,
    Reason.AGREE_WITH,
    Reason.VICTIM_SUSPECTED,
    Reason.REPORTED_BY,
    Reason.SPARING,
    Trust.OPPOSED,
)


class Topic(StrEnum):
    """What a player can be asked."""

    WHY = "why"
    SUSPECT = "suspect"
    ROLE = "role"
    OPINION = "opinion"  # of another player
    BALLOT = "ballot"  # their latest
    YESTERDAY = "yesterday"  # their ballot then
    UNCLEAR = "unclear"  # a typed question that was not understood


class Statement(Struct, frozen=True, array_like=True):
    step: int
    seat: int
    kind: str  # a Saying, or a claim
    target: int | None = None
    reason: Reason | None = None
    about: int | None = None
    finding: str | None = None  # what a claim says was learnt of its target

    @property
    def role(self) -> str | None:
        return claimed_role(self.kind)


class Question(Struct, frozen=True, array_like=True):
    step: int
    seat: int
    target: int
    topic: Topic
    answered: bool = False  # by a command, as bots do; a person just types
    about: int | None = None


class Ballot(Struct, frozen=True, array_like=True):
    seat: int
    target: int
    reason: Reason | None = None
    about: int | None = None
    weight: int = 1


class Poll(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """One call for ballots, or one speech of final words, which starts from the ballots before it."""

    phase: Phase
    ballots: tuple[Ballot, ...] = ()  # in the order cast; a changed ballot moves to the end
    candidates: tuple[int, ...] = ()  # in a runoff
    accused: int | None = None  # in final words
    counts: tuple[tuple[int, int], ...] | None = None  # in a view of secret ballots: all that was announced

    @property
    def tally(self) -> list[tuple[int, int]]:
        return tally(self.ballots) if self.counts is None else list(self.counts)


class Card(Struct, frozen=True, array_like=True):
    """One that was shown to all."""

    seat: int
    role: str


class Dart(Struct, frozen=True, array_like=True):
    seat: int
    target: int | None  # None: it was held


class Fate(StrEnum):
    VOTED_OUT = "voted_out"
    KILLED = "killed"
    DARTED = "darted"


class Leaving(Struct, frozen=True):
    seat: int
    fate: Fate
    day: int
    at_night: bool


class Report(Struct, frozen=True):
    bears: int
    humans: int


class Day(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A day and the night after it."""

    number: int
    statements: tuple[Statement, ...] = ()
    polls: tuple[Poll, ...] = ()
    voted_out: int | None = None
    killed: int | None = None
    report: Report | None = None  # given on the next morning
    questions: tuple[Question, ...] = ()
    chatted: tuple[int, ...] = ()  # the seats that typed anything, understood or not
    cards: tuple[Card, ...] = ()
    dart: Dart | None = None

    @property
    def leavings(self) -> list[Leaving]:
        """In the order that they happened."""
        found = []
        for seat, fate in ((self.voted_out, Fate.VOTED_OUT), (self.killed, Fate.KILLED)):
            if seat is not None:
                found.append(Leaving(seat, fate, self.number, fate is Fate.KILLED))
                if self.dart and self.dart.seat == seat and self.dart.target is not None:
                    found.append(Leaving(self.dart.target, Fate.DARTED, self.number, fate is Fate.KILLED))
        return found


def leaving_of(days: Iterable[Day], seat: int) -> Leaving | None:
    return next((leaving for day in days for leaving in day.leavings if leaving.seat == seat), None)


def cards_shown(days: Iterable[Day]) -> dict[int, str]:
    return {card.seat: card.role for day in days for card in day.cards}


def shown_out(days: Iterable[Day], living: Container[int]) -> list[str]:
    """The cards of those who are out, as far as all have seen them."""
    return [role for seat, role in cards_shown(days).items() if seat not in living]


def tally(ballots: Iterable[Ballot]) -> list[tuple[int, int]]:
    """Pairs of a seat and its votes, most votes first."""
    votes: Counter[int] = Counter()
    for ballot in ballots:
        votes[ballot.target] += ballot.weight
    return sorted(votes.items(), key=lambda pair: (-pair[1], pair[0]))


def leaders(ballots: Iterable[Ballot]) -> tuple[int, ...]:
    counts = tally(ballots)
    return tuple(seat for seat, votes in counts if votes == counts[0][1])
