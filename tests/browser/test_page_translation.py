"""A browser that translates the page must leave names and the table's code as they are."""

import pytest

from tests.browser.steps import expect_status

# Given an address, reads that page without drawing it.
OPEN_TO_TRANSLATION = """async ([words, path]) => {
    const fetched = path && new DOMParser().parseFromString(await (await fetch(path)).text(), "text/html");
    const walker = document.createTreeWalker((fetched || document).body, NodeFilter.SHOW_TEXT), found = [];
    while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode;
        if (parentElement.translate !== false && !parentElement.closest("[translate=no], script, title"))
            if (new RegExp(`\\b(${words.join("|")})\\b`).test(data)) found.push(`${path}: ${data.trim()}`);
    }
    return found;
}"""


@pytest.mark.parametrize("game", ["bear-rush", "bear-game"])
def test_names_and_the_code_are_marked_not_to_be_translated(server, visit, director, game):
    code = director.open_table(game, 5, guests=False, options={"is_public": True})
    table, page, found = f"/t/{code}/", visit(server), []

    def look(*paths):
        """None is the page that is open, with whatever its scripts have added."""
        for path in paths:
            found.extend(page.evaluate(OPEN_TO_TRANSLATION, [[code, "Ann", "Ben", "Cleo", "Dev", "Eli"], path]))

    look(table, table + "screen/", "/")
    director.show(page, code, "Ann")
    look(None, table + "screen/", "/", "/host/", director.addresses(code)["admin"])
    director.start(code)
    director.play_until(code, "state.step > 2")
    expect_status(page, "playing")
    look(None, table, table + "screen/")
    director.play_until(code, "getattr(state, 'over', None) or getattr(state, 'outcome', None)")
    expect_status(page, "finished")
    places = director.addresses(code)
    look(None, places["match"], places["match"] + "replay/?at=5", places["profile"], "/history/", "/leaderboards/")
    assert found == []
