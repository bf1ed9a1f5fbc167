"""Each site begins its cookies' names in its own way, so a program knows them by how they end."""


def cookie_name(cookies, ending):
    return next((name for name in cookies if name.endswith(ending)), None)


def csrf_token(cookies):
    """Blank until the site has given one."""
    name = cookie_name(cookies, "csrftoken")
    return cookies[name] if name else ""
