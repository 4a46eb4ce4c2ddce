"""Storage, backups, and what earlier releases stored."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

import turnabout
from tests import samples
from tests.unit.tabs import MemoryStorage, Tab, frozen, restoring
from turnabout import PuzzleError
from turnabout.app.storage.store import parse
from turnabout.core.decoding import decode
from turnabout.core.jobs import finish
from turnabout.core.puzzle import one_line
from turnabout.core.text import load
from turnabout.kinds import KINDS, LINKS
from turnabout.saved import backup


def test_a_killed_tab_comes_back_and_goes_on_in_the_same_document():
    again = Tab(Tab().name("Mine").shared)
    assert again.puzzle.name == "Mine"
    assert again.name("Mine still").names() == ["Mine still"]


@pytest.mark.parametrize("full", [False, True])
def test_a_reload_wins_over_an_address_that_had_not_caught_up(full):
    tab = Tab().name("Stale")
    tab.bar.throttled, tab.shared.full = True, full
    tab.name("Later").name("Latest")
    assert LINKS.read(tab.bar.read().fragment).puzzle.name != "Latest"
    assert tab.reload().puzzle.name == "Latest"


def test_full_storage_warns_keeps_the_work_for_a_backup_and_recovers():
    storage = MemoryStorage()
    storage.full = True
    tab = Tab(storage).name("Unsaved")
    assert "full or blocked" in tab.store.warning
    assert LINKS.fragment(tab.puzzle) in finish(backup.write(tab.library))
    storage.full = False
    assert (tab.name("Saved").store.warning, Tab(storage).names()) == ("", ["Saved"])


def test_work_that_could_not_be_stored_does_not_overwrite_another_tabs():
    one = Tab().name("Shared")
    two = Tab(one.shared)
    one.shared.full = True
    one.name("One")
    one.shared.full = False
    two.name("Two")
    assert one.wake().names() == two.names() == ["One", "Two"]


@pytest.mark.parametrize(
    "junk",
    [
        "{",
        "[]",
        "[" * 10_000,
        '{"version": 2}',
        '{"version": 1, "link": "#1.maze.edit.cut", "saved": 1, "slot": "", "address": ""}',
    ],
    ids=lambda junk: junk[:20],
)
def test_unreadable_data_is_kept(junk):
    tab = Tab(MemoryStorage({"turnabout:place": junk, "turnabout:puzzle:old": junk})).name("New")
    assert "could not be read" in tab.store.warning
    assert tab.shared["turnabout:puzzle:old"] == junk
    assert list(json.loads(finish(backup.write(tab.library)))["unreadable"].values()) == [junk] * 2


def test_restoring_adds_only_what_is_missing():
    old, new = Tab().name("Old"), Tab().name("New")
    file = decode(finish(backup.write(old.library)).encode("utf-16"))
    assert finish(restoring(new.library, file)) == "Restored 1 puzzle."
    assert finish(restoring(new.library, file)) == "Nothing new to restore. 1 already here."
    assert new.names() == ["New", "Old"]


def test_a_version_written_with_a_point_is_the_same_version():
    assert [bool(parse(f'{{"version": {it}}}', {})) for it in ("1.0", "1.5")] == [True, False]


def test_deep_nesting_is_refused_but_brackets_in_strings_are_not():
    with pytest.raises(PuzzleError, match="not a Turnabout backup"):
        finish(restoring(Tab().library, load("[" * 10_000)))
    assert not parse('{"version": 1, "a": ' + "[" * 50 + "]" * 50 + "}", {})
    assert parse(json.dumps({"version": 1, "a": '\\"[{' * 50, "b": [{}] * 50}), {})


@given(st.sampled_from(list(KINDS)), st.text(" \t\n\x1b\x85\xa0\u200b\u2028\ud800a迷", max_size=9))
def test_whatever_can_be_written_opens(kind, name):
    puzzle = replace(kind.blank(2, 2), name=name)
    opened = LINKS.read(LINKS.fragment(puzzle)).puzzle
    assert (
        opened == replace(puzzle, name=one_line(name)) == LINKS.read(LINKS.fragment(opened)).puzzle
    )


def test_a_control_character_stays_in_the_judges_output_but_not_in_a_link():
    text = samples.LOOP.replace("Loop", "A\x1bB")
    assert turnabout.solve(text).startswith("A\x1bB\n")
    assert turnabout.text(*turnabout.link(text)).startswith("A B\n")


def test_frozen_entries_with_a_control_character_open(root):
    tab = Tab(frozen(root, "storage-1-control-character.json"))
    assert (tab.puzzle.name, tab.store.warning) == ("A B", "")
    assert tab.name("Mended").names() == ["Mended"]
    file = decode((root / "tests/frozen/backup-1-control-character.json").read_bytes())
    assert finish(restoring(tab.library, file)) == "Restored 1 puzzle."
    assert tab.names() == ["A B", "Mended"]


def test_frozen_storage_of_version_1_still_opens(root):
    tab = Tab(frozen(root, "storage-1.json"))
    assert (tab.names(), tab.store.warning, tab.settings.theme) == (["Fork", "Tee"], "", "dark")
    assert (tab.workspace.document.puzzle.name, tab.workspace.screen.mode) == ("Fork", "play")
    assert tab.mode.game.counter() == "2 moves"
    tab.workspace.set_kind(KINDS["picture"])
    assert tab.settle().mode.game.counter() == "1 of 4 cells · queue: 1"
    tab.workspace.set_mode("encode")
    assert tab.settle().mode.game.typed == "2 1\nT,"


def test_frozen_progress_goes_on_from_a_key_with_the_name_to_one_without(root):
    tab = Tab(frozen(root, "storage-1.json"))
    assert tab.press("Backspace").reload().mode.game.counter() == "1 move"
    assert tab.name("Another").mode.game.counter() == "1 move"


def test_frozen_unfinished_text_is_brought_back(root):
    tab = Tab(private=frozen(root, "tab-storage-1-unfinished.json"))
    tab.workspace.set_kind(KINDS["picture"])
    description = "description"
    tab.editor.notations.bring_back(description)
    assert tab.settle().editor.notations.text(description) == "2 2\nRT,"


def test_a_tabs_frozen_storage_of_version_1_still_opens(root):
    tab = Tab(private=frozen(root, "tab-storage-1.json"))
    assert tab.judging.input.typed == samples.LOOP
    assert tab.settle().judging.checked.verdict == "Wrong answer: 1 of 1 wrong."
    assert tab.puzzle.name == "Fork"


def test_frozen_storage_with_the_optional_fields_still_opens(root):
    tab = Tab(
        frozen(root, "storage-1-optional.json"), private=frozen(root, "tab-storage-1-optional.json")
    )
    tab.features.saved.show()
    rows = tab.settle().library_list.rows
    assert sorted((row.puzzle.name, row.in_conflict) for row in rows) == [
        ("One", True),
        ("Two", True),
    ]
    assert (tab.workspace.screen.panel.value, tab.judging.input.typed) == ("judge", samples.TIE)
    tab.judging.bring_back_input()
    assert tab.judging.input.typed == samples.LOOP
    tab.follow_link(LINKS.fragment(samples.puzzle(samples.FORK), "play"))
    assert tab.press("u").mode.game.counter() == "2 moves"


def test_frozen_settings_open_and_are_written_back_the_same(root):
    storage = frozen(root, "storage-1-settings.json")
    before = json.loads(storage.get("turnabout:settings"))
    settings = Tab(storage).settings
    assert (settings.theme, settings.assisted, settings.warned_of_expiry) == ("dark", True, True)
    settings.set_theme("dark")
    assert json.loads(storage.get("turnabout:settings")) == before


def test_a_frozen_backup_of_version_1_still_opens(root):
    tab = Tab()
    finish(restoring(tab.library, decode((root / "tests/frozen/backup-1.json").read_bytes())))
    assert set(tab.saved().values()) == {
        samples.puzzle(samples.FORK),
        replace(samples.puzzle(samples.LIST), name="Tee"),
    }
