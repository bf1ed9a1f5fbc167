"""The stylesheets say start and end, not left and right, so that a page turns round with its language."""

import re
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[1] / "static/css"
LANGUAGES = FOLDER / "languages.css"
# What keeps one direction for everyone: whole files, and then selectors. languages.css holds them to it.
ONE_WAY_FILES = ("bear-game/ring.css", "bear-game/moments.css", "bear-rush/track.css", "bear-rush/moments.css")
ONE_WAY = re.compile(
    r"\.(race-(course|round)|pawn|trail-(card|takers|jam|grid)|bg-(seat|suspect)|case-(ring|mark|fate)|lobby-ground|pin"
    r"|chart|review-(chart|days)|triumph|confetti|cast)(?![\w-])|\.bear-game \.art"
)
# These have no start or end: a role's picture, confetti, a tick, a chevron, and a bubble that a script puts at a face.
PICTURES = re.compile(r'\.bg-role|\.race-best\.beaten::|"checkbox"\]:checked|summary:not\(\.button\)|#bubbles')
SIDE = re.compile(r"(?<![\w.])(?<!--)(left|right)\b")
FOUR_SIDES = re.compile(r"(scroll-)?(margin|padding)|inset|border-(width|style|color)")


def rules(css):
    """Each innermost rule, as its selector and its declarations. The steps of an animation are left out."""
    css = re.sub(r"/\*.*?\*/|@keyframes[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}", "", css, flags=re.DOTALL)
    for selector, body in re.findall(r"([^{};]+)\{([^{}]*)\}", css):
        yield selector.strip(), [each.strip() for each in body.split(";") if each.strip()]


def words(value):
    """Split at the spaces that are outside brackets."""
    found, depth = [""], 0
    for letter in value.removesuffix("!important").strip():
        depth += (letter == "(") - (letter == ")")
        if letter == " " and not depth:
            found.append("")
        else:
            found[-1] += letter
    return found


def is_physical(declaration):
    name, _, value = declaration.partition(":")
    parts = words(value)
    if SIDE.search(declaration) or "translateX(" in value:
        return True
    if FOUR_SIDES.fullmatch(name):
        return len(parts) == 4 and parts[1] != parts[3]
    if name == "border-radius":
        corners = parts[: parts.index("/")] if "/" in parts else parts
        return len(corners) > 1 and (corners[0] != corners[1] or len(set(corners[2:])) > 1 or len(corners) == 3)
    if name == "box-shadow":
        return any(re.match(r"(inset )?-?(0\.|[1-9])", each.strip()) for each in " ".join(parts).split(", "))
    return name == "translate" and parts[0] not in ("0", "none")


def physical(css):
    """Those that nothing excuses. One with no logical form is excused by its selector's twin in languages.css."""
    twins = {selector for selector, _ in rules(LANGUAGES.read_text())}
    return [
        f"{selector} {{ {declaration} }}"
        for selector, declarations in rules(css)
        if not (ONE_WAY.search(selector) or PICTURES.search(selector) or f':where([dir="rtl"]) {selector}' in twins)
        for declaration in declarations
        if is_physical(declaration)
    ]


def test_only_what_keeps_one_direction_says_left_or_right():
    files = {file.relative_to(FOLDER).as_posix(): file for file in FOLDER.rglob("*.css") if file != LANGUAGES}
    found = {name: physical(file.read_text()) for name, file in files.items() if name not in ONE_WAY_FILES}
    assert len(found) > 40
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("margin-left: auto", "margin-inline-start: auto"),
        ("right: 0", "inset-inline-end: 0"),
        ("text-align: right", "text-align: end"),
        ("padding: 0 calc(1px + 2px) 0 1px", "padding: 0 calc(1px + 2px) 1px"),
        ("border-radius: 1em 0 0 1em", "border-radius: 1em 1em 0 0"),
        ("background: red left / 1em", "background: conic-gradient(red var(--left))"),
        ("box-shadow: inset 3px 0 red", "box-shadow: inset 0 3px red, 0 1px blue"),
        ("translate: 1em 0", "translate: 0 1em"),
    ],
)
def test_a_physical_declaration_is_noticed(wrong, right):
    assert physical(f"@media print {{ .new {{ {right}; {wrong}; }} }}") == [f".new {{ {wrong} }}"]


@pytest.mark.django_db
@pytest.mark.parametrize(("language", "links"), [("en", 0), ("ar", 1), ("de", 1)])
def test_an_english_page_loads_nothing_for_other_languages(client, language, links):
    assert client.get("/rules/", headers={"accept-language": language}).text.count("css/languages.") == links
