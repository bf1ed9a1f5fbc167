"""Extends Django's `csrf_token` tag, so that no form can be without its key: not even the admin's or allauth's."""

from hashlib import sha256

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

from games.views.once import FIELD

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    if not (token_field := CsrfTokenNode().render(context)):
        return ""
    key = sha256(token_field.encode()).hexdigest()[:32]  # Django masks the token afresh for each page
    return format_html('{}<input type="hidden" name="{}" value="{}">', token_field, FIELD, key)
