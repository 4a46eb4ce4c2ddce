from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest

from tests import naive, samples
from tests.naive import Naive
from tests.unit.stores import new_studio, settle
from turnabout.core.drawing import Point
from turnabout.maze import model
from turnabout.studio import history, links, paper
from turnabout.studio.kinds import KINDS, PICTURE


def editing(puzzle, tool):
    studio = new_studio(address=links.fragment(puzzle))
    studio.editor.choose(next(each for each in studio.kind.TOOLS if each.name == tool))
    return studio


def stroke(studio, *places, erase=False):
    first, *rest = (Point(100 * col - 50, 100 * row - 50) for row, col in places)
    studio.editor.press(first, erase)
    for point in rest:
        studio.editor.drag(point)
    studio.editor.release()
    return settle(studio).puzzle


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
@pytest.mark.parametrize("seed", range(4))
def test_random_edits_undos_and_redos_always_give_the_right_puzzle(kind, seed):
    rng, studio = Random(seed), new_studio(address=links.fragment(kind.blank(4, 5)))
    past, at = [studio.puzzle], 0
    for _ in range(400):
        puzzle, roll, opened = studio.puzzle, rng.random(), False
        if roll < 0.4:
            forward = roll < 0.15
            (studio.history.redo if forward else studio.history.undo)()
            at = min(at + 1, len(past) - 1) if forward else max(at - 1, 0)
        else:
            if roll < 0.8:
                studio.editor.choose(rng.choice(kind.TOOLS))
                places = [(rng.uniform(0, 6), rng.uniform(0, 6)) for _ in range(rng.randint(1, 4))]
                stroke(studio, *places, erase=rng.random() < 0.2)
            elif roll < 0.9:
                studio.history.edit(rng.choice([kind.rotate, kind.mirror, kind.clear])(puzzle))
            elif roll < 0.96:
                studio.history.edit(kind.resize(puzzle, rng.randint(1, 6), rng.randint(1, 6)))
            else:
                studio.open(kind.blank(3, 3))
                opened = True
            if opened or studio.puzzle != puzzle:
                past, at = [*past[: at + 1], studio.puzzle], at + 1
        assert settle(studio).puzzle == past[at] == links.read(studio.fragment()).puzzle
        if key := studio.history.slot.key:
            assert studio.library.open(studio.library.item(key)) == past[at]
    assert len(set(past)) > 10


def test_history_is_capped():
    studio = new_studio()
    for number in range(history.STEPS_KEPT + 50):
        studio.history.edit(replace(studio.puzzle, name=str(number)))
    while studio.history.can_undo:
        studio.history.undo()
    assert studio.puzzle.name == "49"


def test_driving_paints_each_turn_and_the_right_button_erases_it():
    studio = editing(model.blank(3, 3), "Sign")
    assert Naive(stroke(studio, (3, 1), (1, 1), (1, 3))).drawn == {
        (2, 1, "N"): "F",
        (1, 1, "N"): "R",
        (1, 2, "E"): "F",
    }
    assert Naive(stroke(studio, (3, 1), (2, 1), (2, 2))).drawn[2, 1, "N"] == "FR"
    assert Naive(stroke(studio, (3, 1), (1, 1), erase=True)).drawn[2, 1, "N"] == "R"


def test_erasing_the_last_turn_under_a_house_rule_leaves_a_dead_end():
    studio = editing(replace(model.blank(3, 3), rule=model.Rule.NO_LEFT_TURN), "Sign")
    stroke(studio, (3, 1), (1, 1), erase=True)
    assert Naive(stroke(studio, (3, 1), (2, 1), (2, 2), erase=True)).drawn == {(2, 1, "N"): ""}


def test_the_first_wall_touched_decides_the_stroke():
    studio = editing(model.blank(3, 3), "Wall")
    stroke(studio, (1.5, 2))
    assert len(Naive(stroke(studio, (1.5, 1), (1.5, 3))).walls) == 3
    assert Naive(stroke(studio, (1.5, 2), (1.5, 3), (2.5, 3))).walls == {
        frozenset([(1, 1), (2, 1)])
    }


def test_the_ends_are_never_black():
    studio = editing(model.blank(1, 3), "Black cell")
    assert stroke(studio, (1, 1), (1, 3)).marks == b"\0\1\0"
    studio.editor.choose(studio.kind.TOOLS[4])
    assert stroke(studio, (1, 2)).marks == bytes(3)


def test_lines_are_in_one_piece_and_fill_stops_at_them():
    rng = Random(1)
    for _ in range(100):
        studio = editing(PICTURE.blank(9, 9), "Line")
        line = naive.black_places(stroke(studio, (1, rng.randint(2, 8)), (9, rng.randint(2, 8))))
        assert naive.picture_description(line)
        studio.editor.choose(studio.kind.TOOLS[3])
        left = {
            (x, y)
            for x in range(1, 10)
            for y in range(1, 10)
            if x < min(a for a, b in line if b == y)
        }
        assert naive.black_places(stroke(studio, (5, 1))) == line | left


def test_moving_a_picture_stops_at_the_edge():
    studio = editing(samples.puzzle(samples.LIST), "Move")
    assert naive.black_places(stroke(studio, (9, 2), (1, 1))) == {(1, 8), (1, 9), (1, 10), (2, 9)}


def test_a_name_stays_text_in_svg_and_file_names():
    maze = replace(model.blank(9, 9), name='../<script>alert("&")</script>')
    image = ElementTree.fromstring(paper.svg(paper.figure(maze)))
    assert [element.tag[-5:] for element in image.iter() if element.text == maze.name] == [
        "title",
        "}text",
    ]
    assert paper.file_name(maze, ".svg") == "maze-script-alert-script.svg"
