from django import template

from config.formats import full_day, number, short_day

register = template.Library()
for worded in (full_day, number, short_day):
    register.filter(worded)
