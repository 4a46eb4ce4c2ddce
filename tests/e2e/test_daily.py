"""The daily maze as a habit, on a moved clock."""

import re
from datetime import UTC, date, datetime, time, timedelta

import pytest
from playwright.sync_api import expect

from tests import samples
from tests.e2e.driver import PHONE
from tests.naive import Naive
from turnabout.core.jobs import finish
from turnabout.kinds import LINKS
from turnabout.maze import dailies

MONDAY = date(2027, 3, 1)
# Stands in for a phone's list of apps, which a headless browser lacks.
SHARE_SHEET = """navigator.canShare = () => true;
    navigator.share = async ({ text }) => {
        if (window.refusal) throw new DOMException("", window.refusal);
        window.shared = text;
    }"""


def daily(day):
    return finish(dailies.maze_for(day))


def move_clock(context, day, hour=18, minute=45):
    context.clock.set_fixed_time(datetime.combine(day, time(hour, minute), UTC))


def shows_daily(app, day):
    expect(app.page.get_by_role("heading", name=f"Daily maze, {day}")).to_be_visible()


def test_a_week_of_dailies(visit):
    context = visit.context(PHONE, service_workers="block", timezone_id="UTC")
    for number in range(7):
        move_clock(context, day := MONDAY + timedelta(number))
        route = Naive(daily(day)).route()
        # By the bookmark at first, and later by the bare address.
        app = visit.before_python("#daily" * (number < 2), context=context)
        shows_daily(app, day)
        app.drive(route, by_touch=True, moves=None if number % 2 else 1)
        if number == 3:
            app.page.close()  # before Python has run
            continue
        app.let_python_in()
        if number == 4:
            app.tap("Hint")
        app.drive(route, by_touch=True)
        finish_ = app.page.get_by_role("region", name="Daily maze")
        expect(finish_).to_contain_text(f"Streak: {number + 1} day")
        expect(finish_).to_contain_text("Next daily in 5 h 15 min")
        expect(finish_.get_by_role("img", name="Solved")).to_have_count(number + 1)
        expect(finish_.get_by_role("button", disabled=True)).to_have_count(6 - number)
        expect(app.page).to_have_url(visit.site + "#daily")
        if number < 6:
            app.page.close()
    expect(finish_.get_by_role("img", name="Solved flawlessly")).to_have_count(6)
    app.tap("Share my result")
    title, claim, streak, link = app.clipboard().split("\n")
    assert (title, streak) == ("Turnabout: Daily maze, 2027-03-07", "Streak: 7 days")
    assert re.fullmatch(r"★ Solved in 0:\d\d. No move wasted. No hints.", claim)
    assert LINKS.read(link) == (daily(day), "play")

    move_clock(context, day + timedelta(2))
    shows_daily(app.reload(), day + timedelta(2))
    app.tap("Gallery", "Record")
    record = app.page.get_by_role("dialog", name="Your daily mazes")
    expect(record.get_by_role("definition")).to_have_text(["7", "0", "7"])
    expect(record.get_by_role("row", name=re.compile(r"1 0:\d\d 0:\d\d"))).to_have_count(7)


def test_a_dailys_finish_leaves_a_phones_buttons_where_they_were(visit):
    context = visit.context(PHONE, service_workers="block", timezone_id="UTC")
    move_clock(context, MONDAY)
    app = visit(url=visit.site + "#daily", context=context)
    buttons = [app.button(name) for name in ("Step back", "Hint", "Restart")]
    before = [button.bounding_box() for button in buttons]
    app.drive(Naive(daily(MONDAY)).route(), by_touch=True)
    expect(app.page.get_by_text("Streak: 1 day")).to_be_visible()
    assert [button.bounding_box() for button in buttons] == before


def test_the_welcome_and_a_friends_finish_lead_to_todays_maze_in_one_tap(visit):
    context = visit.context(PHONE, service_workers="block", timezone_id="UTC")
    move_clock(context, MONDAY)
    app = visit(context=context)
    app.tap("Today's maze")
    shows_daily(app, MONDAY)
    app = visit(samples.FORK, "play", context=context)
    app.tap("Go north", "Go north", "Today's maze")
    shows_daily(app, MONDAY)
    app.page.go_back()
    app.says("You reached the goal")


def test_the_countdown_runs_and_at_midnight_offers_the_next(visit):
    context = visit.context(service_workers="block", timezone_id="UTC")
    context.clock.install(time=datetime.combine(MONDAY, time(23, 50), UTC))
    app = visit(url=visit.site + "#daily", context=context)
    app.drive(Naive(daily(MONDAY)).route())
    expect(app.page.get_by_text("Next daily in 10 min")).to_be_visible()
    expect(app.button("Today's maze")).to_be_hidden()
    context.clock.fast_forward("05:00")
    expect(app.page.get_by_text("Next daily in 5 min")).to_be_visible()
    context.clock.fast_forward("05:00")
    expect(app.page.get_by_text("Today's maze is waiting.")).to_be_visible()
    app.click("Today's maze")
    shows_daily(app, MONDAY + timedelta(1))


def test_midnight_during_the_download_keeps_the_maze_that_is_being_driven(visit):
    context = visit.context(service_workers="block", timezone_id="UTC")
    move_clock(context, MONDAY, 23, 59)
    app, route = visit.before_python("#daily", context=context), Naive(daily(MONDAY)).route()
    shows_daily(app, MONDAY)
    app.drive(route, moves=1)
    move_clock(context, MONDAY + timedelta(1), 0, 1)
    app.let_python_in()
    app.drive(route)
    shows_daily(app, MONDAY)
    expect(app.page.get_by_text("Streak: 1 day")).to_be_visible()


@pytest.mark.parametrize(
    ("refusal", "copies"), [("", 0), ("AbortError", 0), ("NotAllowedError", 1)]
)
def test_a_phone_shares_the_result_at_one_tap_or_else_copies_it(visit, refusal, copies):
    context = visit.context(PHONE, service_workers="block")
    context.add_init_script(f"{SHARE_SHEET}; window.refusal = {refusal!r}")
    app = visit(samples.FORK, "play", context=context)
    app.tap("Go north", "Go north", "Share my result")
    assert ("★ Solved in" in app.page.evaluate("window.shared ?? ''")) == (not refusal)
    expect(app.page.get_by_text("Result copied")).to_have_count(copies)
    expect(app.page.get_by_role("dialog")).to_have_count(0)
    expect(app.page.get_by_role("alert")).to_have_count(0)
