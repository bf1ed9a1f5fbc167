import re
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.template import Context, Template
from django.template.loader import render_to_string
from django.test import Client
from django.urls import reverse

from accounts.avatars import AVATARS
from accounts.models import User
from games.rules.bear_game.mixes import mix_for
from games.rules.bear_game.settings import MAX_PLAYERS, MIN_PLAYERS, Settings

pytestmark = pytest.mark.django_db


def render(source, **context):
    return Template("{% load art %}" + source).render(Context(context))


def missing_files(html):
    html = re.sub(r"avatars\.svg#(\w+)", r"avatar-\1.svg", html)  # which the sheet is made from
    html = re.sub(r"hatted/\w+-", "hat-", html)
    files = re.findall(r'(?:src|href)="/static/([^"#]+)', html)
    assert files
    return [name for name in files if not finders.find(name)]


@pytest.mark.parametrize(
    ("path", "present", "absent"),
    [
        ("/rules/", ["Learn Bear Rush", "Turn auto-roll on or off.", "Move to the ballot."], []),
        ("/rules/bear-rush/", ["Super Impulsion", "An energy cap.", "lasts 30 seconds"], ["Move to the ballot."]),
        ("/rules/bear-game/", ["Healer", "runs for 120 seconds", "Move to the ballot."], ["auto-roll"]),
    ],
)
def test_rules_pages_teach_their_game_with_pictures_that_exist(client, path, present, absent):
    html = client.get(path).text
    assert [words for words in present + absent if words in html] == present
    assert missing_files(html) == []


def test_the_table_of_bears_agrees_with_the_deal_at_every_size(client):
    casts = client.get("/rules/bear-game/").context["casts"]
    listed = [(size, cast["bears"]) for cast in casts for size in range(cast["fewest"], cast["most"] + 1)]
    assert listed == [(size, mix_for(Settings(), size).bears) for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)]


def test_an_unknown_game_gets_the_designed_404(client):
    response = client.get("/rules/chess/")
    assert response.status_code == 404
    assert "Lost in the woods" in response.text


def test_a_form_without_its_token_explains_itself():
    response = Client(enforce_csrf_checks=True).post(reverse("set_language"), {"language": "es"})
    assert response.status_code == 403
    assert "That form has gone stale" in response.text


@pytest.mark.parametrize("name", ["400.html", "403.html", "500.html"])
def test_error_pages_need_no_request_and_no_database(name, django_assert_num_queries):
    with django_assert_num_queries(0):
        html = render_to_string(name)
    assert "Back to the home page" in html
    assert missing_files(html) == []


def test_the_manifest_is_linked_and_its_icons_have_the_sizes_it_claims(client):
    assert f'rel="manifest" href="{reverse("manifest")}"' in client.get("/rules/").text
    icons = client.get(reverse("manifest")).json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        with open(finders.find(icon["src"].removeprefix("/static/")), "rb") as png:
            header = png.read(24)
        assert f"{int.from_bytes(header[16:20])}x{int.from_bytes(header[20:24])}" == icon["sizes"]


@pytest.mark.parametrize("is_guest", [True, False])
def test_the_header_shows_a_name_as_text_and_offers_only_guests_an_account(client, is_guest):
    client.force_login(User.objects.create(display_name="<i>Ann", is_guest=is_guest))
    html = client.get("/rules/").text
    assert "&lt;i&gt;Ann" in html
    assert ("Create an account" in html) == is_guest


def test_every_avatar_is_drawn_and_an_unknown_one_is_a_paw():
    html = render("{% for name in names %}{% avatar name %}{% endfor %}", names=[*AVATARS, ""])
    assert re.findall(r"avatars\.svg#(\w+)", html) == [*AVATARS, "paw"]
    assert missing_files(html) == []


def test_art_is_decorative_unless_labelled_and_keeps_its_shape():
    assert 'width="60" height="84" alt=""' in render('{% art "card-back" size=60 %}')
    assert 'alt="&quot;Ann&quot;"' in render('{% art "ghost" label %}', label='"Ann"')
    assert 'aria-hidden="true"' in render('{% icon "copy" %}')
    assert 'aria-label="&lt;b&gt;"' in render('{% icon "copy" label %}', label="<b>")


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", [0, 1], ids=["light", "dark"])
def test_colour_tokens_meet_aa_contrast(theme):
    css = Path(finders.find("css/tokens.css")).read_text()
    pairs = re.findall(r"--([\w-]+): var\(--by-day, #(\w{6})\) var\(--by-night, #(\w{6})\)", css)
    colours = {name: pair[theme] for name, *pair in pairs}
    colours |= dict(re.findall(r"--([\w-]+): #(\w{6});", css))
    grounds, signals = ["bg", "surface", "surface-2", "field"], ["good", "warn", "bad", "info"]
    inks, tints = ["text", "muted", "link"], [f"{signal}-soft" for signal in signals]
    demands = [
        *product(inks + signals, grounds, [4.5]),
        *product(inks, [*tints, "accent-soft"], [4.5]),
        *product(["text"], ["sky", "grass", "path"], [4.5]),
        *product(["line-strong", "focus"], grounds, [3]),
        *((signal, f"{signal}-soft", 4.5) for signal in signals),
        ("on-accent", "accent", 4.5),
        ("on-pine", "pine", 4.5),
    ]
    for ink, ground, least in demands:
        darker, lighter = sorted(luminance(colours[name]) for name in (ink, ground))
        assert (lighter + 0.05) / (darker + 0.05) >= least, f"--{ink} on --{ground}"


def test_templates_name_only_icons_and_art_that_exist(settings):
    source = "".join(path.read_text() for path in settings.TEMPLATES[0]["DIRS"][0].rglob("*.*"))
    drawn = {symbol.get("id") for symbol in ElementTree.parse(finders.find("art/icons.svg")).getroot()}
    icons = set(re.findall(r"""{[%{] icon[ (]["']([\w-]+)["'][ ,)]""", source))
    assert icons
    assert icons - drawn == set()
    pictures = re.findall(r"""{[%{] art(?:_url)?[ (]["']([\w-]*\w)["'][ ,)]""", source)
    assert missing_files(render("{% for name in names %}{% art name %}{% endfor %}", names=pictures)) == []
