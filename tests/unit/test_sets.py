"""Making sets, keeping them, and playing through them."""

import json
from dataclasses import replace

import pytest

from tests import naive, samples
from tests.unit.tabs import KEYS, MemoryStorage, Tab, frozen, restoring
from turnabout import PuzzleError
from turnabout.app import incoming
from turnabout.app.screen import Dialog, Panel
from turnabout.core.jobs import finish
from turnabout.core.sets import Member, PuzzleSet
from turnabout.core.text import load
from turnabout.kinds import LINKS, MAZE, PICTURE
from turnabout.maze import model
from turnabout.maze.generate.mazes import Recipe, generate
from turnabout.publish.printing import Paper
from turnabout.saved import backup

FORK, LOOP, TIE, PICTURED = map(
    samples.puzzle, (samples.FORK, samples.LOOP, samples.TIE, samples.LIST)
)
THREE = PuzzleSet("Week 1", (FORK, LOOP, TIE))
FORM = {"rows": "4", "cols": "4", "seed": "5", "level": "hard", "style": "signs", "rising": ""}


def visitor(puzzles=THREE, shared=None):
    return Tab(shared, LINKS.set_url(puzzles, ""))


def owner(puzzles=THREE):
    tab = Tab()
    tab.overview.keep(puzzles, authored=True)
    return tab.settle()


def solve(tab):
    tab.move_by_move().press(*(KEYS[state[2]] for state in naive.Naive(tab.puzzle).route()))
    assert tab.mode.game.won


def kept(tab):
    return [tab.set_library.opened(saved) for saved in tab.set_library.all()]


def names(tab):
    return [puzzle.name for puzzle in tab.overview.puzzles.puzzles]


def paste(tab, text):
    incoming.take(tab.app, [("", load(text))])
    return tab.settle()


# Playing


def test_a_set_is_played_in_order_and_ends_on_what_is_solved():
    tab = visitor()
    solve(tab)
    tab.features.play.next_puzzle()
    assert (tab.settle().puzzle, tab.workspace.playing) == (LOOP, True)
    tab.press("g").features.play.next_puzzle()
    solve(tab.settle())
    tab.features.play.next_puzzle()
    assert tab.workspace.screen.dialog is Dialog.SET
    assert [bool(entry.grade) for entry in tab.overview.entries] == [True, False, True]
    tab.overview.carry_on()
    assert (tab.puzzle, tab.saved(), kept(tab)) == (LOOP, {}, [])


def test_the_place_in_a_set_outlasts_back_a_reload_the_other_kind_and_the_tab():
    tab = visitor()
    tab.features.play.next_puzzle()
    second = Member(THREE, 1)
    assert tab.settle().reload().workspace.member == second
    assert (tab.go(-1).workspace.member, tab.go(1).workspace.member) == (Member(THREE, 0), second)
    for kind, member in ((PICTURE, None), (MAZE, second)):
        tab.workspace.set_kind(kind)
        assert tab.settle().workspace.member == member
    assert Tab(tab.shared).workspace.member == second


def test_a_player_who_returns_by_the_link_sees_how_far_they_got_but_not_on_a_reload():
    tab = visitor()
    assert tab.workspace.screen.dialog is None
    solve(tab)
    assert tab.reload().workspace.screen.dialog is None
    link = LINKS.set_url(THREE)
    for back in (visitor(shared=tab.shared), paste(Tab(tab.shared), link)):
        assert back.workspace.screen.dialog is Dialog.SET
        back.overview.carry_on()
        assert back.puzzle == LOOP


def test_a_damaged_link_is_not_covered_by_the_set_that_was_there():
    solve(tab := visitor())
    tab.follow_link(LINKS.set_url(THREE, "")[:-1])
    assert ("damaged" in tab.notices.problem, tab.workspace.screen.dialog) == (True, None)


def test_a_second_generated_set_does_not_end_the_first():
    tab = Tab()
    for count in "32":
        tab.generating.generate_many(FORM | {"count": count}, tab.filling.start)
    assert sorted(len(one.puzzles) for one in kept(tab.settle())) == [2, 3]


def test_a_sets_game_is_kept_and_reaches_each_puzzle_that_has_it():
    mixed = PuzzleSet("", (FORK, PICTURED, LOOP, PICTURED))
    setter = owner(mixed)
    setter.overview.set_game("encode")
    restored = Tab()
    finish(restoring(restored.library, load(finish(backup.write(setter.library)))))
    assert kept(setter.reload()) == kept(restored) == [mixed._replace(game="encode")]
    tab, modes = visitor(*kept(setter)), []
    for _ in mixed.puzzles:
        modes.append(tab.workspace.screen.mode)
        tab.features.play.next_puzzle()
        tab.settle().reload()
    assert modes == ["play", "encode", "play", "encode"]


def test_an_edit_or_a_lone_link_leaves_the_set():
    tab = visitor()
    assert paste(tab, LINKS.url(FORK, mode="play")).workspace.member is None
    tab.go(-1).workspace.set_mode("edit")
    assert tab.name("Mine").workspace.member is None
    assert (tab.names(), LINKS.read_all(tab.bar.read().fragment).title) == (["Mine"], "")


def test_a_gallery_puzzle_in_a_set_leads_to_the_sets_next():
    lesson = LINKS.read(MAZE.examples[0].link).puzzle
    tab = visitor(PuzzleSet("", (lesson, FORK)))
    tab.features.play.next_puzzle()
    assert tab.puzzle == FORK


def test_the_gallery_is_a_set_with_a_link():
    tab = Tab()
    tab.gallery.play_first()
    solve(tab.settle())
    tab.overview.show(tab.gallery.as_set)
    assert [bool(entry.grade) for entry in tab.overview.entries] == [True] + [False] * 38
    assert len(LINKS.read_all(tab.overview.fragment).puzzles) == 39


# Making


@pytest.mark.parametrize(
    ("rising", "levels"),
    [("", ["hard"] * 5), ("yes", ["easy", "easy", "medium", "hard", "expert"])],
)
def test_the_generator_fills_a_set_at_a_level_or_rising(rising, levels):
    tab = Tab()
    before = tab.puzzle
    tab.generating.generate_many(FORM | {"count": "5", "rising": rising}, tab.filling.start)
    tab.arranging.rename("Typed meanwhile")
    wanted = (finish(generate(Recipe(4, 4, 5 + at, level))) for at, level in enumerate(levels))
    assert kept(tab.settle()) == [PuzzleSet("Typed meanwhile", tuple(wanted))]
    assert (tab.puzzle, tab.saved()) == (before, {})


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"count": "101"}, "1 to 100"),
        ({"count": "0"}, "1 to 100"),
        ({"count": "3", "rows": "40"}, "30×30"),
        ({"count": "100", "rows": "20", "cols": "20"}, "under 100 kB"),
    ],
)
def test_a_refused_set_is_reported_beside_the_form_and_leaves_nothing(form, message):
    tab = Tab()
    tab.workspace.set_panel(Panel.NEW)
    tab.generating.generate_many(FORM | form, tab.filling.start)
    assert message in tab.settle().generating.refusal
    assert (kept(tab), tab.workspace.screen.dialog) == ([], None)


@pytest.mark.parametrize("ending", ["stop", "reload", "delete"])
def test_what_is_generated_so_far_is_kept_unless_it_is_deleted(ending):
    tab = Tab()
    tab.generating.generate_many(FORM | {"count": "9"}, tab.filling.start)
    while len(tab.overview.entries) < 2:
        tab.jobs.run(0)
    if ending == "delete":
        tab.library_list.sets.delete(tab.overview.own.key)
    else:
        (tab.filling.stop if ending == "stop" else tab.reload)()
    assert [len(one.puzzles) for one in kept(tab.settle())] == ([] if ending == "delete" else [2])


def test_judge_text_makes_one_set_of_its_good_mazes_however_often_it_is_asked():
    bad = "Bad\n1 1 Q 1 1\n0\n"
    tab = paste(Tab(), samples.FORK.replace("END\n", bad) + samples.LOOP)
    for _ in range(2):
        tab.overview.keep(tab.judging.as_set())
    assert kept(tab) == [PuzzleSet("", (FORK, LOOP))]


def test_a_new_set_is_stored_from_its_first_change():
    tab = Tab()
    tab.overview.show_own()
    assert kept(tab) == []
    tab.arranging.add(FORK)
    assert kept(tab.reload()) == [PuzzleSet("", (FORK,))]


def test_arranging_can_be_undone_step_by_step():
    tab, seen = owner(), []
    arranging = tab.arranging
    for change in (
        lambda: arranging.move(0, 1),
        lambda: arranging.remove(2),
        lambda: arranging.add(LOOP),
    ):
        seen.append(names(tab))
        change()
    assert names(tab) == ["Loop", "Fork", "Loop"]
    arranging.rename("Kept")
    while arranging.can_undo:
        arranging.undo()
        assert names(tab) == seen.pop()
    assert (seen, kept(tab)) == ([], [THREE._replace(title="Kept")])


@pytest.mark.parametrize("puzzles", [(FORK,) * 100, (model.blank(100, 100),) * 3])
def test_a_full_set_refuses_more_and_stays_as_it_is(puzzles):
    tab = owner(full := PuzzleSet("Full", puzzles))
    with pytest.raises(PuzzleError, match="A set"):
        tab.arranging.add(puzzles[0])
    assert kept(tab) == [full]


# Keeping


def test_a_set_follows_edits_and_keeps_the_last_when_the_puzzle_is_deleted():
    tab = owner()
    tab.arranging.edit(1)
    tab.name("Mended")
    tab.library_list.delete(tab.workspace.document.key)
    assert (tab.saved(), kept(tab.reload())[0].puzzles) == (
        {},
        (FORK, replace(LOOP, name="Mended"), TIE),
    )


def test_drawing_on_ones_own_set_as_it_is_played_updates_the_set_and_makes_no_second_copy():
    tab = owner()
    for name in ("Once", "Twice"):
        tab.overview.show_own(*tab.set_library.all())
        tab.overview.play(0)
        tab.workspace.set_mode("edit")
        pins = tab.name(name).puzzle.pins
        assert (kept(tab)[0].puzzles[0].name, tab.names()) == (name, [name])
        tab.workspace.edit(replace(tab.puzzle, pins=frozenset([FORK.signs.index(3)])))
    assert pins == tab.puzzle.pins


def test_a_game_of_ones_own_set_follows_its_arranging():
    tab = owner()
    tab.overview.play(0)
    game = tab.settle().mode
    tab.features.play.show_set()
    tab.arranging.rename("Week 2")
    tab.arranging.move(0, 1)
    moved = Member(PuzzleSet("Week 2", (LOOP, FORK, TIE)), 1)
    assert LINKS.read_with_set(tab.settle().bar.read().fragment)[1] == moved
    assert (tab.mode, tab.workspace.screen.dialog) == (game, Dialog.SET)
    tab.arranging.remove(1)
    assert (tab.workspace.member, tab.puzzle) == (None, FORK)


def test_its_setter_is_told_which_puzzles_cannot_be_solved():
    broken = PuzzleSet("", (FORK, model.blank(3, 3), PICTURE.blank(2, 2)))
    assert owner(broken).overview.warning == "Cannot be solved: puzzles 2 and 3."
    assert owner().overview.warning == ""


def test_the_generator_goes_on_behind_the_library_and_says_when_it_is_done():
    tab = Tab()
    tab.generating.generate_many(FORM | {"count": "3"}, lambda jobs: tab.filling.start(jobs, "Ann"))
    tab.features.saved.show()
    (row,) = tab.settle().library_list.sets.rows
    assert (len(row.saved.slots), "ready" in tab.notices.in_dialog) == (3, True)
    assert {puzzle.author for puzzle in kept(tab)[0].puzzles} == {"Ann"}


def test_only_someone_elses_unsolved_set_asks_before_its_key():
    pupil, teacher = visitor(), owner()
    pupil.features.play.show_set()
    for tab in (pupil, teacher):
        tab.features.sets.print()
        tab.printing.choose(Paper.KEY)
    has_key = [
        "Answer key" in tab.settle().features.publish.sheets_to_print()[0]
        for tab in (pupil, teacher)
    ]
    assert (has_key, pupil.printing.asking.paper) == ([0, 1], Paper.KEY)
    assert pupil.spoilers.secrets(THREE) == [FORK, LOOP, TIE]
    pupil.printing.agree()
    assert pupil.spoilers.secrets(THREE) == []
    assert "Answer key" in pupil.features.publish.sheets_to_print()[0]


def test_a_set_that_edits_have_made_too_large_says_so_and_is_still_there():
    vast = model.blank(100, 100)
    tab = owner(PuzzleSet("", (vast, vast, vast, FORK)))
    tab.arranging.edit(3)
    tab.editor.edits.resize(100, 100)
    tab.overview.show_own(tab.set_library.all()[0])
    with pytest.raises(PuzzleError, match="under 100 kB"):
        tab.overview.play(0)
    tab.arranging.remove(0)
    assert (tab.overview.obstacle, len(LINKS.read_all(tab.overview.fragment).puzzles)) == ("", 3)


def test_two_tabs_arrange_one_set_and_neither_undoes_or_removes_the_wrong_thing():
    one = owner()
    other = Tab(one.shared)
    other.overview.show(THREE)
    one.arranging.move(0, 1)
    other.arranging.remove(0)  # it has not synced, and still shows Fork there
    other.arranging.add(PICTURED)
    one.arranging.undo()
    assert names(one) == names(other) == ["Loop", "Fork", "Tie", ""]


def test_a_set_that_another_tab_deletes_can_be_saved_again():
    one = owner()
    other = Tab(one.shared)
    other.library_list.sets.delete(one.overview.own.key)
    assert "deleted in another tab" in one.wake().notices.in_dialog
    one.overview.keep(one.overview.puzzles)
    assert kept(other) == [THREE]


def test_a_deleted_set_can_be_put_back():
    tab = owner()
    key, listing = tab.overview.own.key, tab.library_list.sets
    listing.delete(key)
    assert (kept(tab), [row.deleted for row in listing.rows]) == ([], [True])
    listing.undelete(key)
    assert (kept(tab), [row.deleted for row in listing.rows]) == ([THREE], [False])


def test_a_backup_restores_sets_once_and_they_follow_their_puzzles_again():
    tab = owner()
    tab.arranging.edit(0)
    file, fresh = load(finish(backup.write(tab.name("Mended").library))), Tab()
    assert finish(restoring(fresh.library, file)) == "Restored 1 puzzle and 1 set."
    assert finish(restoring(fresh.library, file)) == "Nothing new to restore. 2 already here."
    assert kept(fresh) == kept(tab)
    fresh.library_list.rename(*fresh.saved(), "Again")
    assert kept(fresh)[0].puzzles[0].name == "Again"


def test_a_backups_set_needs_only_its_puzzles():
    sets = [{"saved": 5.0, "puzzles": [{"link": LINKS.fragment(FORK)}]}, {"title": "None"}]
    tab, file = Tab(), {"format": "turnabout-library", "version": 1, "puzzles": [], "sets": sets}
    assert "1 set. 1 damaged" in finish(restoring(tab.library, load(json.dumps(file))))
    assert kept(tab) == [PuzzleSet("", (FORK,))]


def test_a_set_that_cannot_be_read_is_left_alone_and_goes_into_backups():
    text = json.dumps(
        {"version": 1, "title": "T", "saved": 1, "puzzles": [{"link": "#3.new.play.x"}]}
    )
    tab = Tab(MemoryStorage({"turnabout:set:1": text}))
    assert (kept(tab), "could not be read" in tab.store.warning) == ([], True)
    assert json.loads(finish(backup.write(tab.library)))["unreadable"] == {"set:1": text}


def test_with_storage_full_a_set_still_has_its_link_and_a_backup():
    tab = Tab()
    tab.shared.full = True
    tab.overview.keep(THREE)
    assert (LINKS.read_all(tab.overview.fragment), tab.store.failing) == (THREE, True)
    assert len(json.loads(finish(backup.write(tab.library)))["sets"]) == 1
    assert "Saved" not in tab.notices.in_dialog


def test_frozen_sets_still_open_from_storage_a_backup_and_a_file(root):
    stored, restored, opened = Tab(frozen(root, "storage-1-sets.json")), Tab(), Tab()
    for tab, name in ((restored, "backup-1-sets.json"), (opened, "set-file-2.txt")):
        tab.features.saved.open_file(load((root / "tests/frozen" / name).read_text("utf-8")))
    fork = replace(FORK, author="Ада <Lee>", note="Mind the trap. 小心")
    wanted = PuzzleSet(
        "Week 1 & 2", (fork, LOOP, replace(PICTURED, name="भूलभुलैया", note="Four cells")), "encode"
    )
    assert [kept(tab.settle()) for tab in (stored, restored, opened)] == [[wanted]] * 3
    assert (stored.workspace.member, list(stored.saved().values())) == (Member(wanted, 1), [fork])
    assert stored.set_library.all()[0].slots[0].source in stored.saved()
