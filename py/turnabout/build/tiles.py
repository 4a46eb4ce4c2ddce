"""The early board's tiles, each cut from what the page's own drawing code makes of a small sample.

static/startup/maze.js, scene.js and picture.js ask for them by name.
"""

from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from turnabout.build.early_game import MIDDLE, TURNS, open_maze
from turnabout.core.drawing import TILE, BoardView, Layer
from turnabout.core.grid import HEADINGS, NORTH
from turnabout.kinds import MAZE
from turnabout.maze import model
from turnabout.maze.drawing import board, overlays, shapes, streets
from turnabout.maze.model import BLACK, SIGNS, WALL_EAST, WALL_SOUTH, Maze, Rule
from turnabout.maze.moves import lane_from
from turnabout.picture import board as picture_board
from turnabout.picture.model import Picture, blank as blank_picture
from turnabout.play.maze import scene
from turnabout.play.maze.trip import Trip
from turnabout.play.puzzles import new_game

# The early board paints each style once, so each height of a route has its own copies.
BRIDGE_STYLES = [(f"parapet {height}", f"route {height}") for height in (1, 2, 3)]


class Tile(NamedTuple):
    layers: list[Layer]
    at: tuple[float, float] = (0, 0)  # its row and column in the sample


class Level(NamedTuple):
    scale: float  # the fewest pixels per tile that it serves
    tiles: dict[str, Tile]  # an outline among them is that of a 2×2 board


def _view(scale: float) -> BoardView:
    return BoardView(0, 0, 3 * TILE, 3 * TILE, scale)


def _only(layers: list[Layer], *styles: str) -> list[Layer]:
    return [layer for layer in layers if layer.style in styles]


def maze_levels() -> list[Level]:
    """The flag and the car grow as a board shrinks, so a level is drawn for the middle of its range."""
    ranges = (
        (streets.TRIMMED, streets.TRIMMED),
        (streets.FULL_SIGNS, 35),
        (streets.FAINT_SIGNS, 24),
        (streets.FAINT_SIGNS // 2, 14),
    )
    return [_maze_level(least, _view(typical)) for least, typical in ranges]


def _maze_level(least: float, view: BoardView) -> Level:
    def cut(maze: Maze, *styles: str) -> Tile:
        return Tile(_only(board.street_map(maze, view), *styles))

    one, across, down, square = (model.blank(*size) for size in ((1, 1), (1, 2), (2, 1), (2, 2)))
    # From close by the roads are one sheet under the blocks; from far off each is a strip.
    sheet, strip = ("road", "") if view.scale >= streets.FULL_SIGNS else ("", "road")
    walls = ("closed-road", "wall", "wall-stripes", "wall-far")
    tiles = {
        "intersection": cut(one, "crossing", strip),
        "road east": cut(across, "divider", strip),
        "road south": cut(down, "divider", strip),
        "block": cut(square, "block", "lawn"),
        "wall east": cut(replace(across, marks=bytes([WALL_EAST, 0])), *walls),
        "wall south": cut(replace(down, marks=bytes([WALL_SOUTH, 0])), *walls),
        "terrace": cut(replace(across, marks=bytes([BLACK, BLACK])), "black"),
    }
    for north, east, south, west in product((0, 1), repeat=4):
        rows, cols = north + 1 + south, west + 1 + east
        marks = bytes(BLACK * (cell == north * cols + west) for cell in range(rows * cols))
        building = cut(replace(model.blank(rows, cols), marks=marks), "plot", "black", "windows")
        tiles[f"building {north}{east}{south}{west}"] = building._replace(at=(north, west))
    for heading, code in product(HEADINGS, range(1, len(SIGNS))):
        signed = replace(one, signs=bytes(code * (way == heading) for way in HEADINGS))
        tiles[f"sign {code} {heading}"] = cut(signed, "sign", "sign-head", "sign-far")
        tiles[f"driveway {heading}"] = cut(signed, "driveway")
    hedged = partial(replace, rule=Rule.ANY_TURN)
    tiles |= {
        "path east": cut(hedged(across), "hedge-side", "path"),
        "path south": cut(hedged(down), "hedge-side", "path"),
        "tree": cut(hedged(one, marks=bytes([BLACK])), "tree-top"),
        "hedge outline": cut(hedged(square), "hedge"),
        "outline": cut(square, "verge", sheet),
    }
    return Level(least, tiles | _ends(view) | _game(view))


def _ends(view: BoardView) -> dict[str, Tile]:
    tiles = {}
    for heading in HEADINGS:
        apart = replace(model.blank(3, 3), entrance=4, heading=heading, goal=0)
        for suffix, maze, goal_at in (("", apart, 0), (" shared", replace(apart, goal=4), 1)):
            flag = board.ends(maze, view, with_entrance=False)
            tiles[f"goal{suffix}"] = Tile(flag, (goal_at, goal_at))
            tiles[f"entrance{suffix} {heading}"] = Tile(board.ends(maze, view)[len(flag) :], (1, 1))
    return tiles


def _game(view: BoardView) -> dict[str, Tile]:
    """For a lane that runs north. The early board turns them."""
    maze = open_maze()
    (lane,) = Trip(maze, "N").trail

    def live(maze: Maze, on_foot: bool = False, exits: tuple[int, ...] = ()) -> list[Layer]:
        moment = scene.Moment(1, on_foot, True, list(exits), None, None)
        return scene.draw(Trip(maze, "N"), moment, view).live

    in_lane = {
        "tried": overlays.visited(board.as_streets(maze), [lane], "tried", view),
        "path tried": overlays.visited(maze, [lane], "tried", view),
        "pencil": _only(overlays.pencilled(maze, [lane], view), "pencil", "pencil-edge"),
        "chevron": overlays.route(maze, [lane], numbered=False)(view)[1:],
        **_trail("trail", board.as_streets(maze), lane, view),
        **_trail("path trail", maze, lane, view),
    }
    for way in TURNS:
        in_lane[f"exit {way}"] = [one for one in live(maze, exits=(way,)) if "exit" in one.style]
        path = shapes.stamp(maze, MIDDLE, shapes.bridge(NORTH, way))
        for height, styles in enumerate(BRIDGE_STYLES, 1):
            drawn = styles if view.scale >= streets.FULL_SIGNS else ()
            in_lane[f"bridge {height} {way}"] = [Layer(style, path) for style in drawn]
    on_car = {}
    for mode in MAZE.games:
        walker = live(maze, on_foot=bool(new_game(maze, mode).sight))
        on_car[f"body {mode}"] = _only(walker, "walker-rim", "walker")
        on_car[f"face {mode}"] = _only(walker, "walker-emblem")
    for code in range(1, len(SIGNS)):
        signed = replace(maze, signs=bytes([code]) * len(maze.signs))
        on_car[f"roof {code}"] = _only(live(signed), "walker-sign", "walker-emblem")
    x, y = scene.walker_at(Trip(maze, "N"), 1)
    return {name: Tile(layers, (1, 1)) for name, layers in in_lane.items()} | {
        name: Tile(layers, (y / TILE - 0.5, x / TILE - 0.5)) for name, layers in on_car.items()
    }


def _trail(name: str, maze: Maze, lane: int, view: BoardView) -> dict[str, list[Layer]]:
    first = overlays.route(maze, [lane], numbered=False)(view)[0]
    arrival = overlays.route(replace(maze, goal=MIDDLE), [lane], numbered=False)(view)
    parts = {name: [first], f"{name} end": _only(arrival[1:], first.style)}
    for way in TURNS:
        move = [lane, lane_from(maze, MIDDLE, way)]
        parts[f"{name} {way}"] = overlays.line(maze, move, first.style, view, shapes.ROAD)
    return parts


def picture_levels() -> list[Level]:
    view, dot = _view(picture_board.GRID_FROM), Picture(1, 1, b"\1")

    def cut(picture: Picture, *styles: str) -> Tile:
        return Tile(_only(picture_board.draw(picture, view), *styles))

    tiles = {
        "seam east": cut(blank_picture(1, 2), "seam"),
        "seam south": cut(blank_picture(2, 1), "seam"),
        "cell": cut(dot, "cell"),
        "start": Tile(picture_board.start(dot, 0)(view)),
        "outline": cut(blank_picture(2, 2), "paper", "paper-margin", "frame"),
    }
    return [Level(view.scale, tiles)]
