"""A kind that the source has never heard of."""

import pytest

from tests import samples
from tests.third_kind import LAMPS
from tests.unit.tabs import Tab
from turnabout import PuzzleError
from turnabout.core.kind import Kinds
from turnabout.core.styles import colour
from turnabout.kinds import KINDS, LINKS
from turnabout.studio.export import figures

THREE = KINDS.plus(LAMPS)


@pytest.mark.parametrize("kinds", [THREE, Kinds().plus(LAMPS)], ids=["beside ours", "alone"])
def test_it_is_drawn_saved_shared_and_played(kinds):
    setter = Tab(kinds=kinds)
    setter.workspace.set_kind(LAMPS)
    setter.stroke((1, 1))
    drawn = setter.stroke((2, 3))
    assert (drawn.lit, setter.editor.analysis.verdict.summary) == ({(0, 0), (1, 2)}, "2 lit.")
    assert colour("goal", False) in figures.svg(figures.figure(kinds, drawn))

    again = Tab(setter.shared, kinds=kinds)
    assert list(again.saved().values()) == [again.workspace.document.puzzle] == [drawn]

    again.sharing.show()
    again.sharing.choose(to_play=True)
    friend = Tab(address=again.sharing.url(""), kinds=kinds)
    friend.stroke((1, 1))
    assert friend.reload().mode.game.counter() == "1 to go"
    friend.stroke((2, 3))
    assert (friend.mode.game.won, friend.saved()) == (True, {})


def test_it_is_offered_only_what_it_has():
    tab = Tab(address=LINKS.fragment(samples.puzzle(samples.LOOP), "watch"), kinds=THREE)
    tab.workspace.set_kind(LAMPS)
    assert (tab.workspace.screen.mode, tab.generating.generator) == ("edit", None)
    with pytest.raises(PuzzleError, match="newer Turnabout"):
        tab.links.read(tab.links.fragment(tab.puzzle, "watch"))


def test_a_release_without_it_keeps_its_entries():
    tab = Tab(kinds=THREE)
    tab.workspace.set_kind(LAMPS)
    drawn = tab.stroke((1, 1))
    Tab(tab.shared).name("A maze")
    assert drawn in tab.saved().values()
