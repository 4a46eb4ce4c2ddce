"""Unused input is reported: a reader's warnings, and every link of several."""

import warnings

import pytest

import turnabout
from tests import samples
from tests.samples import DESCRIPTION, FORK, LIST, LOOP, LOOP_ANSWER
from tests.unit.tabs import Tab
from turnabout import PuzzleError
from turnabout.app import incoming
from turnabout.core.text import load

(ONE,), (TWO,), (PICTURE,) = map(turnabout.link, (LOOP, FORK, LIST))
JOINTS = ["{}\n{}", "{} and {}.", "{},{}", "{}{}", "[one]({})/[two]({})", '["{}","{}"]']


@pytest.mark.parametrize(
    ("function", "given", "expected", "warning"),
    [
        (turnabout.convert, f"{LIST}\n1\n7 7\n", DESCRIPTION, "A second picture"),
        (turnabout.solve, LOOP + FORK, LOOP_ANSWER, "come after END"),
        (turnabout.solve, LOOP.removesuffix("0\nEND\n"), LOOP_ANSWER, "no closing 0"),
        (turnabout.solve, f"Café\n{LOOP}".encode("cp1252"), LOOP_ANSWER, "Windows-1252"),
        (turnabout.link, LOOP + FORK, [ONE], "come after END"),
    ],
)
def test_the_readers_warnings_point_at_the_callers_line(function, given, expected, warning):
    with pytest.warns(UserWarning, match=warning) as caught:
        assert function(given) == expected
    assert [one.filename for one in caught] == [__file__]


def test_a_clean_text_gives_no_warning():
    with warnings.catch_warnings(action="error"):
        assert turnabout.solve(turnabout.text(ONE).encode()) == LOOP_ANSWER


@pytest.mark.slow
@pytest.mark.parametrize("joint", JOINTS)
def test_text_gives_the_puzzle_of_every_link(shell, joint):
    both = LOOP.removesuffix("END\n") + turnabout.text(TWO)
    assert turnabout.text(joint.format(ONE, TWO)) == both
    assert shell("text", given=joint.format(ONE, TWO)) == (0, both, "")
    for damaged in ((ONE[:-12] + ONE[-8:], TWO), (ONE, TWO[:-3])):
        with pytest.raises(PuzzleError, match="damaged"):
            turnabout.text(joint.format(*damaged))


def test_an_address_that_is_its_own_label_is_one_link():
    assert turnabout.text(f"[{ONE[:-9]}…]({ONE})") == turnabout.text(f"{ONE}<{ONE}>") == LOOP


def paste(text):
    incoming.take((tab := Tab()).app, [("", load(text))])
    return tab.settle()


@pytest.mark.parametrize("joint", JOINTS)
def test_pasted_links_open_as_a_set_that_outlasts_a_reload(joint):
    tab = paste(joint.format(ONE, PICTURE))
    assert tab.notices.problem + tab.notices.toast.text == "These 2 links were opened as one set."
    assert tab.reload().workspace.member.of.puzzles == tuple(map(samples.puzzle, (LOOP, LIST)))


def test_links_in_the_judges_input_do_the_same():
    (tab := Tab()).judging.open(load(f"{ONE}\n{TWO}\n"))
    assert (len(tab.workspace.member.of.puzzles), tab.judging.solved.summary[:7]) == (2, "These 2")


def test_a_damaged_link_beside_a_whole_one_is_reported():
    tab = paste(f"{ONE[:-3]}\n{TWO}\n{TWO}")
    assert (tab.puzzle.name, tab.workspace.member) == ("Fork", None)
    assert tab.notices.problem.startswith("1 other link could not be opened. This link is cut")


def test_too_many_links_are_refused():
    with pytest.raises(PuzzleError, match="Up to 100 links"):
        paste(f"{ONE}\n" * 101)
