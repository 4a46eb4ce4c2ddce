"""Work that storage refuses is marked, kept, and saved when there is room."""

import json
from dataclasses import replace
from math import inf

from tests import samples
from tests.unit.tabs import MemoryStorage, Tab, playing, win
from turnabout.app.storage.results import Grade, Results
from turnabout.core.sets import PuzzleSet
from turnabout.kinds import LINKS, MAZE

FORK, LOOP = samples.puzzle(samples.FORK), samples.puzzle(samples.LOOP)


def filled(tab, room=0):
    tab.shared.quota = tab.shared.used + room
    return tab


def backup_of(count):
    links = (LINKS.fragment(replace(FORK, name=f"M{number}")) for number in range(count))
    puzzles = [{"link": link, "saved": 1} for link in links]
    return json.dumps({"format": "turnabout-library", "version": 1, "puzzles": puzzles})


def test_a_restore_counts_only_what_it_stored():
    tab = filled(Tab(), room=600)
    said, stored = tab.restore(backup_of(30)), len(Tab(tab.shared).saved())
    lost = f"Could not be stored, so kept in this tab until there is room: {30 - stored} puzzles."
    assert (1 < stored < 30, said) == (True, f"Restored {stored} puzzles. {lost}")
    assert tab.restore(backup_of(30)) == f"{lost} {stored} already here."
    assert len(json.loads(tab.back_up())["puzzles"]) == 30


def test_the_place_the_settings_and_an_unplayed_daily_are_not_work(clock):
    tab = Tab()
    tab.shared.full = True
    tab.settings.set_theme("dark")
    tab.daily.play(clock.day)
    assert (tab.settle().store.failing, tab.store.has_unsaved_work) == (True, False)
    assert tab.press("h").store.has_unsaved_work


def test_each_piece_of_work_that_goes_unsaved_is_counted_once():
    tab = Tab()
    tab.shared.full = True
    assert tab.name("One").name("One, edited").store.refusals == 1
    tab.program(MAZE).replace("mine()")
    assert tab.store.refusals == 2
    tab.shared.full = False
    tab.wake().shared.full = True
    assert tab.name("Again").store.refusals == 3


def test_work_is_saved_when_another_tab_makes_room():
    tab = filled(Tab()).name("Unsaved")
    tab.shared.quota = inf
    assert (tab.wake().store.failing, Tab(tab.shared).names()) == (False, ["Unsaved"])
    assert tab.reload().name("Edited").names() == ["Edited"]


def test_any_write_that_succeeds_saves_the_rest():
    tab = filled(Tab()).name("Unsaved")
    tab.shared.quota = inf
    tab.settings.set_theme("dark")
    assert Tab(tab.shared).names() == ["Unsaved"]


def test_a_record_too_large_does_not_hold_up_the_others():
    tab = Tab().name("Doomed")
    doomed = tab.workspace.document.key
    filled(tab).program(MAZE).replace("#" * 9000)
    tab.workspace.open_blank(2, 2)
    tab.name("New").library_list.delete(doomed)
    assert (Tab(tab.shared).names(), tab.program(MAZE).is_saved) == (["New"], False)


def test_unreadable_data_is_not_overwritten_until_its_copy_is_stored():
    junk = "{" + "x" * 999
    tab = filled(Tab(MemoryStorage({"turnabout:program:maze": junk})))
    for code in ("one()", "two()"):
        tab.program(MAZE).replace(code)
    assert junk in tab.wake().shared.values()
    tab.shared.quota = inf
    assert junk in tab.wake().shared.values()
    assert Tab(tab.shared).program(MAZE).code.strip() == "two()"


def in_turn(one, unsaved, saved):
    """One tab's work is refused, and then another tab stores its own in the same place."""
    two = Tab(one.shared, one.bar.read().fragment)
    one.shared.full = True
    unsaved(one)
    one.shared.full = False
    saved(two)
    assert not one.wake().store.has_unsaved_work
    return two.wake()


def test_an_unsaved_program_that_another_tab_overwrites_can_be_brought_back():
    two = in_turn(
        one := Tab(),
        lambda tab: tab.program(MAZE).replace("one()\n"),
        lambda tab: tab.program(MAZE).replace("two()\n"),
    )
    assert (two.program(MAZE).code, "Both are kept" in one.notices.problem) == ("two()\n", True)
    two.program(MAZE).bring_back()
    assert two.program(MAZE).code == "one()\n"


def test_an_unsaved_win_keeps_its_grade_over_another_tabs():
    two = in_turn(playing(FORK), win, lambda tab: win(tab, "h"))
    assert Results(two.store).of_puzzle(MAZE, FORK) is Grade.FLAWLESS


def test_an_unsaved_set_that_another_tab_overwrites_is_kept_beside_it():
    def retitle(title):
        return lambda tab: tab.set_library.put(tab.set_library.all()[0]._replace(title=title))

    (one := Tab()).overview.keep(PuzzleSet("Week", (FORK, LOOP)))
    two = in_turn(one, retitle("One"), retitle("Two"))
    assert sorted(saved.title for saved in two.set_library.all()) == ["One", "Two"]


def test_an_unsaved_edit_outlasts_a_delete_in_another_tab():
    two = in_turn(
        Tab().name("Shared"),
        lambda tab: tab.name("Edited").workspace.open_blank(2, 2),
        lambda tab: tab.library_list.delete(tab.workspace.document.key),
    )
    assert two.names() == ["Edited"]
