from django.template import Library

from config.gentle import wording_query
from games.definitions.contract import GameDefinition

register = Library()
register.simple_tag(wording_query)


@register.filter
def template(game: GameDefinition, name: str) -> str:
    """The path of one of a game's own templates, for `{% include %}`."""
    return game.pages.template(name)
