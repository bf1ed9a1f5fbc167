"""Decks played through: Deep woods on a TV and phones, and Mischief on a narrator's one phone."""

from playwright.sync_api import expect

from tests.browser.auditor import Auditor, assert_clean
from tests.browser.ruler import TIGHTEST, TVS, Ruler
from tests.browser.steps import agree, button, open_sayings
from tests.browser.test_bear_game import choice, enter, expect_phase, in_circle, read_card
from tests.browser.test_moments import findings, moment_of
from tests.browser.test_tour_bear_game import CONTROLLER, PICKER
from tests.browser.test_tour_narrator import CONSOLE
from tests.support.staging import CAST

UPRIGHT = TIGHTEST[1:]


def cast_of(director, code):
    cast = {}
    for name, role in director.ask(code, "list(zip(names, state.cast.roles))"):
        cast.setdefault(role, []).append(name)
    return cast


def vote_out(director, code, voter, name):
    director.time_out(code)
    director.move(code, voter, "vote", name)
    director.time_out(code)
    director.time_out(code)


def test_deep_woods_on_a_tv_and_phones(server, visit, director):
    code = director.open_table("bear-game", 9, options={"living_room": True}, deck="deep-woods", ghosts_see_all=False)
    tv = visit(server, None)
    Ruler(tv, director).screen(code, "the lobby")
    director.start(code)
    expect(moment_of(tv, "bg-deal")).to_contain_text("Spirit bear, Guru, Healer, Beekeeper, Tracker")
    cast = cast_of(director, code)
    (bear, *_), (first_out, victim, *_), (keeper,) = cast["bear"], cast["human"], cast["beekeeper"]
    (tracker,), (spirit,) = cast["tracker"], cast["spirit-bear"]
    ruler = Ruler(visit(server, None, phone=True), director)
    auditor, tracking = Auditor(ruler.page, director), director.show(ruler.page, code, tracker)
    keeping, sleeping = director.phones(visit, code, keeper, victim)
    assert "You are the Tracker" in read_card(tracking)

    director.time_out(code)
    vote_out(director, code, bear, first_out)
    expect_phase("Night 1: the bears", tv)
    director.move(code, bear, "pick", victim)
    choice(sleeping, bear).click()
    expect(choice(sleeping, bear)).to_have_attribute("aria-pressed", "true")
    director.time_out(code)
    expect_phase("Night 1: the camp stirs", tv, tracking, keeping, sleeping)
    assert len({page.locator("#panel .bg-hand > p").inner_text() for page in (tracking, keeping, sleeping)}) == 1
    ruler.measure("the second step", *CONTROLLER, sizes=TIGHTEST)
    choice(tracking, tracker).click()
    expect(tracking.locator("#bg-face")).to_contain_text("That choice does not count.")
    for page, name in ((tracking, bear), (keeping, spirit)):
        choice(page, name).click()
        expect(choice(page, name)).to_have_attribute("aria-pressed", "true")

    director.time_out(code)
    expect(tv.locator(".bg-news")).to_have_text(f"{victim} was killed in the night.")
    expect_phase("Day 2: discussion", tracking, keeping)
    assert f"{bear} left the tent" in read_card(tracking)
    assert f"You last left honey for {spirit}" in read_card(keeping)
    sheet = open_sayings(tracking, "Claim Tracker")
    auditor.check("a Tracker's claim")
    choice(sheet, bear).click()
    expect(in_circle(tv, tracker)).to_contain_text("claims the role of Tracker")
    expect(tv.locator("body")).to_contain_text(f"I followed {bear}, who left the tent.")
    assert tv.locator(".bg-seat .bg-role:not(.bg-claimed)").count() == 0

    director.play_until(code, "state.outcome")
    expect(tv.locator(".bg-cards")).to_contain_text("Spirit bear")
    ruler.screen(code, "the reveal", ".bg-cards > li > b")
    tracking.set_viewport_size({"width": 360, "height": 740})
    tracking.goto(director.addresses(code)["match"])
    expect(tracking.locator(".review-hunches")).to_contain_text(f"{victim} 1 of 1")
    expect(tracking.locator(".chapter").first).to_contain_text(f"The Beekeeper left honey for {spirit}")
    auditor.check("the story")
    assert_clean(ruler, auditor)


def test_mischief_on_a_narrators_one_phone(server, visit, director):
    night = {"bears_seconds": 1, "healer_seconds": 1}
    code = director.open_table("bear-game", 1, narrator="person", deck="mischief", roles=["poacher"], **night)
    roles = dict(zip([*CAST][1:], ("bear", "bear", "guru", "healer", "ranger", "poacher", "prankster"), strict=False))
    for name in (*roles, "Ivo", "Jo"):
        director.seat_without_device(code, name)
    director.start(code)
    ruler = Ruler(visit(server, None, phone=True), director)
    auditor, page = Auditor(ruler.page, director), director.show(ruler.page, code, "Ann")
    script = page.get_by_role("region", name="Say next")

    def press(*labels, confirm=False):
        for label in labels:
            button(page, label).click()
        if confirm:
            agree(page)

    def vote(voter, name):
        press("Call the vote")
        enter(page, voter, name)
        press("Grant final words", "End final words", confirm=True)

    for name, role in list(roles.items())[:-1]:
        director.move(code, None, "assign", name, option=role)
    press("Deal these roles")
    expect(page.get_by_text("Choose who is the Prankster.")).to_be_visible()
    page.reload()
    prankster = button(page.get_by_role("group", name="Hana"), "Prankster")
    prankster.click()
    expect(prankster).to_have_attribute("aria-pressed", "true")
    ruler.measure("casting", *CONSOLE, sizes=UPRIGHT)
    press("Deal these roles", confirm=True)
    expect(script).to_contain_text("Tap Gus on the shoulder. Point at Ben and Cleo.")
    button(page.locator("#bg-handovers"), "Gus").click()
    press("Show my card")
    expect(page.locator(".bg-face:visible")).to_contain_text("Ben and Cleo are bears.")
    press("Cover my card", "I am done", "I am the narrator", "Begin the day")

    vote("Ben", "Hana")
    expect(script).to_contain_text("Hana was voted out.")
    expect(script).not_to_contain_text("Prankster")
    enter(page, "Ben", "Flo")
    press("Call the Healer", confirm=True)
    press("Bring the morning", confirm=True)
    expect(script).to_contain_text("Flo was killed in the night. Flo was the Ranger.")
    ruler.measure("the dart", *CONSOLE, "#bg-entries > button", sizes=UPRIGHT)
    auditor.check("the dart")
    page.locator("#bg-entries > button").click()
    choice(page.get_by_role("dialog"), "Cleo").click()
    agree(page)
    expect(script).to_contain_text("Flo sent a dart at Cleo, who is out too.")

    vote("Dev", "Ben")
    expect(page.locator(".bg-outcome")).to_contain_text("The humans win!")
    expect(script).to_contain_text("Gus was the Poacher. Hana, the Prankster, wanted to be voted out, and wins!")
    winners = page.locator(".bg-cards > .is-winner > b").all_inner_texts()
    assert sorted(winners) == ["Dev", "Eli", "Flo", "Hana", "Ivo", "Jo"]
    assert_clean(ruler, auditor)


def test_the_elder_shows_a_card_and_the_ranger_sends_a_dart_among_secret_ballots(server, visit, director):
    options = {"roles": ["elder", "ranger"], "roles_shown": True, "secret_ballots": True}
    code = director.open_table("bear-game", 8, **options)
    director.start(code)
    director.time_out(code)
    cast = cast_of(director, code)
    (elder,), (ranger,), (bear, _) = cast["elder"], cast["ranger"], cast["bear"]
    ruler = Ruler(visit(server, None, phone=True), director)
    auditor, page = Auditor(ruler.page, director), director.show(ruler.page, code, elder)
    tv = Ruler(visit(server, None), director).page
    director.show(tv, code, "Ann", "screen/")

    def scene(kind):
        moment = moment_of(tv, kind)
        ruler.findings += findings(tv, kind, TVS[:1])
        return moment

    button(open_sayings(page, "Claim Elder"), "Show my card to everyone").click()
    agree(page)
    expect(scene("bg-showing")).to_contain_text(f"{elder} is the Elder.")
    expect(in_circle(tv, elder)).to_contain_text("Elder")
    director.time_out(code)
    director.move(code, elder, "vote", ranger)
    director.move(code, bear, "vote", elder)
    expect(tv.locator(".bg-phase")).to_contain_text("2 of 8 voted, in secret.")
    expect(tv.locator(".bg-arrows line, .bg-votes")).to_have_count(0)
    director.time_out(code)
    expect(in_circle(tv, ranger).locator(".bg-votes")).to_have_text("2")

    director.time_out(code)
    expect(scene("bg-leaving")).to_contain_text(f"{ranger} was the Ranger.")
    director.show(page, code, ranger)
    ruler.measure("the dart", *PICKER[:-3], *PICKER[-2:], sizes=TIGHTEST)
    auditor.check("the dart")
    choice(page, bear).click()
    agree(page)
    expect(scene("bg-dart")).to_contain_text(f"{bear} was a bear.")
    director.show(page, code, elder)
    ruler.measure("a hunch", *PICKER, sizes=TIGHTEST)
    choice(page, cast["guru"][0]).click()
    expect(choice(page, cast["guru"][0])).to_have_attribute("aria-pressed", "true")
    assert_clean(ruler, auditor)
