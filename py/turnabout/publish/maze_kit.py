"""A maze as signs to post on a floor or a lawn, each as the walker meets it."""

from typing import NamedTuple

from turnabout.core.drawing import HALF, BoardView, Label, Layer, Overlay, Point
from turnabout.core.errors import PuzzleError
from turnabout.core.grid import heading_name, opposite
from turnabout.core.jobs import finish
from turnabout.core.messages import _, sentences
from turnabout.maze import rules, solve
from turnabout.maze.drawing import board, line_art, shapes
from turnabout.maze.model import Maze, Rule, cell_of, heading_of
from turnabout.maze.moves import graph_of, open_lanes

# Any larger, and the plan's numbers are too small to read.
LARGEST_SIDE = 15
# A shaft and a head for each turn, in a tile whose top is straight ahead.
_ARROWS = {
    "F": ("M50 98V24", "M50 1l18 25h-36z"),
    "L": ("M50 98V80q0-22-22-22h-4", "M1 58l25-18v36z"),
    "R": ("M50 98V80q0-22 22-22h4", "M99 58l-25-18v36z"),
}
_DEAD_END = "M50 98V22M14 22h72"


class Poster(NamedTuple):
    """One page of a kit."""

    layers: list[Layer]  # within one tile
    words: str
    where: str  # for whoever posts it
    detail: str = ""


class Kit(NamedTuple):
    """For building a puzzle large enough to walk through."""

    instructions: list[str]
    plan: Overlay  # it shows each poster's number, from 1
    posters: list[Poster]


def kit(maze: Maze) -> Kit:
    if max(maze.rows, maze.cols) > LARGEST_SIDE:
        message = _("A walk-through kit is for mazes of up to {side}×{side}.")
        raise PuzzleError(message.format(side=LARGEST_SIDE))
    lanes, ends = _posted_lanes(maze), [_start(maze), _finish(maze)]

    def plan(view: BoardView) -> list[Layer]:
        numbers = tuple(
            Label(*shapes.spot(maze, lane, -HALF - 2, line_art.LANE), str(number))
            for number, lane in enumerate(lanes, len(ends) + 1)
        )
        return [
            *line_art.empty_map(maze),
            Layer("line-emblem", "".join(shapes.stamps(maze, lanes, _pointer))),
            Layer("line-number", labels=numbers),
            *line_art.coordinates(maze, view),
        ]

    return Kit(_instructions(), plan, ends + [_sign(maze, lane) for lane in lanes])


def _pointer(heading: int) -> str:
    """From a number towards the intersection that its sign is for."""
    corners: list[shapes.Local] = [
        (-28, line_art.LANE),
        (-35, line_art.LANE - 5),
        (-35, line_art.LANE + 5),
    ]
    return shapes.trace(heading, *shapes.polygon(corners))


def _posted_lanes(maze: Maze) -> list[int]:
    """A walker must be told of a dead end too, where the board just shows no arrow."""
    search = finish(solve.search(graph_of(maze, stop_at_goal=False)))
    reached = set(search.order) if maze.rule is Rule.DEAD_END else set()
    return [
        lane
        for lane in open_lanes(maze)
        if cell_of(lane) != maze.goal and (maze.signs[lane] or lane in reached)
    ]


def _instructions() -> list[str]:
    return [
        _(
            "Mark out the roads with tape, chalk or a mower, with intersections three paces or "
            "more apart. What is hatched is no road, and a bar closes one: rope those off."
        ),
        _(
            "Call the top of this plan north. An intersection is (row, column), "
            "by the numbers at the plan's edges."
        ),
        _(
            "Post each sign where its number is: on the walker's right, just before the "
            "intersection that it points to, facing those who walk up to it. "
            "Sign 1 is START, and sign 2 is FINISH."
        ),
    ]


def _arrows(turns: str) -> list[Layer]:
    shafts, heads = ("".join(_ARROWS[turn][part] for turn in turns) for part in (0, 1))
    return [Layer("line-poster", shafts or _DEAD_END), Layer("line-emblem", heads)]


def _start(maze: Maze) -> Poster:
    where = _("Stands at {place}. Faces {facing}, so that its arrow points {heading}.").format(
        place=maze.label(maze.entrance),
        facing=heading_name(opposite(maze.heading)),
        heading=heading_name(maze.heading),
    )
    how = [_("Set off this way, walk on the right-hand side, and find FINISH.")]
    if maze.rule is Rule.DEAD_END or any(maze.signs):
        how.append(_("At each intersection, follow an arrow on the sign that faces you."))
    if maze.rule is not Rule.DEAD_END:
        rule = rules.without_signs(maze.rule)
        how.append(
            _("Where there is no sign: {rule}").format(rule=rule) if any(maze.signs) else rule
        )
    if maze.rule in (Rule.DEAD_END, Rule.MUST_TURN):
        how.append(_("There are no U-turns."))
    return Poster(_arrows("F"), _("START"), where, sentences(*how))


def _finish(maze: Maze) -> Poster:
    where = _("Stands at {place}. May face any way.").format(place=maze.label(maze.goal))
    flag = Layer("line-emblem", board.flag_emblem(Point(HALF - 5, HALF), 72))
    return Poster([flag], _("FINISH"), where)


def _sign(maze: Maze, lane: int) -> Poster:
    heading, turns = heading_of(lane), sorted(maze.turns(lane), key="LFR".index)
    where = _("Stands just {side} of {place}. Faces {side}, for walkers heading {heading}.").format(
        side=heading_name(opposite(heading)),
        place=maze.label(cell_of(lane)),
        heading=heading_name(heading),
    )
    words, detail = rules.turns_in_words("".join(turns)), "" if turns else _("Go back to START.")
    return Poster(_arrows("".join(turns)), words.capitalize(), where, detail)
