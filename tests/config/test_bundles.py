from xml.etree import ElementTree

from config.ops import bundles


def test_an_imported_stylesheet_keeps_its_pictures():
    files = {
        "css/game.css": '@import url("game/ring.css");\nb { fill: url("../art/b.svg") }',
        "css/game/ring.css": 'a { fill: url("../../art/a.svg"); marker: url("#tip") }',
    }
    assert bundles.stylesheet("css/game.css", files.get) == (
        'a { fill: url("../art/a.svg"); marker: url("#tip") }\nb { fill: url("../art/b.svg") }'
    )


def test_a_script_comes_after_its_imports_and_each_comes_once():
    files = {
        "js/t/main.js": 'import "./a.js";\nimport { $, on } from "../page.js";\nmain();\n',
        "js/t/a.js": 'import { $ } from "../page.js";\na();\n',
        "js/page.js": "export const $ = 1;\nexport function on() {}\n",
    }
    assert bundles.script("js/t/main.js", files.get) == "const $ = 1;\nfunction on() {}\na();\nmain();\n"


def test_avatars_on_the_sheet_keep_their_own_clips():
    picture = '<svg viewBox="0 0 64 64"><clipPath id="c"/><g clip-path="url(#c)"/></svg>'
    files = dict.fromkeys(("art/avatar-fox.svg", "art/avatar-owl.svg", "art/logo.svg"), picture)
    sheet = list(ElementTree.fromstring(bundles.avatar_sheet(files, files.get)).iter())
    assert [part.get("id") for part in sheet if part.get("id")] == ["fox", "fox-c", "owl", "owl-c"]
    assert [part.get("clip-path") for part in sheet if part.get("clip-path")] == ["url(#fox-c)", "url(#owl-c)"]
