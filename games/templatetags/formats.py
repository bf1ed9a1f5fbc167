from django import template

from config.formats import ago, colon, full_day, number, short_day

register = template.Library()
register.simple_tag(colon)
for worded in (ago, full_day, number, short_day):
    register.filter(worded)
