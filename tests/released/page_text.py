"""What a page says, apart from how it looks."""

import re
from difflib import SequenceMatcher
from html.parser import HTMLParser

_UNSEEN = {"script", "style", "template", "noscript"}
_CONTROLS = {"button", "nav", "select", "textarea", "kbd"}
_VOID = {"br", "hr", "img", "input", "link", "meta", "source", "wbr"}
_WORD = re.compile(r"[+-]?\w+")
_REGION = re.compile(r'<hx-partial[^>]* hx-target="#([\w-]+)"[^>]*>(.*?)</hx-partial>', re.DOTALL)
_SPEECH = re.compile(r'<span data-speaker="\d+">(.*?)</span>')  # it divides no sentence
_NEARBY = 3  # words
_PLAY_REGIONS = ("stage", "panel", "log", "chat")
_MATCH_LINK = re.compile(r'href="/matches/(\w+)/"')


class _Reader(HTMLParser):
    def __init__(self, with_controls):
        super().__init__()
        self.with_controls = with_controls
        self.open = []
        self.pieces = []

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        is_control = tag in _CONTROLS or (tag == "a" and "button" in (attrs.get("class") or "").split())
        if tag not in _VOID:
            self.open.append((tag, tag in _UNSEEN or "hidden" in attrs or (is_control and not self.with_controls)))

    def handle_endtag(self, tag):
        if any(tag == name for name, _ in self.open):
            while self.open.pop()[0] != tag:
                pass

    def handle_data(self, data):
        text = " ".join(data.split())
        is_relative_time = text.endswith(" ago") and any(name == "time" for name, _ in self.open)
        if _WORD.search(text) and not is_relative_time and not any(left_out for _, left_out in self.open):
            self.pieces.append(text)


def _main_content(html):
    if found := re.search(r"<main\b.*</main>", html, re.DOTALL):
        return found[0]
    regions = dict(_REGION.findall(html))
    return "".join(regions.get(name, "") for name in _PLAY_REGIONS)


def visible_text(html, *, with_controls=True):
    """The pieces of text in a page's main content, or in the regions of a table's frame that show the play."""
    reader = _Reader(with_controls)
    reader.feed(_SPEECH.sub(r"\1", _main_content(html)))
    return reader.pieces


def linked_matches(html):
    return list(dict.fromkeys(_MATCH_LINK.findall(_main_content(html))))


def lost_words(released, found):
    """Nothing if every released word is still there in its order, whatever was put between. Else what changed."""
    before, now = (_WORD.findall(" ".join(pieces)) for pieces in (released, found))
    rest = iter(now)
    if all(word in rest for word in before):
        return []
    changes = SequenceMatcher(None, before, now, autojunk=False).get_opcodes()
    added = [(a, now[c:d]) for kind, a, _, c, d in changes if kind in ("replace", "insert")]

    def moved_nearby(start, end):
        """As a badge may, to the other side of the name that it belongs to."""
        return any(words == before[start:end] and abs(at - start) <= _NEARBY for at, words in added)

    return [
        f"after {' '.join(before[max(0, a - 6) : a])!r}, {' '.join(before[a:b])!r} became {' '.join(now[c:d])!r}"
        for kind, a, b, c, d in changes
        if kind in ("replace", "delete") and not moved_nearby(a, b)
    ]
