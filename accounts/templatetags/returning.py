from django import template
from django.urls import reverse

from accounts import returning

register = template.Library()

SIGNING_IN = ("account_login", "account_signup", "account_reset_password")


@register.simple_tag(takes_context=True)
def url_and_back(context: template.Context, to: str) -> str:
    """A URL, or one of the names above. A step of signing in or up also leads back here."""
    url = reverse(to) if to in SIGNING_IN else to
    request = context.get("request")  # Error pages may have none.
    return returning.with_way_back(request, url) if request and url in map(reverse, SIGNING_IN) else url


@register.simple_tag(takes_context=True)
def page_address(context: template.Context) -> str:
    return returning.page_address(request) if (request := context.get("request")) else ""
