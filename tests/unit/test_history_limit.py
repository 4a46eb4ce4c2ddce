"""The address bar keeps within the strictest browser's limit, and catches up afterwards."""

from random import Random

import pytest

from tests import samples
from tests.unit.tabs import Tab
from turnabout.app.history_limit import HistoryLimit
from turnabout.app.navigation import AddressRefusedError
from turnabout.kinds import LINKS


@pytest.mark.parametrize("share_of_edits", [0, 0.5, 1])
def test_no_30_seconds_hold_over_100_changes(share_of_edits):
    rng, now, changes = Random(1), 0.0, []
    limit = HistoryLimit(lambda: now)
    for step in range(20_000):
        now += rng.random() / 30 if step % 5000 else 60
        if limit.allows(is_edit=rng.random() < share_of_edits):
            limit.count()
            changes.append(now)
    assert len(changes) > 700
    assert min(last - first for first, last in zip(changes, changes[100:], strict=False)) > 30


def test_edits_leave_room_for_going_elsewhere():
    limit = HistoryLimit(lambda: 0)
    while limit.allows(is_edit=True):
        limit.count()
    assert limit.allows(is_edit=False)


def test_a_stop_that_the_browser_refuses_is_added_later(monkeypatch):
    def refuse(_address):
        raise AddressRefusedError

    tab, fork = Tab().name("Mine"), samples.puzzle(samples.FORK)
    with monkeypatch.context() as patch:
        patch.setattr(tab.bar, "push", refuse)
        tab.workspace.open_as_own(fork)
        assert LINKS.read(tab.settle().bar.read().fragment).puzzle.name == "Mine"
    assert LINKS.read(tab.settle().bar.read().fragment).puzzle == fork
    assert tab.go(-1).puzzle.name == "Mine"
