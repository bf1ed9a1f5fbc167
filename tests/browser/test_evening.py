"""A whole evening with a TV and four phones, and the same link a month later. Only the race's rolls are staged."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.auditor import TV, Auditor
from tests.browser.steps import (
    add_bots,
    after_match,
    agree,
    button,
    change_settings,
    code_of,
    connected,
    expect_status,
    from_menu,
    host_table,
    join,
    seats,
    start,
)
from tests.browser.test_bear_game import choice, expect_phase, read_card
from tests.support.ageing import age_table
from tests.support.director import Director

SMALL = {"width": 360, "height": 640}
MADRID, TOKYO = ZoneInfo("Europe/Madrid"), ZoneInfo("Asia/Tokyo")
LOADED_GAMES = "[...document.styleSheets].map((sheet) => sheet.ownerNode.dataset.forGame).filter(Boolean)"
LINES = "(rows) => rows.map((row) => [row.querySelector('bdi').firstChild.data, +row.querySelector('b').textContent])"


class Evening:
    """Ann hosts, Ben's clock is on Tokyo time, and Dev comes late."""

    def __init__(self, server, visit):
        self.server, self.visit, self.director, self.auditors = server, visit, Director(server), {}
        self.phones = {"Ann": self.phone(), "Ben": self.phone(TOKYO), "Cleo": self.phone(), "Dev": self.phone()}
        self.ann, self.ben, _, self.dev = self.phones.values()
        self.tv = self.browser(viewport=TV)

    def browser(self, **options):
        page = self.visit(self.server, None, locale="en-GB", **options)
        self.auditors[page] = Auditor(page, None)
        return page

    def phone(self, zone=MADRID):
        return self.browser(phone=True, viewport=SMALL, timezone_id=zone.key)

    def audit(self, page, label):
        self.auditors[page].check(label)

    def score(self):
        """As the TV shows it."""
        rows = self.tv.locator(".score-list > li")
        expect(rows.first).to_be_in_viewport()
        return dict(rows.evaluate_all(LINES))

    def gather(self):
        self.ann.goto("/")
        self.code = code_of(host_table(self.ann, name="Ann", living_room=True))
        self.tv.goto(f"/t/{self.code}/screen/")
        button(self.tv, "Show the table here").click()
        connected(self.tv).evaluate("window.neverReloaded = true")
        for name in ("Ben", "Cleo"):
            join(self.phones[name], self.ann, name)
        add_bots(self.ann, 1, "easy")
        change_settings(self.ann, size=4, turn_seconds=120)
        expect(seats(self.tv)).to_have_count(4)

    def race_while_dev_queues(self):
        self.director.start(self.code)
        expect_status(self.tv, "playing")
        self.dev.goto(f"/t/{self.code}/")
        self.dev.get_by_label("Your name").fill("Dev")
        button(self.dev, "Deal me in next").click()
        expect(connected(self.dev).get_by_text("You are number 1 in the queue")).to_be_visible()
        expect(self.tv.locator("#screen-score")).to_have_count(0)
        self.audit(self.dev, "waiting in the queue")
        self.director.roll_until(self.code, "state.over")
        expect_status(self.tv, "finished")
        score = self.score()
        assert len(score) == 4 and "Dev" not in score
        assert abs(sum(score.values()) - 4 * 50) <= 2  # each is rounded
        button(self.ben, "More…").click()
        expect(self.ben.locator("#open-score .mine")).to_be_in_viewport(ratio=1)
        expect(self.ben.locator("#open-score .mine b")).to_have_text(str(score["Ben"]))
        self.audit(self.ben, "a result with the score")
        self.ben.keyboard.press("Escape")
        return score

    def vote_to_switch(self):
        ann, ben, tv = self.ann, self.ben, self.tv
        ben.get_by_role("textbox", name="Message").fill("Half a thought")
        after_match(ann, "Change game")
        self.audit(ann, "the choice of game")
        button(ann, "Let the table vote").click()
        expect(ben.locator("#ballot-bear-game")).to_be_in_viewport(ratio=1)
        ben.locator("#ballot-bear-game").dblclick()
        expect(tv.locator(".game-option", has_text="The Bear Game")).to_contain_text("1 vote")
        self.audit(ann, "the vote")
        self.audit(tv, "the vote and the score on a TV")
        for name, game in (("Ann", "bear-rush"), ("Cleo", "bear-game"), ("Dev", "bear-game")):
            self.phones[name].locator(f"#ballot-{game}").click()
        for page in (*self.phones.values(), tv):
            expect_status(page, "open")
            expect(page.locator("#vote-result")).to_have_text("The table chose The Bear Game, with 3 of 4 votes.")
            page.wait_for_function(f"() => {LOADED_GAMES}.join() === 'bear-game'")
        expect(seats(tv).locator("bdi")).to_have_text(list(self.phones))  # Dev has the bot's seat
        expect(ben).to_have_title(f"The Bear Game · {self.code}")
        expect(ben.get_by_role("textbox", name="Message")).to_have_value("Half a thought")
        expect(ben.locator("#how-to-play")).to_have_attribute("href", "/rules/bear-game/")
        from_menu(ben, "Keys and gestures")
        expect(ben.locator("#guide-dialog [data-for-game]:visible h3")).to_have_text("The Bear Game")
        ben.keyboard.press("Escape")

    def deal_roles(self):
        change_settings(self.ann, choosing_seconds=120, vote_seconds=300, final_words_seconds=1)
        start(*self.phones.values(), self.tv)
        cards = {name: read_card(page) for name, page in self.phones.items()}
        for page in self.phones.values():
            button(page, "I know my role").click()
        expect_phase("Day 1: discussion", self.tv)
        return cards

    def move_seat(self, name):
        """Gives the card that the new browser shows."""
        old, new = self.phones[name], self.phone()
        from_menu(old, "Move to another device")
        new.goto(old.get_by_label("Link to your seat").input_value())
        button(new, "Move my seat here").click()
        self.phones[name] = connected(new)
        expect(old.get_by_text("Your seat has moved to another device.")).to_be_visible()
        expect(old.locator("#bg-face")).to_have_count(0)
        expect(self.tv.locator("#table")).to_contain_text(f"{name} has moved to another device.")
        old.close()
        return read_card(new)

    def vote_out(self, bear):
        scapegoat, *others = (name for name in self.phones if name != bear)
        for name in (scapegoat, *others):
            button(self.phones[name], "Ready to vote").click()
        for name, page in self.phones.items():
            choice(page, scapegoat if name == bear else bear).click()
        expect_phase("The humans win!", *self.phones.values(), self.tv)

    def end_on_the_podium(self, score):
        """Gives the address of the evening's own page."""
        ann, tv = self.ann, self.tv
        after_match(ann, "Tonight's score")
        self.audit(ann, "the score")
        button(ann, "End the evening").click()
        agree(ann)
        winner = max(score, key=score.get)
        for page in (*self.phones.values(), tv):
            expect(page.get_by_role("list", name="The podium")).to_be_in_viewport()
            expect(page.get_by_role("list", name="The podium").locator("> li").first).to_contain_text(winner)
        for award in ("Narrowest escape", "Sharpest votes"):
            expect(tv.get_by_role("list", name="Awards")).to_contain_text(award)
        self.audit(ann, "the podium")
        self.audit(tv, "the podium on a TV")
        assert tv.evaluate("window.neverReloaded")
        return self.ben.get_by_role("link", name="Share the podium").get_attribute("href")

    def keep_for_a_weekly_night(self, day):
        ann, ben = self.ann, self.ben
        ann.goto(ann.locator("#keep-table").get_attribute("href"))
        ann.get_by_label("Name of the table").fill("Friday Bears")
        button(ann, "Keep this table").click()
        expect(ann.get_by_label("Time zone")).to_have_value(MADRID.key)
        ann.get_by_label("Date").fill(day.isoformat())
        ann.get_by_label("Every week").check()
        button(ann, "Save the game night").click()
        expect(ann.locator(".night-when")).to_contain_text("20:00")
        self.audit(ann, "planning a game night")
        expect(self.tv.get_by_role("heading", name="Friday Bears")).to_be_visible()
        ben.goto(ben.locator("#lobby-night").get_attribute("href"))
        self.expect_night_in_tokyo(day)
        button(ben, "I'm coming").click()
        expect(ben.get_by_text("You are coming.")).to_be_visible()
        self.audit(ben, "a game night")

    def expect_night_in_tokyo(self, day):
        there = datetime.combine(day, time(20), MADRID).astimezone(TOKYO)
        expect(self.ben.locator(".night-when")).to_contain_text(f"{there.day} {there:%B %Y} at {there:%H}:00 GMT+9")

    def a_month_passes(self):
        """Only Ben's browser is opened again."""
        for page in self.auditors:
            page.goto("about:blank") if page is self.ben else page.close()
        age_table(self.server, self.code, days=30)


def test_a_whole_evening_and_the_same_link_a_month_later(server, visit):
    evening = Evening(server, visit)
    evening.gather()
    after_the_race = evening.race_while_dev_queues()
    evening.vote_to_switch()
    assert evening.score() == after_the_race

    cards = evening.deal_roles()
    assert evening.move_seat("Cleo") == cards["Cleo"]
    (bear,) = (name for name, card in cards.items() if "You are a bear" in card)
    evening.vote_out(bear)
    # A human beat one of three others and tied with two. The bot that gave way keeps its points.
    score = after_the_race | {name: after_the_race.get(name, 0) + (0 if name == bear else 67) for name in cards}
    assert evening.score() == score
    podium = evening.end_on_the_podium(score)

    night = datetime.now(UTC).date() + timedelta(days=4)
    evening.keep_for_a_weekly_night(night)
    evening.a_month_passes()
    ben = evening.ben
    ben.goto(f"/t/{evening.code}/")
    expect(ben.get_by_role("heading", name="Friday Bears")).to_be_visible()
    evening.expect_night_in_tokyo(night - timedelta(days=30) + timedelta(weeks=4))
    expect(button(ben, "I'm coming")).to_be_visible()
    for name in cards:
        expect(ben.locator("#season").get_by_role("row", name=name).locator("td").last).to_have_text(str(score[name]))
    expect(ben.locator("#season [aria-current]")).to_contain_text("Ben")
    evening.audit(ben, "a kept table")
    ben.locator(f"#evenings a[href='{podium}']").click()
    expect(ben.get_by_role("list", name="Awards")).to_contain_text("Sharpest votes")
    evening.audit(ben, "an evening's page")
    ben.go_back()
    button(ben, "Take a seat").click()
    expect(seats(connected(ben)).locator("bdi")).to_have_text(["Ben (you)"])
    expect(ben.locator("#open-score, .evening-ended")).to_have_count(0)
    assert [finding for auditor in evening.auditors.values() for finding in auditor.findings] == []
