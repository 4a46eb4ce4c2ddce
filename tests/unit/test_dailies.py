"""The table of daily mazes, what counts as a daily, and the streak."""

import hashlib
import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests import samples
from tests.naive import Naive
from tests.unit.tabs import KEYS, MemoryStorage, Tab, frozen, win
from turnabout.app import incoming
from turnabout.app.storage.progress import game_id
from turnabout.app.storage.results import Grade, Results
from turnabout.build.dailies import extend
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import finish
from turnabout.core.sets import PuzzleSet
from turnabout.core.text import load
from turnabout.kinds import LINKS, MAZE
from turnabout.maze import dailies
from turnabout.maze.generate import mazes
from turnabout.play.result import wait_in_words
from turnabout.play.wins import Wins

MONDAY, BEFORE_THE_TABLE = date(2027, 3, 1), date(2026, 11, 2)
DAY = timedelta(1)


def daily(day):
    return finish(dailies.maze_for(day))


def opened(puzzle, storage=None):
    return Tab(storage, LINKS.fragment(puzzle, "play"))


def streak(tab):
    return Results(tab.store).streak(MAZE)


def grade(tab, day):
    return Results(tab.store).of_day(MAZE, day)


def test_no_date_ever_gets_another_maze(root):
    lines = (f"{day} {body.hex()}\n" for day, body in dailies.table().items() if day.year <= 2029)
    digest = hashlib.sha256("".join(lines).encode()).hexdigest()
    assert digest == (root / "tests/frozen/dailies-to-2029.sha256").read_text().strip()


def test_the_table_has_a_different_solvable_maze_for_every_date():
    table = dailies.table()
    assert list(table) == [date(2026, 12, 1) + DAY * ahead for ahead in range(len(table))]
    assert len(set(table.values())) == len(table) == len(dailies.FILE.read_text().splitlines())
    assert all(Naive(MAZE.codec.unpack(body)).route() for body in table.values())


def test_the_generator_serves_only_dates_outside_the_table(monkeypatch):
    def instead(recipe):
        yield None
        return samples.puzzle(samples.FORK)

    before = daily(MONDAY)
    monkeypatch.setattr(mazes, "generate", instead)
    assert daily(MONDAY) == before
    for day in (BEFORE_THE_TABLE, max(dailies.table()) + DAY):
        assert daily(day) == replace(samples.puzzle(samples.FORK), name=f"Daily maze, {day}")


@pytest.mark.parametrize("ending", ["\n", ""])
def test_extending_the_table_only_appends(tmp_path, ending):
    file = tmp_path / "dailies.txt"
    file.write_text(f"2026-11-01 00ff{ending}")
    assert [extend(file, BEFORE_THE_TABLE + DAY * ahead) for ahead in (1, 1, -9)] == [2, 0, 0]
    table = dailies.parse(file.read_text())
    assert (len(table), table[date(2026, 11, 1)]) == (3, b"\0\xff")
    assert MAZE.codec.unpack(table[BEFORE_THE_TABLE]) == replace(daily(BEFORE_THE_TABLE), name="")


@pytest.mark.parametrize("day", [MONDAY, BEFORE_THE_TABLE])
def test_a_maze_that_is_only_named_like_the_daily_is_not_it(clock, day):
    clock.day = day
    tab = win(opened(replace(samples.puzzle(samples.FORK), name=f"Daily maze, {day}")))
    assert (grade(tab, day), streak(tab)) == (Grade.UNSOLVED, 0)
    assert streak(win(opened(daily(day), tab.shared))) == 1


@pytest.mark.parametrize("name", ["Try this", "Daily maze, 2027-03-02"])
def test_a_renamed_daily_is_still_the_daily(clock, name):
    clock.day = MONDAY
    tab = win(opened(replace(daily(MONDAY), name=name, author="Ann")))
    assert (grade(tab, MONDAY), grade(tab, MONDAY + DAY)) == (Grade.FLAWLESS, Grade.UNSOLVED)


def test_a_win_that_could_not_be_looked_up_is_kept_and_counts_later(clock, monkeypatch):
    def page_closes_first(*_given):
        yield None

    clock.day, maze = MONDAY, daily(MONDAY)
    with monkeypatch.context() as patch:
        patch.setattr(Wins, "credit_daily", page_closes_first)
        tab = win(opened(maze))
        assert Results(tab.store).of_puzzle(MAZE, maze) is Grade.FLAWLESS
        assert streak(tab) == 0
    clock.day += DAY
    tab = opened(samples.puzzle(samples.FORK), tab.shared)
    tab.features.play.show_gallery()
    assert streak(tab.settle()) == 1


@pytest.mark.parametrize("reloaded", [False, True])
@pytest.mark.parametrize("moved", [False, True])
@pytest.mark.parametrize(("days_later", "counts"), [(1, True), (2, False)])
def test_a_daily_counts_if_it_is_won_just_after_midnight(
    clock, moved, reloaded, days_later, counts
):
    clock.day = MONDAY
    tab = opened(daily(MONDAY)).move_by_move()
    if moved:
        tab.press(KEYS[Naive(tab.puzzle).route()[0][2]])
    clock.day += DAY * days_later
    win(Tab(tab.shared) if reloaded else tab)
    assert (Results(tab.store).on_time(MAZE, MONDAY), streak(tab)) == (counts, counts)


@pytest.mark.parametrize("name", [f"Daily maze, {MONDAY}", "Try this"])
@pytest.mark.parametrize("mode", MAZE.games)
def test_a_daily_stays_begun_after_a_look_at_the_next_and_in_any_game(clock, mode, name):
    clock.day = MONDAY
    tab = opened(maze := replace(daily(MONDAY), name=name))
    clock.day += DAY
    tab.follow_link(LINKS.fragment(daily(MONDAY + DAY), "play"))
    assert streak(win(tab.follow_link(LINKS.fragment(maze, mode)))) == 1


def test_a_backup_shows_that_a_daily_was_begun_in_time(clock):
    clock.day = MONDAY
    there = opened(daily(MONDAY)).move_by_move()
    file = there.press(KEYS[Naive(there.puzzle).route()[0][2]]).back_up()
    clock.day += DAY
    here = win(opened(daily(MONDAY)))
    assert streak(here) == 0
    here.restore(file)
    here.features.play.show_gallery()
    assert streak(here.settle()) == 1


@pytest.mark.parametrize("begun", [False, True])
def test_the_gallery_shows_a_streak_that_can_still_be_kept(clock, begun):
    def advice():
        (tab := opened(samples.puzzle(samples.FORK), storage)).features.play.show_gallery()
        return tab.settle().daily.streak_advice()

    clock.day = MONDAY
    storage = win(opened(daily(MONDAY))).shared
    clock.day += DAY
    if begun:
        opened(daily(clock.day), storage)
    assert not advice()
    clock.day += DAY
    assert advice() == ("Finish yesterday's to keep your streak." if begun else "")
    assert (streak(win(opened(daily(MONDAY + DAY), storage))), advice()) == (2 * begun, "")


def test_a_daily_that_is_only_opened_saves_no_game(clock):
    clock.day = MONDAY
    assert opened(daily(MONDAY)).store.keys("progress:") == []


def test_yesterdays_daily_does_not_count_if_it_is_begun_today(clock):
    clock.day = MONDAY + DAY
    tab = win(opened(daily(MONDAY)))
    assert (grade(tab, MONDAY), streak(tab)) == (Grade.FLAWLESS, 0)


@pytest.mark.parametrize(("own_too", "counts"), [(True, [2, 3, 4]), (False, [1, 2, 3])])
def test_a_link_from_a_time_zone_ahead_counts_for_its_date(clock, own_too, counts):
    storage, seen = MemoryStorage(), []
    for today, solved in enumerate([[0], [2, 1] if own_too else [2], [], [3]]):
        clock.day = MONDAY + DAY * today
        for day in solved:
            win(opened(daily(MONDAY + DAY * day), storage))
        seen.append(streak(Tab(storage)))
    assert seen[1:] == counts


def test_only_a_daily_of_the_streak_shares_it(clock):
    storage = MemoryStorage()
    for clock.day in (MONDAY, MONDAY + DAY):
        tab = win(opened(daily(clock.day), storage))
    assert "Streak: 2 days" in tab.reload().features.play.result("")
    lookalike = replace(samples.puzzle(samples.FORK), name=tab.puzzle.name)
    for other in (lookalike, daily(MONDAY - DAY * 7)):
        assert "Streak" not in win(opened(other, storage)).features.play.result("")


def test_frozen_days_of_beginning_still_count(root, clock):
    clock.day = MONDAY + DAY * 2
    tab = opened(daily(MONDAY + DAY), frozen(root, "storage-1-begun.json"))
    assert streak(win(tab)) == 2


# Coming back


def test_the_daily_address_is_always_todays_maze_and_stays_in_the_bar(clock):
    clock.day = MONDAY
    tab = win(Tab(address="#daily"))
    assert (tab.puzzle, tab.bar.read().fragment, tab.reload().mode.game.won) == (
        daily(MONDAY),
        "#daily",
        True,
    )
    clock.day += DAY
    assert (tab.reload().puzzle, tab.bar.read().fragment) == (daily(clock.day), "#daily")
    assert tab.follow_link(LINKS.fragment(daily(MONDAY))).go(-1).puzzle == daily(clock.day)
    assert Tab(address="#Daily&fbclid=1", embedded=True).puzzle == daily(clock.day)
    incoming.take((pasted := Tab()).app, [("", load("https://example.org/turnabout/#daily"))])
    assert pasted.settle().bar.read().fragment == "#daily"


def test_the_daily_address_is_not_called_damaged_and_hides_no_link_beside_it():
    with pytest.raises(PuzzleError, match="a new maze each day"):
        LINKS.read("https://example.org/#daily")
    mine = samples.puzzle(samples.FORK)
    text = f"Play https://example.org/#daily or mine: {LINKS.url(mine, mode='play')}"
    incoming.take((tab := Tab()).app, [("", load(text))])
    assert tab.settle().puzzle == mine


def test_a_daily_that_goes_on_past_midnight_survives_a_reload(clock):
    clock.day = MONDAY
    tab, route = Tab(address="#daily").move_by_move(), Naive(daily(MONDAY)).route()
    clock.day += DAY
    assert tab.press(KEYS[route[0][2]]).reload().puzzle == daily(MONDAY)
    assert (streak(win(tab)), tab.features.play.offers_today) == (1, True)


@pytest.mark.parametrize("begun", [False, True])
def test_a_reload_after_midnight_says_where_an_unfinished_daily_is(clock, begun):
    clock.day = MONDAY
    tab = Tab(address="#daily").move_by_move()
    tab.press(*[KEYS[Naive(daily(MONDAY)).route()[0][2]]] * begun)
    tab = tab.reload()
    assert not tab.notices.problem
    clock.day += DAY
    tab = tab.reload()
    assert tab.puzzle == daily(clock.day)
    assert ("is in the Gallery" in tab.notices.problem) == begun


def test_a_tab_left_on_a_finished_daily_comes_back_with_the_next(clock):
    clock.day = MONDAY
    finished, begun = win(Tab(address="#daily")), Tab(address="#daily").move_by_move()
    begun.press(KEYS[Naive(daily(MONDAY)).route()[0][2]])
    for in_sight in (False, True):
        for tab in (finished, begun):
            tab.set_in_sight(in_sight)
            tab.wake()
        clock.day = MONDAY + DAY
    assert (finished.puzzle, begun.puzzle) == (daily(clock.day), daily(MONDAY))


def test_only_a_player_whose_last_game_is_finished_is_met_by_todays_maze(clock):
    fork, two = samples.puzzle(samples.FORK), (daily(MONDAY), daily(MONDAY - DAY))
    setter = Tab(address=LINKS.fragment(fork)).name("Mine")
    setter.workspace.play()
    clock.day = MONDAY
    finished = [
        win(opened(fork)),
        opened(fork).press("g"),
        win(Tab(address="#daily")),
        Tab(address="#daily"),
    ]
    others = [
        opened(fork).press("ArrowUp"),
        win(opened(fork)).press("r"),
        win(setter.settle()),
        win(Tab(address=LINKS.set_url(PuzzleSet("", two), ""))),
    ]
    clock.day += DAY
    assert {Tab(tab.shared).puzzle for tab in finished} == {daily(clock.day)}
    assert [Tab(tab.shared).puzzle for tab in others] == [tab.puzzle for tab in others]
    assert finished[0].reload().puzzle == fork


def arrived_early(day):
    """What the early board stores, if the page is closed before Python runs."""
    route = "".join(state[2] for state in Naive(daily(day)).route())
    dates = {"begun": str(day), "arrived": str(day)}
    record = {"version": 1, "state": route, "saved": 1, "effort": {"milliseconds": 9000}, **dates}
    return {f"turnabout:progress:{game_id(MAZE, daily(day), 'play')}": json.dumps(record)}


def test_a_win_that_python_never_saw_counts_for_its_own_day(clock):
    clock.day = MONDAY + DAY * 2
    tab = win(Tab(MemoryStorage(arrived_early(MONDAY) | arrived_early(MONDAY + DAY)), "#daily"))
    assert (streak(tab), tab.daily.record().weekdays[0]) == (3, (1, 9000, 9000))


def test_the_record_has_wins_the_best_streak_and_first_times_by_weekday(clock):
    storage = MemoryStorage()
    for day, seconds in ((0, 30), (1, 40), (2, 50), (7, 90), (8, 5)):
        clock.day = MONDAY + DAY * day
        tab = Tab(storage, "#daily")
        clock.wait(seconds)
        win(tab.press(*"gu" * (day == 8))).press("r")
        clock.wait(1)
        win(tab)
    restored = Tab()
    restored.restore(tab.back_up())
    weekdays = [(2, 30_000, 60_000), (2, 40_000, 40_000), (1, 50_000, 50_000), *[(0, 0, 0)] * 4]
    assert tab.daily.record() == restored.daily.record() == (5, 2, 3, weekdays)


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(1, "1 min"), (3540, "59 min"), (3541, "1 h 0 min"), (19_000, "5 h 17 min")],
)
def test_the_wait_for_the_next_is_rounded_up(seconds, words):
    assert wait_in_words(seconds) == f"Next daily in {words}"
