"""The catalogues are complete and current, and each player reads the table in their own language."""

import shutil
import subprocess
import sys
from collections import Counter
from gettext import c2py
from io import StringIO
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.utils.html import strip_tags

from games.live.page_state import PageState
from games.live.renderer import Renderer
from games.snapshots.reading import read_table
from tests.support.catalogues import MARKUP, ROOT, catalogue, forms
from tests.support.programs import need

TRANSLATED = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]

IN_HEBREW = """
import django
django.setup()
from accounts.names import RESERVED, random_name
from django.template.loader import render_to_string
from django.utils import translation
translation.activate("he")
print(render_to_string("404.html"), random_name(), "המספר" in RESERVED)
"""

each_language = pytest.mark.parametrize("language", TRANSLATED)


def contents(entries):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural): forms(entry) for entry in entries}


@pytest.fixture
def checkout(tmp_path, settings):
    """An empty checkout, for `beargames messages` to work in."""
    need("xgettext")
    (tmp_path / "templates").mkdir()
    settings.LOCALE_PATHS = [tmp_path / "config/locale"]
    return tmp_path


def update():
    report = StringIO()
    call_command("messages", stdout=report)
    return report.getvalue()


def test_the_catalogues_hold_exactly_the_strings_of_the_source(checkout):
    for folder in ("accounts", "config", "games", "templates"):
        shutil.copytree(ROOT / folder, checkout / folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.pyc"))
    update()
    for language in TRANSLATED:
        found, kept = contents(catalogue(language, checkout)), contents(catalogue(language))
        assert found.keys() ^ kept.keys() == set(), "run `make messages`"


@each_language
def test_everything_is_translated(language):
    assert [entry.msgid for entry in catalogue(language) if not entry.translated()] == []


@each_language
def test_translations_keep_their_placeholders_and_tags(language):
    """A plural's form for one number alone may say it in words, as Arabic does for two."""
    entries = catalogue(language)
    form_for = c2py(entries.metadata["Plural-Forms"].partition("plural=")[2].rstrip(";"))
    numbers_served = Counter(map(form_for, range(200)))
    changed = []
    for entry in entries:
        assert len(forms(entry)) == (len(numbers_served) if entry.msgid_plural else 1)
        wanted = Counter(MARKUP.findall(entry.msgid_plural or entry.msgid))
        for form, text in enumerate(forms(entry)):
            kept, may_lack = Counter(MARKUP.findall(text)), bool(entry.msgid_plural) and numbers_served[form] == 1
            if kept - wanted or (wanted - kept).total() > may_lack:
                changed.append(text)
    assert changed == []


@each_language
def test_the_compiled_catalogue_is_current(language):
    source = catalogue(language)
    compiled = polib.mofile(Path(source.fpath).with_suffix(".mo"))
    assert contents(compiled) == contents(source), "run `make messages`"


def test_an_update_keeps_translations_and_leaves_new_strings_empty(checkout):
    page = checkout / "templates/page.html"
    page.write_text('{% translate "Roll the die" %} {% translate "Gone" %}')
    update()
    first = catalogue("es", checkout)
    first.find("Roll the die").msgstr = "Tira el dado"
    first.save()

    page.write_text('{% translate "Roll the die" %} {% translate "Roll the dice" %}')
    assert "1 untranslated" in update()
    second = catalogue("es", checkout)
    assert {entry.msgid: entry.msgstr for entry in second} == {"Roll the die": "Tira el dado", "Roll the dice": ""}
    assert "POT-Creation-Date" not in second.metadata


def test_a_new_folder_is_a_language_whose_missing_strings_stay_english(tmp_path):
    shutil.copytree(ROOT / "config", tmp_path / "config", ignore=shutil.ignore_patterns("*.pyc"))
    folder = tmp_path / "config/locale/he"
    (folder / "LC_MESSAGES").mkdir(parents=True)
    (folder / "language.toml").write_text('name = "עברית"\nreserved = "המספר"\nnames = "בלוט"', "utf-8")
    partial = polib.POFile()
    partial.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    partial.append(polib.POEntry(msgid="Dark theme", msgstr="מצב כהה"))
    partial.save_as_mofile(folder / "LC_MESSAGES/django.mo")
    for name in ("accounts", "games", "static", "templates", "tests"):
        (tmp_path / name).symlink_to(ROOT / name)

    shown = subprocess.run([sys.executable, "-c", IN_HEBREW], cwd=tmp_path, capture_output=True, check=True).stdout
    for wanted in ('lang="he" dir="rtl"', 'aria-current="true">עברית', "מצב כהה", "Larger text", "בלוט True"):
        assert wanted in shown.decode()


def test_an_installed_copy_cannot_be_updated(checkout):
    (checkout / "templates").rmdir()
    with pytest.raises(CommandError, match="in a checkout"):
        update()


def test_messages_from_libraries_speak_in_the_sites_voice(client, db):
    spanish = {"Accept-Language": "es"}
    page = client.post("/accounts/login/", {"login": "nobody", "password": "wrong"}, headers=spanish)
    assert "El usuario o la contraseña no son correctos." in page.text
    page = client.post("/accounts/signup/", {"username": "ann", "email": "ann"}, headers=spanish)
    assert "Escribe una dirección de correo válida." in page.text


def phrases(texts):
    """The stretches of fixed words that are long enough to belong to one language only."""
    pieces = (piece.strip() for text in texts for piece in MARKUP.split(text))
    return {piece for piece in pieces if len(piece.split()) >= 3}


@pytest.mark.parametrize(
    ("game", "options", "narration"),
    [
        ("bear-rush", {"end_line": 300}, {"en": "The race is on", "es": "Empieza la carrera"}),
        ("bear-game", {"bots": 3}, {"en": "The count:", "es": "El recuento:"}),
    ],
)
def test_two_players_at_one_table_each_get_their_own_language(party, game, options, narration):
    table = party(game, people=2, **options)
    pages = [PageState(user.pk, language) for user, language in zip(table.users, ("en", "es"), strict=True)]
    read = {"en": "", "es": ""}

    def push():
        renderer = Renderer(read_table(table.code))  # one for both, as on a server
        for page in pages:
            read[page.language] += strip_tags(page.frame(renderer))

    push()
    table.start()
    for _ in range(30):
        push()
        if table.match.status == "running":
            table.wake()

    entries = [entry for entry in catalogue("es") if entry.msgstr != entry.msgid]
    english = phrases(entry.msgid for entry in entries)
    spanish = phrases(text for entry in entries for text in forms(entry))
    for language, foreign in (("en", spanish), ("es", english)):
        assert narration[language] in read[language]
        assert [phrase for phrase in foreign if phrase in read[language]] == []
