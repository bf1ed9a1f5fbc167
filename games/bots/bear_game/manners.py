"""Each bot's manner. It goes with the seat, which is fixed before any role is dealt."""

from msgspec import Struct

SECOND_THOUGHTS = 0.05  # how much better another suspect must look before a ballot changes


class Manner(Struct, frozen=True):
    name: str
    talk: float = 1.0  # scales how often it speaks unasked
    herd: float = 1.0  # scales the pull of the tally
    doubt: float = SECOND_THOUGHTS
    grudge: float = 0.0  # added to its suspicion of whoever accused it today
    gratitude: float = 0.0  # taken from its suspicion of whoever has defended it, and whom it then defends
    voices_hunches: bool = True
    credulity: float = 0.7  # how often it weighs a claim that the accused makes in final words


BLUNT = Manner("blunt", talk=1.3, herd=0.7, doubt=0.12, grudge=0.03, credulity=0.0)
CAREFUL = Manner("careful", talk=0.8, doubt=0.02, voices_hunches=False, credulity=1.0)
CHATTY = Manner("chatty", talk=2.0)
LOYAL = Manner("loyal", talk=0.6, herd=1.4, gratitude=0.06, credulity=0.4)
MANNERS = (LOYAL, BLUNT, CHATTY, CAREFUL)


def manner_of(seat: int) -> Manner:
    return MANNERS[seat % len(MANNERS)]
