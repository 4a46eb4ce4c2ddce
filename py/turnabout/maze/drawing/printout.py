"""A maze as an exercise."""

from functools import partial

from turnabout.core.drawing import BoardView, Layer, rulers
from turnabout.core.messages import _
from turnabout.core.printing import Look, Printout
from turnabout.maze import rules, solve
from turnabout.maze.drawing import board, key, line_art
from turnabout.maze.drawing.plates import plates
from turnabout.maze.model import WALL_EAST, WALL_SOUTH, Maze, Rule, cell_of
from turnabout.maze.moves import open_lanes

# Paper holds more detail than a screen, so a small board is drawn as if at this scale.
_DETAIL = 72


def printout(maze: Maze, look: Look) -> Printout:
    route = solve.solve(maze)
    places = map(maze.label, [maze.entrance, *map(cell_of, route)])
    return Printout(
        partial(_draw, maze, look, []),
        partial(_draw, maze, look, route),
        look,
        _rules(maze),
        rules.house_rule(maze),
        answer=rules.moves_in_words(len(route)) if route else _("No route."),
        working=" ".join(places) if route and look.coordinates else "",
        solvable=bool(route),
        least_tile=8,
    )


def _draw(maze: Maze, look: Look, route: list[int], view: BoardView) -> list[Layer]:
    """The route takes the place of the signs in its lanes."""
    close, driven = view._replace(scale=_DETAIL), set(route)
    signed = [lane for lane in open_lanes(maze) if maze.signs[lane] and lane not in driven]
    if look.line_art:
        layers, numbers = line_art.draw(maze, signed), line_art.coordinates(maze, view)
    else:
        layers = board.street_map(maze, close, signs=False) + board.signs_of(maze, signed, close)
        layers += plates(maze, line_art=False)
        numbers = rulers(view, maze.rows, maze.cols)
    return layers + key.draw(maze, route, close, look.line_art) + numbers * look.coordinates


def _rules(maze: Maze) -> tuple[str, ...]:
    """A sheet says each once for all of its mazes, so none may be false of another maze."""
    said = [_("Leave START the way it points and reach the flag at FINISH.")]
    if maze.is_hedged:
        said.append(
            _(
                "Between hedges, obey the house rule at every junction and bend, and make no U-turns."
            )
        )
    else:
        said.append(_("Drive on the right, and make no U-turns."))
        said.append(_("At each intersection, follow an arrow in your lane."))
        if maze.rule is Rule.DEAD_END:
            said.append(_("A lane with no arrow is a dead end."))
        else:
            said.append(_("A house rule says where you may go from a lane with no arrow."))
        if any(mark & (WALL_EAST | WALL_SOUTH) for mark in maze.marks):
            said.append(_("A bar across a road closes it."))
    return (
        *said,
        _("Your route may cross itself, and START, whose arrow is only for the first move."),
    )
