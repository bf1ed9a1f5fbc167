"""One module for each game, holding its DEFINITION. `games.registry` finds them here."""
