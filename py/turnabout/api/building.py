"""Builds the internal maze from the arguments of `Maze`."""

from collections.abc import Mapping
from dataclasses import replace

from turnabout.api import arguments
from turnabout.api.arguments import Pair
from turnabout.core.errors import PuzzleError
from turnabout.maze import model
from turnabout.maze.model import DEAD_END, LARGEST_SIDE, SIGN_CODES, Rule, state_at

Lane = tuple[int, int, str]  # a row, a column and the heading of arrival
Wall = tuple[Pair, Pair]

HOUSE_RULES = {rule.name.lower().replace("_", "-"): rule for rule in Rule}
_HEADINGS = {letter: heading for heading, letter in enumerate(model.HEADING_LETTERS)}
_WALL_TOWARDS = {(0, 1): model.WALL_EAST, (1, 0): model.WALL_SOUTH}


def maze(
    entrance: object,
    heading: object,
    goal: object,
    signs: object,
    walls: object,
    black_cells: object,
    house_rule: object,
    rows: object,
    columns: object,
) -> model.Maze:
    start, end, codes = _place("entrance", entrance), _place("goal", goal), _signs(signs)
    between = [_wall(one) for one in arguments.items("walls", walls, "a collection of walls")]
    listed = arguments.items("black_cells", black_cells, "a collection of (row, column) pairs")
    black = [_place("a black cell", one) for one in listed]
    if start in black or end in black:
        raise PuzzleError("The entrance and the goal cannot be black cells.")
    rule = arguments.choice("house_rule", house_rule, HOUSE_RULES)
    if rule is not Rule.DEAD_END and None in (rows, columns):
        raise PuzzleError("Give rows and columns with a house rule, as the route depends on them.")
    places = [start, end, *black, *(place for place, _ in codes), *(far for _, far in between)]
    board = model.blank(_side("rows", rows, places, 0), _side("columns", columns, places, 1))

    def cell(place: Pair) -> int:
        return (place[0] - 1) * board.cols + place[1] - 1

    all_signs, marks = bytearray(board.signs), bytearray(board.marks)
    for (place, arrival), code in codes.items():
        all_signs[state_at(cell(place), arrival)] = code
    for near, far in between:
        marks[cell(near)] |= _WALL_TOWARDS[far[0] - near[0], far[1] - near[1]]
    for place in black:
        marks[cell(place)] |= model.BLACK
    return replace(
        board,
        signs=bytes(all_signs),
        marks=bytes(marks),
        entrance=cell(start),
        heading=arguments.choice("heading", heading, _HEADINGS),
        goal=cell(end),
        rule=rule,
    )


def _place(name: str, value: object) -> Pair:
    return arguments.pair(name, value, "a (row, column) pair", LARGEST_SIDE)


def _side(name: str, given: object, places: list[Pair], axis: int) -> int:
    furthest = max(places, key=lambda place: place[axis])
    side = furthest[axis] if given is None else arguments.integer(name, given)
    if side < furthest[axis]:
        raise PuzzleError(f"{furthest} is off the board, as {name} is {side}.")
    return side


def _signs(signs: object) -> dict[tuple[Pair, int], int]:
    if not isinstance(signs, Mapping):
        raise arguments.wrong_type("signs", 'a mapping such as {(1, 2, "N"): "LF"}', signs)
    codes = {}
    for lane, turns in signs.items():
        *place, heading = arguments.items("a key of signs", lane, "(row, column, heading)", 3)
        if arguments.string(f"the sign at {lane}", turns) not in SIGN_CODES:
            message = f"The sign at {lane} is {turns!r}. Use F, L and R, each at most once."
            raise PuzzleError(message)
        arrival = arguments.choice("A sign's heading", heading, _HEADINGS)
        codes[_place("a key of signs", place), arrival] = SIGN_CODES[turns] or DEAD_END
    return codes


def _wall(value: object) -> Wall:
    sides = arguments.items("a wall", value, "a pair of (row, column) pairs", 2)
    near, far = sorted(_place("each side of a wall", side) for side in sides)
    if (far[0] - near[0], far[1] - near[1]) not in _WALL_TOWARDS:
        raise PuzzleError(f"A wall stands between neighbours, and {near} and {far} are not.")
    return near, far
