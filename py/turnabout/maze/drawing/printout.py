"""A maze as an exercise."""

from functools import partial

from turnabout.core.drawing import BoardView, Layer, rulers
from turnabout.core.messages import _
from turnabout.core.printing import Look, Printout
from turnabout.maze import rules, solve
from turnabout.maze.drawing import board, line_art, overlays
from turnabout.maze.model import WALL_EAST, WALL_SOUTH, Maze, Rule, cell_of

# Paper holds more detail than a screen, so a small board is drawn as if at this scale.
_DETAIL = 72


def printout(maze: Maze, look: Look) -> Printout:
    route = solve.solve(maze)
    places = map(maze.label, [maze.entrance, *map(cell_of, route)])
    return Printout(
        partial(_draw, maze, look, []),
        partial(_draw, maze, look, route),
        look,
        _rules(maze, look),
        house_rule(maze),
        answer=rules.moves_in_words(len(route)) if route else _("No route."),
        working=" ".join(places) if route and look.coordinates else "",
        solvable=bool(route),
        least_tile=8,
    )


def _draw(maze: Maze, look: Look, route: list[int], view: BoardView) -> list[Layer]:
    close = view._replace(scale=_DETAIL)
    if look.line_art:
        layers, numbers = line_art.draw(maze, route, close), line_art.coordinates(maze, view)
    else:
        layers = board.street_map(maze, close) + board.ends(maze, close)
        layers += overlays.route(maze, route)(close)
        numbers = rulers(view, maze.rows, maze.cols)
    return layers + numbers * look.coordinates


def _rules(maze: Maze, look: Look) -> tuple[str, ...]:
    said = [
        _("Leave START the way it points and reach the flag at FINISH.")
        if look.line_art
        else rules.aim(),
        _("Drive on the right, and make no U-turns."),
    ]
    if maze.rule is Rule.DEAD_END or any(maze.signs):
        said.append(_("At each intersection, follow an arrow in your lane."))
    if any(mark & (WALL_EAST | WALL_SOUTH) for mark in maze.marks):
        said.append(_("A bar across a road closes it."))
    if maze.rule is not Rule.DEAD_END:
        said.append(_("In a lane with no arrow, follow the maze's house rule, if it has one."))
    return tuple(said)


def house_rule(maze: Maze) -> str:
    if maze.rule is Rule.DEAD_END:
        return ""
    text = _("House rule: {rule}")
    if any(maze.signs):
        text = _("House rule: {rule}, in lanes with no arrow")
    return text.format(rule=_(maze.rule.label))
