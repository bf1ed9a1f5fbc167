from django import template

from config.formats import ago, full_day, number, short_day

register = template.Library()
for worded in (ago, full_day, number, short_day):
    register.filter(worded)
