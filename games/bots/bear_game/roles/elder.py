from games.bots.bear_game.habits import Honest, plays
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.roles import elder
from games.rules.bear_game.roles.elder import SHOW_CARD
from games.rules.contract import Command

KEY = elder.Elder.key


@plays(KEY)
class Elder(Honest):
    is_provable = True

    def by_day(self, mind: Mind) -> Command | None:
        """A card that is shown draws the bears, so it waits until it clears a name or a ballot may decide the game."""
        if SHOW_CARD not in mind.view.actions:
            return None if mind.seat in mind.hearsay.cards else super().by_day(mind)
        is_doubted = len(mind.accusers) > 1 or any(mind.seat in named for named in mind.gurus.values())
        is_due = is_doubted or mind.hearsay.to(KEY) or mind.spare_days <= 0
        return mind.command(SHOW_CARD) if is_due else None
