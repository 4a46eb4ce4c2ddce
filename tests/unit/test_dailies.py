"""The table of daily mazes, what counts as a daily, and the streak."""

import hashlib
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests import samples
from tests.naive import Naive
from tests.unit.tabs import KEYS, MemoryStorage, Tab, frozen, win
from turnabout.app.storage.results import Grade, Results
from turnabout.build.dailies import extend
from turnabout.core.jobs import finish
from turnabout.kinds import LINKS, MAZE
from turnabout.maze.generate import mazes
from turnabout.play import dailies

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
        patch.setattr(dailies, "credit_win", page_closes_first)
        tab = win(opened(maze))
        assert Results(tab.store).of_puzzle(MAZE, maze) is Grade.FLAWLESS
        assert streak(tab) == 0
    clock.day += DAY
    tab = opened(samples.puzzle(samples.FORK), tab.shared)
    tab.gallery.show()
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
    here.gallery.show()
    assert streak(here.settle()) == 1


@pytest.mark.parametrize("begun", [False, True])
def test_the_gallery_shows_a_streak_that_can_still_be_kept(clock, begun):
    def advice():
        (tab := opened(samples.puzzle(samples.FORK), storage)).gallery.show()
        return tab.settle().gallery.streak_advice()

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
    assert "Streak: 2 days" in tab.reload().features.publish.result("")
    lookalike = replace(samples.puzzle(samples.FORK), name=tab.puzzle.name)
    for other in (lookalike, daily(MONDAY - DAY * 7)):
        assert "Streak" not in win(opened(other, storage)).features.publish.result("")


def test_frozen_days_of_beginning_still_count(root, clock):
    clock.day = MONDAY + DAY * 2
    tab = opened(daily(MONDAY + DAY), frozen(root, "storage-1-begun.json"))
    assert streak(win(tab)) == 2
