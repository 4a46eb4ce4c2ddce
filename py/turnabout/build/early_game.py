"""Exports a maze game's rules, measures and words, so that the early board can be driven."""

from dataclasses import replace
from html import escape

from turnabout.app import controller, earlier, viewport
from turnabout.app.storage.progress import game_id
from turnabout.core.grid import EAST, HEADINGS, NORTH, SOUTH, WEST
from turnabout.core.jobs import finish
from turnabout.core.links import PLAY
from turnabout.core.messages import _, sentences
from turnabout.kinds import LINKS, MAZE
from turnabout.maze import model, solve
from turnabout.maze.drawing import shapes
from turnabout.maze.model import (
    HEADING_LETTERS,
    SIGNS,
    WALL_EAST,
    WALL_SOUTH,
    Maze,
    Rule,
    heading_of,
    state_at,
)
from turnabout.maze.moves import graph_of, legal_headings
from turnabout.maze.rules import moves_in_words
from turnabout.play import attempt, camera, player
from turnabout.play.maze import game, gestures, scene
from turnabout.play.maze.trip import Trip

Json = dict[str, object]
MIDDLE = 4  # of the 3×3 boards that stand for any intersection
TURNS = (NORTH, EAST, WEST)  # the ways on from a lane that runs north
_WALLS = {
    NORTH: (1, WALL_SOUTH),
    EAST: (4, WALL_EAST),
    SOUTH: (4, WALL_SOUTH),
    WEST: (3, WALL_EAST),
}
_PATH_STEPS, _COUNTS = 20, 100


def open_maze() -> Maze:
    """Its first move runs north, into the middle."""
    return replace(model.blank(3, 3), rule=Rule.ANY_TURN, entrance=7, goal=0)


def _crossing(sides: int) -> Maze:
    """The roads from its middle are open on these sides, a bit for each."""
    marks = bytearray(9)
    for heading, (cell, wall) in _WALLS.items():
        marks[cell] |= wall * (not sides >> heading & 1)
    return replace(open_maze(), marks=bytes(marks), entrance=MIDDLE)


def _exits(rule: Rule = Rule.DEAD_END, sign: int | None = None) -> str:
    """With no sign, the first move's."""
    found = []
    for sides in range(16):
        maze = replace(_crossing(sides), rule=rule, signs=bytes([sign or 0]) * 36)
        for heading in HEADINGS:
            lane = None if sign is None else state_at(MIDDLE, heading)
            found.append(
                sum(1 << way for way in legal_headings(replace(maze, heading=heading), lane))
            )
    return "".join(f"{bits:x}" for bits in found)


def _path(trip: Trip, moves: int, cell: int) -> list[tuple[float, float]]:
    x, y = shapes.middle(trip.maze, cell)
    points = (scene.walker_at(trip, moves + step / _PATH_STEPS) for step in range(_PATH_STEPS + 1))
    return [(round(point.x - x, 2), round(point.y - y, 2)) for point in points]


def _lessons() -> list[tuple[Maze, tuple[str, ...]]]:
    found = ((LINKS.read(one.link).puzzle, one.lesson) for one in MAZE.examples if one.lesson)
    return [(maze, lesson) for maze, lesson in found if isinstance(maze, Maze)]


def rules() -> Json:
    maze = open_maze()
    turns = {str(way): _path(Trip(maze, "N" + HEADING_LETTERS[way]), 1, MIDDLE) for way in TURNS}
    return {
        "exits": [[_exits(rule, sign) for sign in range(len(SIGNS))] for rule in Rule],
        "firstExits": _exits(),
        "paths": {"first": _path(Trip(maze, "N"), 0, maze.entrance), **turns},
        "trailParts": gestures.TRAIL_PARTS,
        "gestures": {
            "road": shapes.ROAD,
            "arrival": gestures.ARRIVAL,
            "grip": gestures.GRIP,
            "onTrail": gestures.ON_TRAIL,
            "spacing": controller.SPACING,
            "tapSlop": controller.TAP_SLOP,
            "swipe": player.SWIPE_PIXELS,
            "doubleTap": player.DOUBLE_TAP_SECONDS,
            "flick": player.FLICK_SECONDS,
        },
        "lessons": {
            f"{game_id(MAZE, one, PLAY).partition('.')[2]}.{one.name}": number
            for number, (one, _lesson) in enumerate(_lessons())
        },
        "movesASecond": game.MOVES_A_SECOND,
        "easing": camera.EASING_SECONDS,
        "room": viewport.ROOM,
        "longestThought": attempt.LONGEST_THOUGHT_SECONDS,
        "earlierKept": earlier.KEPT,
    }


def actions() -> list[Json]:
    """The buttons beside the board, in the current language."""
    icon = '<svg aria-hidden="true"><use href="#icon-{}"></use></svg>'
    found = (one for one in game.Walk(open_maze(), on_foot=False).actions() if one.icon)
    return [
        {"html": icon.format(one.icon) + escape(one.label, False), "key": one.key} for one in found
    ]


def words() -> Json:
    """In the current language."""
    return {
        "ways": [
            game.ways_in_words([way for way in HEADINGS if bits >> way & 1]) for bits in range(16)
        ],
        "counts": [moves_in_words(count) for count in range(_COUNTS)],
        "lessons": [_lesson_words(*lesson) for lesson in _lessons()],
        "deadEnd": _(game.DEAD_END),
        "blocked": _(game.BLOCKED),
        "at": _(game.WHEREABOUTS),
        "refused": _("Not that way."),
        "arrived": _("You reached the flag. Your result is on its way."),
        "space": sentences("a", "b")[1:-1],
    }


def _lesson_words(maze: Maze, lesson: tuple[str, ...]) -> dict[str, str]:
    route = finish(solve.search(graph_of(maze))).route
    driven = "".join(HEADING_LETTERS[heading_of(lane)] for lane in route)
    return {driven[:moves]: _(text) for moves, text in enumerate(lesson)}
