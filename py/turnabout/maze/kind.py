"""The maze as a `Kind`. What the first screen does not need is imported when it is asked for."""

from collections.abc import Iterator
from dataclasses import replace

from turnabout.core import limits
from turnabout.core.editing import Setting
from turnabout.core.jobs import Job
from turnabout.core.judging import Entry, Finding
from turnabout.core.kind import Recipe
from turnabout.core.playing import Game
from turnabout.core.replay import Replay
from turnabout.core.text import Source
from turnabout.maze import solve
from turnabout.maze.codec import pack as pack, unpack as unpack
from turnabout.maze.draw.board import draw as draw
from turnabout.maze.edit.edits import (
    clear as clear,
    mirror as mirror,
    reframe as reframe,
    resize as resize,
    rotate as rotate,
)
from turnabout.maze.edit.measure_list import measure_list
from turnabout.maze.edit.speech import describe as describe
from turnabout.maze.edit.tools import TOOLS as TOOLS, menu as menu
from turnabout.maze.edit.verdict import verdict
from turnabout.maze.judge import writer
from turnabout.maze.judge.reader import read as read
from turnabout.maze.judge.writer import export as export
from turnabout.maze.model import Maze, Rule, blank as blank
from turnabout.maze.printout import printout

study, measure, sheet = verdict, measure_list, printout

NAME: str = "maze"
SIDE: int = limits.MAZE_SIDE
SIZE_LABELS: tuple[str, str] = ("Rows", "Columns")
INVITATION: str = "Drag along the roads to add arrows, and watch the route change."
SETTINGS: tuple[Setting, ...] = (
    Setting(
        "House rule",
        "what a lane with no sign allows",
        tuple(rule.label for rule in Rule),
        lambda maze: int(maze.rule),
        lambda maze, choice: replace(maze, rule=Rule(choice)),
    ),
)
FORMS: tuple[str, ...] = ()
GAMES: dict[str, str] = {"play": "From above", "foot": "On foot"}
REPLAY_SWITCH: str = "Forget the heading"


def answer(entry: Entry) -> Job[str]:
    maze: Maze = entry.build()
    search = solve.start(maze)
    yield from search.run()
    return writer.answer(maze, solve.route_of(search))


def check(entries: list[Entry], output: Source) -> Job[list[Finding]]:
    from turnabout.maze.judge import check

    return check.check(entries, output)


def test_inputs(seed: int) -> Job[dict[str, str]]:
    from turnabout.maze.judge import cases

    return cases.test_inputs(seed)


def simpler_inputs(text: str) -> Iterator[str]:
    from turnabout.maze.judge import cases

    return cases.simpler_inputs(text)


def generate(recipe: Recipe) -> Job[Maze]:
    from turnabout.maze.generate import mazes

    return mazes.generate(recipe)


def game(puzzle: Maze, mode: str) -> Game:
    from turnabout.maze.play.game import Walk

    return Walk(puzzle, on_foot=mode == "foot")


def replay(puzzle: Maze, switched: bool) -> Job[Replay]:
    from turnabout.maze.play.replay import MazeReplay

    shown = MazeReplay(puzzle, forgetful=switched)
    yield from shown.prepare()
    return shown
