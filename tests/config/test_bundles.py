import gzip
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from tests.support.tables import signed_in

MOST_SCRIPT_BYTES = 30_000


@pytest.mark.parametrize("page", ["", "screen/"], ids=["player", "screen"])
def test_all_the_script_on_a_table_fits_its_budget(db, party, page):
    table = party()
    html = signed_in(table.host).get(f"/t/{table.code}/{page}").text
    names = re.findall(r'<script[^>]* src="/static/([^"]+)"', html)
    assert f"bundled/table/{'screen' if page else 'main'}.js" in names
    assert [name for name in names if not name.startswith("bundled/")] == []  # whose imports would go uncounted
    assert sum(len(gzip.compress(Path(finders.find(name)).read_bytes())) for name in names) <= MOST_SCRIPT_BYTES


def test_a_bundled_stylesheet_finds_its_pictures_and_fonts(settings):
    folder = settings.STATICFILES_DIRS[0] / "bundled"
    named = [
        sheet.parent / address
        for sheet in folder.rglob("*.css")
        for address in re.findall(r"""url\(["']?(?!#|data:)([^"')#]+)""", sheet.read_text())
    ]
    assert named
    assert [path for path in named if not path.is_file()] == []
