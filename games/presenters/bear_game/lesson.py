"""What one role adds to a lesson. Where a method gives None, `advice` says what it would to anyone on that side."""

from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.presenters.bear_game.learner import Learner
from games.presenters.bear_game.words import Seats, about, name, role_name
from games.presenters.scene import sentence
from games.rules.bear_game.view import View

Case = tuple[int, SafeString]  # a player to go after, and the fact that speaks for it


class Lesson(Learner):
    def __init__(self, view: View, seats: Seats) -> None:
        super().__init__(view)
        self.seats = seats

    def say(self, translated: str, **who: int) -> SafeString:
        return about(translated, self.seats, **who)

    def how_to_claim(self, role: str, naming: int | None = None) -> SafeString:
        if naming is None:
            return sentence(_("Tap “Say…”, then “Claim %(role)s”."), role=role_name(role))
        text = _("Tap “Say…”, then “Claim %(role)s” and name %(name)s.")
        return sentence(text, role=role_name(role), name=name(self.seats, naming))

    def own_claim(self) -> SafeString:
        return self.how_to_claim(self.role)

    def at_the_deal(self) -> SafeString | None:
        return None

    def urgent(self) -> SafeString | None:
        """In a discussion, before anything else, while the learner may speak."""
        return None

    def accusation(self) -> SafeString | None:
        return None

    def lead(self, among: Sequence[int]) -> Case | None:
        """What only the learner knows against one of these seats."""
        return None

    def news(self) -> SafeString | None:
        """In a discussion after a night, when there is no case against anyone."""
        return None

    def ballot(self, options: Sequence[int]) -> SafeString | None:
        """Until the learner has voted."""
        return None

    def plea(self) -> SafeString | None:
        """In the learner's own final words."""
        return None

    def final_words(self, accused: int) -> SafeString | None:
        """In another player's."""
        return None

    def night_move(self) -> SafeString | None:
        """In the step in which the learner has a move, whether or not it is made yet."""
        return None

    def when_out(self) -> SafeString | None:
        return None
