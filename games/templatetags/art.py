from django import template

from games.presenters.art import art, art_url, avatar, icon

register = template.Library()
for tag in (art, art_url, avatar, icon):
    register.simple_tag(tag)
