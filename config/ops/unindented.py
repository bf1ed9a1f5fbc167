"""Indentation is for whoever reads a template, so it is not sent with the page."""

import re

from django.template import Origin
from django.template.loaders import filesystem

_INDENT = re.compile(r"\n\s+")


def unindented(html: str) -> str:
    return _INDENT.sub("\n", html)


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        return unindented(source) if origin.name.endswith(".html") else source
