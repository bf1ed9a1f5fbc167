"""The daily case on a small phone, by touch and by keyboard."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.auditor import Auditor, assert_clean
from tests.browser.steps import button

SMALL = {"width": 360, "height": 560}
ZONE = "Pacific/Kiritimati"
# Sunday's is the largest, so it stands in for today's, and for tomorrow's in case midnight comes first.
LARGEST_CASE = """
from datetime import date, timedelta
import msgspec
from games.services.daily.cases import made_for
case = msgspec.to_builtins(made_for(date(2027, 3, 7)))
for day in (date.fromisoformat(today), date.fromisoformat(today) + timedelta(1)):
    DailyCase.objects.update_or_create(day=day, defaults={"case": case | {"date": day.isoformat()}})
case
"""


def face(page, seat):
    return page.locator("button.case-face").nth(seat)


def mark_bears(page, seats, press=lambda control: control.tap()):
    page.wait_for_load_state()
    for seat, mark in enumerate(page.locator("button.case-face").evaluate_all("all => all.map(f => f.dataset.mark)")):
        for _ in range({"none": 2, "human": 1, "bear": 0}[mark] if seat in seats else mark == "bear"):
            press(face(page, seat))
    expect(page.locator(".case-face[data-mark=bear]")).to_have_count(len(seats))


def accuse(page, press=lambda control: control.tap()):
    press(page.get_by_role("button", name="Accuse"))


def by_key(control):
    control.press("Enter")


def test_a_newcomer_learns_and_then_solves_the_case_of_their_own_date(server, visit):
    today = datetime.now(ZoneInfo(ZONE)).date().isoformat()
    case = server.run(LARGEST_CASE, today=today)
    page = visit(server, None, phone=True, viewport=SMALL, timezone_id=ZONE)
    auditor = Auditor(page, None)

    def inspect(label, *wanted):
        for selector in wanted:
            expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
        auditor.check(label)

    page.goto("/")
    page.get_by_role("link", name="The daily case").click()
    expect(page.get_by_role("heading", name="Your first case")).to_be_visible()
    inspect("the first case", ".case-ring", ".case-moves")
    mark_bears(page, [2, 5], by_key)
    expect(page.locator("#marked")).to_have_text("Wolf, Voted out, marked bear")
    expect(face(page, 5)).to_have_accessible_name("Wolf, Voted out, marked bear")
    accuse(page, by_key)
    expect(page.locator("#news")).to_be_focused()
    page.get_by_role("link", name="Solve today's case").click()

    expect(page.get_by_role("heading", name="The daily case")).to_be_visible()
    assert page.url.split("/")[-2] >= today
    inspect("a case of twelve", ".case-ring", ".case-moves")
    button(page, "Play the days back").tap()
    expect(page.get_by_role("heading", name="Day 1")).to_be_visible()
    button(page, "Day 2").tap()
    expect(page.get_by_role("heading", name="Day 1")).to_be_hidden()
    expect(page.locator("g[data-day]:not([hidden]) path")).to_have_count(len(case["days"][1]["ballots"]))

    accuse(page)
    expect(page.get_by_role("alert")).to_contain_text("You have marked 0.")
    humans = [seat for seat in range(12) if seat not in case["answer"]]
    mark_bears(page, humans[:3])
    accuse(page)
    expect(page.locator("#news")).to_contain_text(f"Not {case['players'][humans[0]]}")
    expect(face(page, humans[0])).to_have_attribute("data-mark", "bear")
    button(page, "Hint").tap()
    expect(page.locator("#hint")).to_be_focused()
    inspect("a wrong answer and a hint")

    mark_bears(page, case["answer"])
    accuse(page)
    expect(page.locator("#news")).to_contain_text("1 day in a row")
    expect(page.locator("#share-line")).to_contain_text("❌🐻💡")
    page.get_by_text("Earlier cases").click()
    inspect("the proof")
    auditor.check_wide("the proof")
    page.goto("/")
    expect(page.locator("#daily-case")).to_contain_text("1 day in a row")
    inspect("the home page")
    assert_clean(auditor)
