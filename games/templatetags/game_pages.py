from django.template import Library

from games.definitions.contract import GameDefinition

register = Library()


@register.filter
def template(game: GameDefinition, name: str) -> str:
    """The path of one of a game's own templates, for `{% include %}`."""
    return game.pages.template(name)
