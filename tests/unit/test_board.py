"""The board can be read: its contrasts, and where its parts lie."""

import re
from dataclasses import replace
from itertools import combinations, pairwise
from math import dist

import pytest

from tests import samples
from turnabout.core.drawing import BoardView
from turnabout.core.jobs import finish
from turnabout.core.styles import STYLES, colour, stacked
from turnabout.draw.puzzles import EDITING
from turnabout.kinds import MAZE, PICTURE
from turnabout.learn.puzzles import REPLAYS
from turnabout.maze import edits, model, solve
from turnabout.maze.drawing import board, overlays, shapes
from turnabout.play import gallery

VIEW = BoardView(-100, -100, 1100, 1100, 80)
STREETS = ["road", "crossing", "driveway", "closed-road"]
SHADES = ["reached", "tried", "visited", "marked", "pencil"]
MARKINGS = ["sign", "sign-head", "sign-far", "chevron", "move", "distance"]
CONTRASTS = [
    (3, ["block", "lawn", "plot", "verge"], STREETS),
    (4.5, MARKINGS, [*STREETS, *SHADES, "route", "parapet"]),
    (
        4.5,
        ["divider", "wall", "wall-far", "exit", "hinted", "walker", "rim", "route-far"],
        ["road"],
    ),
    (4.5, ["walker-sign", "walker-emblem"], ["walker"]),
    (3, ["route"], ["parapet"]),
    (3, ["hedge", "hedge-side", "route", "goal", "entrance", *SHADES], ["path"]),
    (3, [name for name in STYLES if "on-path" in name and "gap" not in name], ["path"]),
    (4.5, ["key"], STREETS),
    (3, ["black"], ["plot"]),
    (3, ["wall-stripes"], ["wall"]),
    (3, ["emblem"], ["goal", "entrance"]),
    (7, ["cell"], ["paper"]),
    (3, ["start"], ["cell", "paper"]),
    (3, ["visited-cell", "stray"], ["cell", "paper"]),
    (4.5, ["order"], ["cell", "visited-cell", "stray"]),
]


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(shade):
        levels = [int(shade[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        red, green, blue = (
            level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
            for level in levels
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    low, high = sorted((luminance(one), luminance(other)))
    return high / low


def test_contrast_is_measured_rightly():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("dark", [False, True])
def test_everything_stands_out_from_what_it_lies_on(dark):
    pairs = [(least, a, b) for least, overs, unders in CONTRASTS for a in overs for b in unders]
    assert {STYLES[name].alpha for _least, *names in pairs for name in names} == {1}
    found = {
        (a, b, least): round(contrast(*(colour(STYLES[name].colour, dark) for name in (a, b))), 2)
        for least, a, b in pairs
    }
    assert {pair: ratio for pair, ratio in found.items() if ratio < pair[2]} == {}


def test_the_page_and_the_canvas_have_one_ground(root):
    light, dark = colour("ground", False), colour("ground", True)
    rule = f"--ground: var(--light, {light}) var(--dark, {dark});"
    assert rule in (root / "static/page.css").read_text()


def points(path):
    """The ends and control points of path data."""
    x = y = 0
    start, found = (0, 0), []
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", text)]
        pairs = {"h": [(*numbers, 0)], "v": [(0, *numbers)]}.get(command) or list(
            zip(numbers[::2], numbers[1::2], strict=True)
        )
        found += [(a, b) if command.isupper() else (x + a, y + b) for a, b in pairs]
        x, y = found[-1] if pairs else start
        start = (x, y) if command in "Mm" else start
    return found


def drawn(maze, style):
    return [at for one in board.draw(maze, VIEW) if one.style == style for at in points(one.path)]


@pytest.mark.parametrize("turns", sorted(set(model.SIGNS)))
def test_a_sign_stays_between_its_centre_line_its_kerb_and_its_intersections(turns):
    for x, y in points(shapes.arrow_shafts(0, turns) + "M0 0" + shapes.arrow_heads(0, turns)):
        assert (x, y) == (0, 0) or (1 < x < shapes.ROAD - 1 and 32 < y < 68)


def test_a_wall_stays_on_its_road_and_no_road_runs_into_a_black_cell():
    draft = edits.Draft(model.blank(3, 3))
    draft.set_wall(0, 1, True)
    draft.set_black(4, True)
    assert drawn(draft.result(), "wall") == [(100, 21), (100, 79)]
    across, down = zip(*drawn(draft.result(), "plot"), strict=True)
    # From the kerb of the street on one side to that on the other.
    assert (min(across), max(across), min(down), max(down)) == (80, 220, 80, 220)
    order = [layer.style for layer in stacked(board.draw(draft.result(), VIEW))]
    assert order.index("divider") < order.index("wall") < order.index("plot") < order.index("black")


def test_a_sign_from_off_the_board_has_a_road_under_it():
    assert drawn(model.blank(2, 2), "driveway") == []
    signed = edits.with_sign(model.blank(2, 2), model.state_at(2, 0), 1)
    assert max(y for _x, y in drawn(signed, "driveway")) > max(y for _x, y in drawn(signed, "sign"))


def test_wherever_a_route_meets_itself_the_later_pass_is_bridged_over_the_earlier():
    met = 0
    for maze in [puzzle for puzzle in gallery.puzzles() if puzzle.kind == "maze"]:
        route, heights = solve.solve(maze), {}
        layers = stacked(overlays.route(maze, route)(VIEW))
        for height, (edge, band) in enumerate(pairwise(layers), 1):
            if edge.style == "parapet":
                assert (band.style, band.path) == ("route", edge.path)
                heights |= {points("M" + path)[1]: height for path in band.path.split("M")[1:]}
        for early, late in combinations(pairwise(route), 2):
            if model.cell_of(early[0]) == model.cell_of(late[0]) and gap(maze, early, late) < 14:
                met += 1
                low, high = (heights.get(shapes.spot(maze, s, -30), 0) for s, _ in (early, late))
                assert low < high
    assert met == 172


def gap(maze, *moves):
    one, other = ([shapes.along_move(maze, *move, at / 20) for at in range(21)] for move in moves)
    return min(dist(a, b) for a in one for b in other)


@pytest.mark.parametrize("text", [samples.FORK, samples.LIST])
def test_a_replays_legend_has_the_styles_that_it_draws(text):
    puzzle = samples.puzzle(text)
    replay = finish(REPLAYS[puzzle.kind].breadth_first(puzzle, False))
    visited = {layer.style for layer in replay.visited(replay.trace.taken[:2], VIEW)}
    front = {layer.style for layer in replay.front(2, VIEW)}
    assert set(replay.legend.visited) <= visited - front
    assert set(replay.legend.queued) <= front - visited
    assert replay.legend.current[-1] in front


def test_a_shade_in_a_replay_never_hides_a_sign():
    replay = finish(REPLAYS[MAZE.id].breadth_first(samples.puzzle(samples.FORK), False))
    order = [layer.style for layer in replay.scene(2, VIEW).live]
    last_shade = max(at for at, style in enumerate(order) if style in SHADES)
    assert order[last_shade:].count("sign") == 2


def test_a_picture_shows_its_start_and_on_request_its_order():
    picture = replace(samples.puzzle(samples.LIST), name="")
    verdict = finish(EDITING[PICTURE.id].verdict(picture))
    (start,) = verdict.unsolved(VIEW)
    assert (start.style, start.path[:8]) == ("start", "M118 950")
    assert verdict.overlay(VIEW)[0] == start
    assert verdict.overlay(VIEW)[1].labels == (
        (150, 950, "1"),
        (150, 850, "2"),
        (250, 850, "3"),
        (150, 750, "4"),
    )
