from games.rules.bear_game.role import register
from games.rules.bear_game.roles.bear import Bear
from games.rules.bear_game.settings import Mix
from games.rules.contract import Refusal
from games.rules.contract import gettext_noop as _


@register
class SpiritBear(Bear):
    """One of the bears, whom the Guru is never shown and who leaves no tracks."""

    key = "spirit-bear"
    title = _("Spirit bear")
    not_cast = _("Choose which bear is the Spirit bear.")
    is_house = True
    hides = True

    def misfit(self, mix: Mix) -> Refusal | None:
        if mix.bears < 2:
            return Refusal("lone_spirit_bear", _("The Spirit bear needs another bear beside it."), field="bears")
        if mix.guru_knows == mix.bears:
            message = _("The Guru is never shown the Spirit bear, and so can know %(most)d at most.")
            return Refusal("guru_knows_too_many", message, field="guru_knows", most=mix.bears - 1)
        return None
