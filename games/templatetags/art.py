from django import template

from games.presenters.art import art, art_url, avatar, icon
from games.presenters.partials import countdown

register = template.Library()
for tag in (art, art_url, avatar, countdown, icon):
    register.simple_tag(tag)
