"""A result is shown only with the inputs that it came from: judge text, and the generator's card."""

from dataclasses import replace

import pytest

from tests import samples
from tests.samples import DESCRIPTION, LIST, LOOP, LOOP_ANSWER, TIE
from tests.unit.tabs import Tab
from turnabout import PuzzleError
from turnabout.app import incoming
from turnabout.app.screen import Panel
from turnabout.core.jobs import finish
from turnabout.core.text import load
from turnabout.kinds import KINDS, LINKS, PICTURE
from turnabout.maze.generate.mazes import Recipe, generate

WRONG = DESCRIPTION.replace("RT", "LT")
FORM = {"rows": "4", "cols": "4", "seed": "7", "level": "easy", "style": "signs", "fill": ""}


def drop(tab, files, **where):
    incoming.take(tab.app, [(name, load(text)) for name, text in files.items()], **where)
    return tab.settle()


def paste(tab, text):
    return drop(tab, {"": text})


def check(tab, output):
    tab.judging.type_output(output)
    return tab.settle().judging.checked


def test_an_old_output_moves_neither_a_pasted_picture_nor_an_exported_drawing():
    tab = paste(Tab(), LIST)
    check(tab, WRONG)
    assert paste(tab, "2\n7 7\n7 8\n").controller.puzzle == samples.puzzle("2\n7 7\n7 8\n")
    drawn = tab.name("Mine").workspace.document
    tab.judging.export()
    assert (tab.settle().workspace.document, tab.controller.puzzle.name) == (drawn, "Mine")
    assert not tab.judging.board_differs


def test_a_finding_lies_over_an_exported_document_and_leaves_it_on_the_board():
    tab = Tab(address=LINKS.fragment(replace(PICTURE.blank(4, 4), name="Mine")))
    tab.stroke((1, 1))
    tab.judging.export()
    assert check(tab.settle(), "2 2\n.\n").findings[0].wrong
    assert (tab.judging.chosen_finding, tab.workspace.document.puzzle.name) == (0, "Mine")


def test_a_corrected_output_is_accepted_beside_the_right_picture():
    tab = paste(Tab(), LIST)
    check(tab, WRONG)
    assert tab.controller.puzzle != samples.puzzle(LIST)
    assert check(tab, DESCRIPTION).verdict.startswith("Accepted")
    assert tab.controller.puzzle == samples.puzzle(LIST)


def test_an_empty_output_file_is_a_wrong_answer():
    tab = paste(Tab(), LOOP)
    assert check(tab, LOOP_ANSWER).verdict.startswith("Accepted")
    assert drop(tab, {"a.out": ""}).judging.checked.verdict.startswith("Wrong answer")


def test_an_output_is_older_only_than_an_input_that_differs_from_its_own():
    tab = drop(Tab(), {"1.out": LOOP_ANSWER})
    assert not paste(tab, LOOP).judging.output_is_older
    assert paste(tab, TIE).judging.output_is_older
    tab.judging.bring_back_input()
    assert not tab.settle().judging.output_is_older


def test_an_empty_input_file_is_called_empty():
    assert "empty" in drop(paste(Tab(), LOOP), {"1.in": ""}).judging.solved.summary


def test_a_bad_text_brought_back_does_not_hide_the_next_finding():
    tab = paste(Tab(), "nonsense")
    check(tab, "Loop\n  (2,1) (1,1)\n")
    paste(tab.reload(), LOOP).judging.check()
    assert tab.settle().judging.chosen_finding == 0


def test_every_input_that_is_replaced_can_be_brought_back_even_after_a_reload():
    tab = paste(paste(Tab(), "my notes\n" + LOOP), TIE + "more notes")
    tab.judging.export()
    exported, brought = tab.settle().reload().judging.input.typed, []
    for _ in range(3):
        tab.judging.bring_back_input()
        brought.append(tab.settle().judging.input.typed)
    assert brought == [TIE + "more notes", "my notes\n" + LOOP, exported]


@pytest.mark.parametrize(
    ("given", "name", "output", "where"),
    [
        (LIST, "1.out", DESCRIPTION, {}),
        (LIST, "OUTPUT.TXT", DESCRIPTION, {}),
        (LIST, "mine.txt", DESCRIPTION, {"as_output": True}),
        (LOOP, "mine.txt", LOOP_ANSWER, {}),
    ],
)
def test_an_output_dropped_outside_its_box_is_checked(given, name, output, where):
    judging = drop(paste(Tab(), given), {name: output}, **where).judging
    assert (judging.input.typed, judging.checked.verdict[:8]) == (given, "Accepted")


@pytest.mark.parametrize("order", [1, -1])
def test_an_input_and_an_output_are_dropped_together(order):
    tab = drop(Tab(), dict([("1.in", LIST), ("1.out", WRONG)][::order]))
    assert (tab.puzzle, tab.judging.chosen_finding) == (samples.puzzle(LIST), 0)


def test_two_files_that_cannot_be_told_apart_are_named():
    with pytest.raises(PuzzleError, match=r'"a\.txt" and "b\.txt" cannot both'):
        drop(Tab(), {"a.txt": LIST, "b.txt": DESCRIPTION})


def test_a_long_read_does_not_take_the_board_from_under_an_edit():
    tab = Tab()
    tab.judging.open(load(LOOP))
    assert tab.name("Mine").puzzle.name == "Mine"


def with_new_panel(address=""):
    tab = Tab(address=address)
    tab.workspace.set_panel(Panel.NEW)
    return tab


def test_a_refusal_changes_nothing_and_goes_with_its_kind():
    tab = with_new_panel(LINKS.fragment(samples.puzzle(TIE), "play"))
    screen = tab.workspace.screen
    tab.generating.generate(FORM | {"rows": "40", "cols": "40"})
    assert ("3×3 to 30×30" in tab.settle().generating.refusal, tab.workspace.screen) == (
        True,
        screen,
    )
    tab.workspace.set_kind(KINDS["picture"])
    assert tab.generating.refusal == ""


def test_each_kind_reads_only_its_own_fields():
    tab = with_new_panel()
    tab.generating.generate(FORM)
    assert (tab.settle().generating.refusal, tab.saved()) == ("", {})
    tab.workspace.set_kind(KINDS["picture"])
    tab.generating.generate(FORM)
    assert tab.settle().generating.refusal == "Fill, per cent must be a whole number."


def test_generating_leaves_the_open_document_as_it_was():
    tab = with_new_panel().name("Mine")
    saved = tab.saved()
    tab.generating.generate(FORM)
    assert tab.settle().puzzle not in saved.values()
    assert tab.reload().saved() == saved
    assert tab.go(-1).puzzle in saved.values()


def test_the_seed_on_the_card_gives_the_maze_on_the_board():
    tab = with_new_panel()
    tab.generating.generate(FORM)
    tab.settle().generating.generate(FORM | {"rows": "40", "seed": "99"})
    assert tab.settle().generating.made.request.seed == 7
    tab.features.play.next_puzzle()
    assert tab.settle().generating.made.request.seed == 8
    assert tab.puzzle == finish(generate(Recipe(4, 4, 8, "easy")))
    assert tab.name("Edited").generating.made is None


def test_a_stopped_run_claims_no_seed():
    tab = with_new_panel()
    tab.generating.generate(FORM | {"level": "expert", "style": "no-left-turn"})
    while not tab.workspace.screen.proposal:
        tab.jobs.run(0)
    best = tab.controller.puzzle
    tab.generating.stop()
    assert (tab.puzzle, tab.generating.made.stopped) == (best, True)
