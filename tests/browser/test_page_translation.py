"""A browser that translates the page must leave names and the table's code as they are."""

import pytest

from tests.support.director import Director

OPEN_TO_TRANSLATION = """(words) => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode;
        if (parentElement.translate !== false && !parentElement.closest("[translate=no], script, title"))
            if (new RegExp(`\\b(${words.join("|")})\\b`).test(data)) found.push(`${location.pathname}: ${data.trim()}`);
    }
    return found;
}"""


@pytest.mark.parametrize("game", ["bear-rush", "bear-game"])
def test_names_and_the_code_are_marked_not_to_be_translated(server, visit, game):
    director = Director(server)
    code, page, found = director.open_table(game, 5, guests=False, options={"is_public": True}), visit(server, None), []

    def look(*paths):
        for path in paths:
            page.goto(path)
            found.extend(page.evaluate(OPEN_TO_TRANSLATION, [code, "Ann", "Ben", "Cleo", "Dev", "Eli"]))

    table = f"/t/{code}/"
    look(table, table + "screen/", "/")
    director.show(page, code, "Ann")
    look(table, table + "screen/", "/", "/host/", director.addresses(code)["admin"])
    director.start(code)
    director.play_until(code, "state.step > 2")
    look(table, table + "screen/")
    director.play_until(code, "getattr(state, 'over', None) or getattr(state, 'outcome', None)")
    places = director.addresses(code)
    look(table, places["match"], places["match"] + "replay/?at=5", places["profile"], "/history/", "/leaderboards/")
    assert found == []
