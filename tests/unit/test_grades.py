"""What the verdict says beyond whether a maze can be solved."""

from collections import Counter
from dataclasses import replace

import pytest

from tests import samples
from tests.unit.tabs import Tab
from turnabout.core.jobs import finish
from turnabout.draw.maze.verdict import verdict
from turnabout.kinds import LINKS, MAZE
from turnabout.maze import codec, dailies, edits, model
from turnabout.maze.grades import grade


@pytest.mark.slow
def test_a_daily_is_graded_as_its_own_weekday():
    said = [(day, finish(grade(codec.unpack(body)))) for day, body in dailies.table().items()]
    right = Counter(f"{day:%A}" for day, words in said if f"{day:%A}" in words)
    assert (len(right), min(right.values()) > 0.85 * len(said) / 7) == (7, True), right
    assert not [words for _day, words in said if "any daily" in words]


@pytest.mark.parametrize("rule", [model.Rule.ANY_TURN, model.Rule.NO_LEFT_TURN])
def test_an_open_board_is_easy_though_every_wrong_turn_leads_far(rule):
    assert finish(grade(replace(model.blank(20, 20), rule=rule))) == "Easier than any daily."


def test_the_grade_follows_the_board_and_goes_with_the_route():
    tab = Tab(address=MAZE.examples[-1].link)
    tab.workspace.set_mode("edit")
    assert tab.settle().editor.analysis.grade == "Harder than any daily."
    tab.editor.edits.transform("clear")
    assert tab.settle().editor.analysis.grade == ""
    assert tab.follow_link(
        LINKS.fragment(samples.puzzle(samples.FORK))
    ).editor.analysis.grade.startswith("Easier")


def test_a_dead_end_sign_on_a_lane_into_the_goal_is_said_to_do_nothing():
    maze = replace(model.blank(3, 3), rule=model.Rule.ANY_TURN)
    for cell, is_said in ((maze.goal, True), (maze.goal - 1, False)):
        signed = edits.with_sign(maze, model.state_at(cell, 1), model.DEAD_END)
        assert ("does nothing" in finish(verdict(signed)).detail) == is_said
