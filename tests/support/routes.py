from django.urls import URLResolver
from django.utils.regex_helper import normalize


def routes(patterns, prefix=""):
    """Each route as a template for `%`, with the names of its parameters."""
    for entry in patterns:
        pattern = prefix + entry.pattern.regex.pattern.removeprefix("^")
        yield from routes(entry.url_patterns, pattern) if isinstance(entry, URLResolver) else [normalize(pattern)[0]]
