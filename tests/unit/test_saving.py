import json
from dataclasses import replace

import pytest

from tests import samples
from tests.unit.stores import MemoryStore, new_studio, settle
from turnabout.core.jobs import finish
from turnabout.core.text import load
from turnabout.studio import links
from turnabout.studio.desk import Desk


def name(studio, text):
    studio.history.edit(replace(studio.puzzle, name=text))
    studio.remember(studio.fragment())


def shelf(studio):
    return sorted(studio.library.open(item).name for item in studio.library.items())


def test_a_killed_tab_comes_back_and_goes_on_in_the_same_slot():
    store = MemoryStore()
    name(new_studio(store), "Mine")
    again = new_studio(store)
    assert again.puzzle.name == "Mine"
    name(again, "Mine still")
    assert shelf(again) == ["Mine still"]


def test_a_reload_wins_over_an_address_that_had_not_caught_up():
    store, tab = MemoryStore(), MemoryStore()
    studio = new_studio(store, private=tab)
    stale = studio.fragment()
    name(studio, "Latest")
    studio.remember(stale)
    assert new_studio(store, stale, tab).puzzle.name == "Latest"


def test_a_link_never_overwrites_your_own_work():
    store, theirs = MemoryStore(), links.fragment(samples.puzzle(samples.LOOP))
    studio = new_studio(store)
    name(studio, "Mine")
    studio.open_link(theirs)
    name(studio, "Theirs, edited")
    name(new_studio(store, theirs), "Theirs, in a new tab")
    assert shelf(studio) == ["Mine", "Theirs, edited", "Theirs, in a new tab"]


def test_two_tabs_on_one_puzzle_both_keep_their_work():
    store = MemoryStore()
    one = new_studio(store)
    name(one, "Shared")
    two = new_studio(store)
    name(two, "Two")
    name(one, "One")
    name(two, "Two again")
    assert shelf(one) == ["One", "Two again"]


def test_one_tab_is_never_mistaken_for_two():
    studio = new_studio()
    name(studio, "First")
    (item,) = studio.library.items()
    studio.open(samples.puzzle(samples.LOOP))
    studio.open(studio.library.open(item), slot=studio.library.slot(item))
    name(studio, "Second")
    for _ in range(3):
        studio.history.undo()
    name(studio, "Third")
    assert shelf(studio) == ["Third"]


def test_full_storage_warns_keeps_the_work_for_a_backup_and_recovers():
    store = MemoryStore()
    store.full = True
    studio = new_studio(store)
    name(studio, "Unsaved")
    assert "full or blocked" in studio.records.warning
    assert studio.fragment() in finish(studio.library.backup())
    store.full = False
    name(studio, "Saved")
    assert (studio.records.warning, shelf(new_studio(store))) == ("", ["Saved"])


@pytest.mark.parametrize(
    "junk",
    [
        "{",
        "[]",
        '{"version": 2}',
        '{"version": 1, "link": "#1.maze.edit.cut", "saved": 1, "slot": "", "address": ""}',
    ],
)
def test_unreadable_data_is_kept(junk):
    store = MemoryStore({"turnabout:place": junk, "turnabout:puzzle:old": junk})
    studio = new_studio(store)
    name(studio, "New")
    assert "could not be read" in studio.records.warning
    assert store["turnabout:puzzle:old"] == junk
    assert list(json.loads(finish(studio.library.backup()))["unreadable"].values()) == [junk, junk]


def test_restoring_adds_only_what_is_missing():
    old, new = new_studio(), new_studio()
    name(old, "Old")
    name(new, "New")
    backup = load(finish(old.library.backup()).encode("utf-16"))
    assert finish(new.library.restore(backup)) == "Restored 1 puzzle."
    assert finish(new.library.restore(backup)) == "Restored 0 puzzles. 1 already here."
    assert shelf(new) == ["New", "Old"]


def test_a_bad_text_brought_back_does_not_hide_the_next_finding():
    tab = MemoryStore()
    before = Desk(new_studio(private=tab))
    before.read(load("nonsense"))
    before.check(load("Loop\n  (2,1) (1,1)\n"))
    studio = new_studio(private=tab)
    desk = Desk(studio)
    settle(studio)
    desk.read(load(samples.LOOP))
    settle(studio)
    assert desk.chosen_finding == 0


def test_frozen_storage_of_version_1_still_opens(root):
    studio = new_studio(
        MemoryStore(json.loads((root / "tests/frozen/storage-1.json").read_text("utf-8")))
    )
    assert (shelf(studio), studio.records.warning) == (["Fork", "Tee"], "")
    assert (studio.puzzle.name, studio.mode, studio.activity.game.counter()) == (
        "Fork",
        "play",
        "2 moves",
    )
    assert studio.records.read("settings", theme=str)["theme"] == "dark"
    studio.set_kind("picture")
    assert settle(studio).activity.game.counter() == "1 cell painted"
    studio.set_mode("encode")
    assert settle(studio).activity.game.typed == "2 1\nT,"


def test_a_tabs_frozen_storage_of_version_1_still_opens(root):
    tab = MemoryStore(json.loads((root / "tests/frozen/tab-storage-1.json").read_text("utf-8")))
    studio = new_studio(private=tab)
    desk = Desk(studio)
    assert settle(studio).puzzle.name == "Fork"
    assert (desk.source.text, desk.verdict) == (samples.LOOP, "Wrong answer: 1 of 1 wrong.")


def test_a_frozen_backup_of_version_1_still_opens(root):
    studio = new_studio()
    finish(studio.library.restore(load((root / "tests/frozen/backup-1.json").read_bytes())))
    assert {studio.library.open(item) for item in studio.library.items()} == {
        samples.puzzle(samples.FORK),
        replace(samples.puzzle(samples.LIST), name="Tee"),
    }
