"""An output is judged only against the input that it was given for."""

import pytest

from tests.samples import DESCRIPTION, FORK, LIST, LOOP, LOOP_ANSWER
from tests.unit.tabs import Tab
from turnabout.app import incoming
from turnabout.core.text import load


def paste(tab, text, **where):
    incoming.take(tab.app, [("", load(text))], **where)
    return tab.settle()


def verdict(tab):
    judging = tab.judging  # It starts to read when it is first asked for.
    tab.settle()
    checked = judging.checked
    return checked and checked.verdict.partition(":")[0]


def accepted():
    tab = paste(paste(Tab(), LOOP), LOOP_ANSWER)
    assert verdict(tab) == "Accepted"
    return tab


@pytest.mark.parametrize(
    "change",
    [
        lambda tab: paste(tab, FORK),
        lambda tab: paste(tab, LIST),
        lambda tab: tab.judging.type_input(LOOP.replace("N 2 2", "N 1 2")),
        lambda tab: tab.name("Other").judging.export(),
        lambda tab: paste(paste(tab, "nonsense"), FORK),
    ],
)
def test_a_verdict_goes_with_its_input_and_a_reload_does_not_bring_it_back(change):
    change(tab := accepted())
    assert (verdict(tab), tab.judging.output_is_older) == (None, True)
    assert (verdict(tab.reload()), tab.judging.output_is_older) == (None, True)
    tab.judging.reword()
    assert (verdict(tab), tab.workspace.screen.proposal) == (None, None)
    tab.judging.check()
    assert verdict(tab) == verdict(tab.reload()) == "Wrong answer"


def test_an_earlier_output_is_judged_when_its_own_input_is_back():
    tab = paste(accepted(), LIST)
    tab.judging.open(output=load(DESCRIPTION))
    assert verdict(tab) == "Accepted"
    tab.reload().judging.bring_back_output()
    assert verdict(tab) is None
    tab.judging.bring_back_input()
    assert verdict(tab) == "Accepted"


def test_an_output_waits_for_an_input_that_can_be_read():
    tab = paste(paste(Tab(), LOOP_ANSWER), "nonsense")
    assert verdict(paste(tab, LOOP)) == "Accepted"


def test_an_input_that_is_replaced_before_it_is_solved_takes_its_output_with_it():
    (tab := Tab()).judging.open(load(LOOP), load(LOOP_ANSWER))
    assert verdict(paste(tab, FORK)) is None


@pytest.mark.parametrize(
    ("given", "pasted", "expected"),
    [
        (LIST, DESCRIPTION, "Accepted"),
        (DESCRIPTION, LIST, "Accepted"),
        (LIST, DESCRIPTION.replace(".", ","), "Wrong answer"),
        (DESCRIPTION, LIST.replace("4", "5"), "Wrong answer"),
        (LOOP, "Loop\nSegmentation fault\n", "Wrong answer"),
    ],
)
def test_with_the_check_open_a_pasted_answer_is_the_output(given, pasted, expected):
    tab = paste(paste(Tab(), given), pasted, is_checking=True)
    assert (tab.judging.input.typed, verdict(tab)) == (given, expected)


@pytest.mark.parametrize(
    ("given", "pasted"), [(LIST, "1\n7 7\n"), (LIST, LOOP), (LOOP, FORK), (LOOP, DESCRIPTION)]
)
def test_with_the_check_open_a_paste_that_cannot_be_the_answer_is_the_next_input(given, pasted):
    tab = paste(paste(Tab(), given), pasted, is_checking=True)
    assert (tab.judging.input.typed, tab.judging.output.typed) == (pasted, "")
