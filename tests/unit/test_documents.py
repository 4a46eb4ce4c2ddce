"""Documents and previews, across Undo, Back, links, the library and a second tab."""

import pytest

from tests import samples
from tests.unit.tabs import MemoryStorage, Tab
from turnabout.kinds import KINDS, LINKS

LOOP = LINKS.fragment(samples.puzzle(samples.LOOP))
FORK_TO_PLAY = LINKS.fragment(samples.puzzle(samples.FORK), "play")


def key(tab):
    return tab.workspace.document.key


def labelled(tab):
    tab.features.saved.show()
    return sorted(row.puzzle.name for row in tab.settle().library_list.rows if row.in_conflict)


@pytest.mark.parametrize(
    "leave", [lambda tab: tab.workspace.open_blank(5, 5), lambda tab: tab.follow_link(LOOP)]
)
def test_undo_never_leaves_its_document(leave):
    tab = Tab().name("First")
    leave(tab)
    start = tab.settle().puzzle
    tab.name("Second")
    for _ in range(5):
        tab.undo()
    assert tab.settle().puzzle == start
    assert tab.go(-1).puzzle.name == "First"
    tab.go(1).redo()
    assert tab.names() == ["First", "Second"]


def test_a_link_never_overwrites_your_own_work():
    tab = Tab().name("Mine").follow_link(LOOP).name("Theirs, edited")
    Tab(tab.shared, LOOP).name("Theirs, in a new tab")
    assert tab.names() == ["Mine", "Theirs, edited", "Theirs, in a new tab"]


@pytest.mark.parametrize(
    "come_back",
    [
        lambda tab, link: tab.go(-1),
        lambda tab, link: tab.reload().go(-1),
        lambda tab, link: tab.follow_link(link),
        lambda tab, link: Tab(tab.shared, link),
        lambda tab, link: tab.workspace.close_preview() or tab,
    ],
    ids=["Back", "Back after a reload", "its link", "a bookmark", "closing the preview"],
)
def test_coming_back_to_your_own_puzzle_continues_it(come_back):
    tab = Tab().name("Mine")
    link = tab.bar.read().fragment
    assert come_back(tab.follow_link(LOOP), link).name("Edited").names() == ["Edited"]


def test_back_leads_to_a_document_as_it_is_now():
    tab = Tab().name("Old")
    mine = key(tab)
    tab.follow_link(LOOP).library_list.open(mine)
    assert tab.settle().name("New").go(-2).puzzle.name == "New"


def test_closing_a_preview_gives_no_answer_away():
    tab = Tab(address=FORK_TO_PLAY).follow_link(LOOP)
    tab.workspace.close_preview()
    assert (tab.puzzle.name, tab.workspace.screen.mode, tab.saved()) == ("Fork", "play", {})


def test_an_idle_tab_follows_and_saves_nothing():
    one = Tab().name("Old")
    idle = Tab(one.shared)
    one.name("New").follow_link(LOOP).name("Another")
    before = dict(one.shared)
    assert idle.wake().puzzle.name == "New"
    assert (one.shared, Tab(one.shared).puzzle.name) == (before, "Another")


@pytest.mark.parametrize("own_edits", [1, 30])
@pytest.mark.parametrize("loads", [7, 8, 9, 40])
def test_an_idle_tab_follows_however_often_the_other_is_reloaded(loads, own_edits):
    idle = Tab()
    for edit in range(own_edits):
        idle.name(f"Old {edit}")
    busy = Tab(idle.shared)
    for load in range(loads):
        busy.reload().name(f"Load {load}")
    assert (idle.wake().names(), idle.notices.problem) == ([busy.puzzle.name], "")
    assert idle.name("Mine again").names() == ["Mine again"]


@pytest.mark.parametrize("loads", [1, 7, 8])
def test_writes_that_cross_keep_both_when_many_tabs_have_edited(loads):
    one = Tab()
    for load in range(20):
        one.reload().name(f"Load {load}")
    two = Tab(MemoryStorage(one.shared))
    one.reload().name("One")
    for load in range(loads):
        two.reload().name(f"Two {load}")
    one.shared.update(two.shared)
    assert labelled(one.wake()) == ["One", two.puzzle.name]


def test_tabs_that_take_turns_share_one_document():
    one = Tab().name("Shared")
    two, three = Tab(one.shared), Tab(one.shared)
    two.name("Two")
    three.wake().name("Three")
    assert one.wake().name("One").names() == ["One"]
    one.undo()
    assert (two.wake().puzzle.name, two.notices.problem) == ("Three", "")


def test_an_edit_to_a_version_that_is_out_of_date_keeps_both_and_labels_them():
    one = Tab().name("Shared")
    two = Tab(one.shared).name("Two")
    one.name("One")
    assert "both versions" in one.notices.problem
    assert two.wake().name("Two again").names() == labelled(two) == ["One", "Two again"]
    two.library_list.delete(key(one))
    assert labelled(two) == []


def test_two_writes_that_cross_keep_both():
    """Each tab has its own copy of the storage for a moment, and the later write wins."""
    one = Tab().name("Shared")
    two = Tab(MemoryStorage(one.shared))
    one.name("One")
    one.shared.update(two.name("Two").name("Two again").shared)
    assert one.wake().puzzle.name == "One"
    assert labelled(one) == ["One", "Two again"]


def test_a_deleted_puzzle_leaves_the_board_and_no_edit_brings_it_back():
    tab = Tab().name("Older")
    tab.workspace.open_blank(3, 3)
    tab.name("Doomed").features.saved.show()
    tab.library_list.delete(key(tab))
    assert tab.settle().puzzle.name == "Older"
    assert tab.name("Edited").names() == ["Edited"]


def test_undoing_a_delete_brings_back_the_document_with_its_history():
    tab = Tab().name("One").name("Two")
    mine = key(tab)
    tab.library_list.delete(mine)
    assert (tab.puzzle.name, tab.saved()) == ("", {})
    tab.library_list.undelete(mine)
    tab.undo()
    assert (key(tab), tab.names()) == (mine, ["One"])


@pytest.mark.parametrize("synced", [True, False])
def test_a_delete_in_another_tab_is_never_silently_undone(synced):
    one = Tab().name("Shared")
    Tab(one.shared).library_list.delete(key(one))
    if synced:
        assert (one.wake().puzzle.name, one.saved()) == ("Shared", {})
    assert one.name("Edited").names() == ["Edited"]
    assert "deleted" in one.notices.problem


def test_the_other_kind_does_not_hold_on_to_a_deleted_document():
    tab = Tab().name("Doomed")
    doomed = key(tab)
    tab.workspace.set_kind(KINDS["picture"])
    tab.library_list.delete(doomed)
    tab.workspace.set_kind(KINDS["maze"])
    assert (tab.puzzle.name, tab.workspace.document) == ("", None)


@pytest.mark.parametrize("synced", [True, False])
def test_a_move_in_a_second_tab_never_overwrites_progress(synced):
    one = Tab(address=FORK_TO_PLAY).move_by_move()
    two = Tab(one.shared, FORK_TO_PLAY)
    one.press("ArrowUp", "ArrowUp", "ArrowRight")
    (two.wake() if synced else two).press("ArrowUp")
    assert two.mode.game.counter() == one.reload().mode.game.counter() == "3 moves"


def test_a_restart_can_be_taken_back_after_moves_another_game_and_a_reload():
    tab = Tab(address=FORK_TO_PLAY).move_by_move()
    tab.press("ArrowUp", "ArrowUp", "ArrowRight", "r", "ArrowUp", "r")
    for mode in ("foot", "play"):
        tab.workspace.set_mode(mode)
    tab.settle().reload().press("ArrowUp", "ArrowRight")
    assert [tab.press("u").walked for _ in range(3)] == ["N", "NNE", "NE"]


def test_encode_takes_no_typing_after_giving_up_and_keeps_the_attempt():
    tab = Tab(address=LINKS.fragment(samples.puzzle(samples.LIST), "encode"))
    tab.mode.write("2 1\nT,")
    tab.press("g").mode.write("lost")
    assert (tab.mode.can_write, tab.mode.game.typed + "\n") == (False, samples.DESCRIPTION)
    assert tab.press("u").mode.game.typed == "2 1\nT,"


def test_renaming_a_puzzle_keeps_its_game():
    tab = Tab(address=FORK_TO_PLAY).move_by_move()
    tab.press("ArrowUp", "ArrowUp").workspace.keep()
    tab.name("Another").workspace.play()
    assert tab.settle().mode.game.counter() == "2 moves"
