from django import template

from games.presenters.questions import question

register = template.Library()
register.simple_tag(question)
