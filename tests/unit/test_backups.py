"""A backup holds everything, and restoring it merges."""

import json
from dataclasses import replace
from datetime import date, timedelta
from itertools import count

import pytest

from tests import samples
from tests.unit.tabs import MemoryStorage, Tab, frozen, playing, win
from turnabout import PuzzleError
from turnabout.app.storage import progress
from turnabout.app.storage.results import Grade, Results
from turnabout.core.sets import PuzzleSet
from turnabout.kinds import LINKS, MAZE

FORK, LOOP = samples.puzzle(samples.FORK), samples.puzzle(samples.LOOP)
MONDAY = date(2027, 3, 1)
EVERYTHING = (
    "1 puzzle, 1 set, 1 program, 1 earlier program, 1 win, 1 daily, 2 saved games "
    "and 1 unreadable record"
)


@pytest.fixture(autouse=True)
def each_move_is_later(monkeypatch):
    monkeypatch.setattr(progress, "now", count(1_800_000_000_000).__next__)


def owning(puzzle):
    tab = Tab()
    tab.workspace.open_as_own(puzzle)
    return tab.settle()


def with_everything():
    tab = owning(replace(FORK, pins=frozenset({0, 12}))).move_by_move()
    tab.shared["turnabout:solved:maze.play.0"] = "{bad"
    tab.overview.keep(PuzzleSet("Week", (FORK, LOOP)))
    for code in ("print(1)\n", "print('新')\n"):
        tab.program(MAZE).replace(code)
    tab.daily.play(MONDAY)
    win(tab.settle())
    return tab.follow_link(LINKS.fragment(FORK, "play")).press("ArrowUp", "h")


def programs(tab):
    """The present one, and then each that can be brought back."""
    seen = []
    while (code := tab.program(MAZE).code) not in seen:
        seen.append(code)
        tab.program(MAZE).bring_back()
    return seen


@pytest.mark.parametrize("is_frozen", [False, True])
def test_everything_comes_back_in_an_empty_browser(root, clock, is_frozen):
    clock.day, tab = MONDAY, Tab()
    kept = (root / "tests/frozen/backup-2.json").read_text("utf-8")
    file = kept if is_frozen else with_everything().back_up()
    assert tab.restore(file) == f"Restored {EVERYTHING}."
    stored = dict(tab.shared)
    assert (tab.restore(file), tab.shared) == ("Nothing new to restore. 9 already here.", stored)
    assert list(tab.reload().saved().values()) == [replace(FORK, pins=frozenset({0, 12}))]
    assert tab.set_library.opened(*tab.set_library.all()) == PuzzleSet("Week", (FORK, LOOP))
    assert programs(tab) == ["print('新')\n", "print(1)\n"]
    assert Results(tab.store).streak(MAZE) == 1
    tab.follow_link(LINKS.fragment(FORK, "play"))
    assert (tab.walked, tab.mode.game.effort.hints) == ("N", 1)
    assert list(json.loads(tab.back_up())["unreadable"].values()) == ["{bad"]


def test_a_tool_may_rewrite_whole_numbers_with_a_point(clock):
    clock.day = MONDAY
    file = json.dumps(json.loads(with_everything().back_up(), parse_int=float))
    assert Tab().restore(file) == f"Restored {EVERYTHING}."


def test_a_download_says_what_it_holds():
    tab = with_everything()
    tab.back_up()
    assert tab.notices.toast.text == f"Backup downloaded, with {EVERYTHING}."


def test_an_empty_backup_is_not_downloaded():
    tab = Tab()
    assert (tab.back_up(), tab.notices.toast.text) == (None, "There is nothing to back up yet.")


def test_a_year_of_dailies_keeps_its_streak(clock):
    days = [clock.day - timedelta(ago) for ago in range(365)]
    stored = {
        f"turnabout:daily:maze.{day}": json.dumps({"version": 1, "saved": 1, "day": str(day)})
        for day in days
    }
    tab = Tab()
    assert tab.restore(Tab(MemoryStorage(stored)).back_up()) == "Restored 365 dailies."
    assert Results(tab.store).streak(MAZE) == 365


def test_pins_are_united_and_every_tab_follows():
    file = owning(replace(FORK, pins=frozenset({0}))).back_up()
    tab = owning(replace(FORK, pins=frozenset({12})))
    other = Tab(tab.shared)
    assert tab.restore(file) == "Restored the pins of 1 puzzle."
    assert tab.puzzle.pins == other.wake().puzzle.pins == {0, 12}
    assert tab.restore(file).startswith("Nothing new")
    assert (len(tab.saved()), tab.notices.problem, other.notices.problem) == (1, "", "")


def test_a_program_that_is_here_stays_and_no_version_is_pushed_out():
    here, there = Tab(), Tab()
    for number in range(6):
        here.program(MAZE).replace(f"here({number})\n")
        there.program(MAZE).replace(f"there({number})\n")
    assert here.restore(there.back_up()) == "Restored 6 earlier programs."
    found = programs(here)
    assert (found[:2], len(found)) == (["here(5)\n", "there(5)\n"], 12)
    assert here.restore(there.back_up()).startswith("Nothing new")
    here.program(MAZE).replace("new()\n")
    assert len(programs(here)) == 12


def test_a_restored_program_takes_the_place_of_the_starter():
    here, there = Tab(), Tab()
    here.program(MAZE).replace(here.program(MAZE).starter)
    there.program(MAZE).replace("mine()\n")
    assert here.restore(there.back_up()) == "Restored 1 program."
    assert here.program(MAZE).code == "mine()\n"


@pytest.mark.parametrize("way", [1, -1])
def test_a_result_keeps_the_better_grade_and_the_earlier_day(clock, way):
    tabs = []
    for late, keys in ((0, ["h"]), (3, [])):
        clock.day, tab = MONDAY + timedelta(late), Tab()
        tab.daily.play(MONDAY)
        tabs.append(win(tab.settle(), *keys))
    here, there = tabs[::way]
    assert "1 win, 1 daily" in here.restore(there.back_up()).replace(" and", ",")
    results = Results(here.store)
    assert (results.of_day(MAZE, MONDAY), results.on_time(MAZE, MONDAY)) == (Grade.FLAWLESS, True)


@pytest.mark.parametrize("way", [1, -1])
def test_of_two_games_the_later_goes_on_and_the_other_can_be_brought_back(way):
    older = playing(FORK).move_by_move().press("h", "ArrowUp", "ArrowUp")
    newer = playing(FORK).move_by_move().press("ArrowUp")
    here, there = (older, newer)[::way]
    assert here.restore(there.back_up()) == "Restored 1 saved game."
    assert (here.walked, here.mode.game.effort.hints) == ("N", 1)
    assert here.restore(there.back_up()).startswith("Nothing new")
    assert here.press("u").walked == "NN"


def test_a_game_with_no_moves_is_replaced_unless_it_was_restarted():
    tab = playing(FORK).move_by_move().press("ArrowUp", "ArrowUp")
    file, looked = tab.back_up(), playing(FORK).press("h")
    for one in (looked, tab.press("r")):
        one.restore(file)
    assert (looked.walked, tab.walked) == ("NN", "")


def test_old_progress_under_a_puzzles_name_does_not_hide_a_later_game(root):
    file = Tab(frozen(root, "storage-1.json")).back_up()
    tab = playing(FORK).move_by_move().press("ArrowUp")
    tab.restore(file)
    assert [tab.walked, tab.press("u").walked] == ["N", "NN"]


def test_a_backup_holds_work_that_is_not_saved():
    tab = playing(FORK)
    tab.shared.full = True
    win(tab).program(MAZE).replace("mine()\n")
    assert Tab().restore(tab.back_up()) == "Restored 1 program, 1 win and 1 saved game."


def test_a_backup_from_a_newer_version_is_refused():
    with pytest.raises(PuzzleError, match="newer version"):
        Tab().restore(json.dumps({"format": "turnabout-library", "version": 3, "puzzles": []}))


@pytest.mark.parametrize(
    "odd",
    [None, 1e999, -1, 10**400, "x", "0001-01-01", [], [None, "?"], {"hints": 10**400}],
    ids=type,
)
def test_a_damaged_record_breaks_nothing(root, odd):
    good = json.loads((root / "tests/frozen/backup-2.json").read_text("utf-8"))
    for key, record in good["records"].items():
        for damaged in (odd, *(record | {name: odd} for name in record)):
            tab = playing(FORK)
            tab.restore(json.dumps(good | {"records": {key: damaged}}))
            assert win(tab.press("r")).features.play.result("")
            assert tab.back_up() and "could not be read" not in tab.store.warning


@pytest.mark.parametrize(
    "part",
    [{"records": [1]}, {"sets": "x"}, {"records": {"daily:maze.2026-13-45": {"saved": 1}}}],
)
def test_a_damaged_part_is_reported(part):
    file = {"format": "turnabout-library", "version": 2, "puzzles": [], **part}
    assert Tab().restore(json.dumps(file)).startswith("Nothing new to restore. 1 damaged")


def test_a_backup_writes_only_work():
    records = {
        key: {"saved": 1, "theme": "dark"} for key in ("settings", "place", "solved:", "x:y")
    }
    file = {"format": "turnabout-library", "version": 2, "puzzles": [], "records": records}
    before = dict((tab := Tab()).shared)
    assert "4 damaged" in tab.restore(json.dumps(file))
    assert tab.shared == before
