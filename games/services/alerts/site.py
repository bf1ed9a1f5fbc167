from django.conf import settings


def site_address() -> str:
    """Never a request's, whose Host is the choice of whoever sent it. Blank where only this computer can come."""
    return settings.SITE_URL or settings.LAN_URL
