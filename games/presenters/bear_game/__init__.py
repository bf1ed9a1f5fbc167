"""The Bear Game on screen. Importing it registers the words of the roles."""

from games.presenters.bear_game import roles as roles
