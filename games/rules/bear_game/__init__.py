"""The Bear Game's rules. Importing them registers the roles."""

from games.rules.bear_game import roles as roles
