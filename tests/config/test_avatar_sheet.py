from xml.etree import ElementTree

from config.ops import avatar_sheet


def test_avatars_on_the_sheet_keep_their_own_clips(tmp_path):
    picture = tmp_path / "picture.svg"
    picture.write_text('<svg viewBox="0 0 64 64"><clipPath id="c"/><g clip-path="url(#c)"/></svg>')
    files = dict.fromkeys(("art/avatar-fox.svg", "art/avatar-owl.svg", "art/logo.svg"), picture)
    sheet = list(ElementTree.fromstring(avatar_sheet.draw(files)).iter())
    assert [part.get("id") for part in sheet if part.get("id")] == ["fox", "fox-c", "owl", "owl-c"]
    assert [part.get("clip-path") for part in sheet if part.get("clip-path")] == ["url(#fox-c)", "url(#owl-c)"]
