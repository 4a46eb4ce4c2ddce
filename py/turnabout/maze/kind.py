"""The maze as a `Kind`. What the first screen does not need is imported when it is asked for."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from turnabout.core.editing import Choice, Editing, Measure, Piece, Resizing, Transform
from turnabout.core.jobs import Job
from turnabout.core.kind import Codec, Drawing, GameMaker, Kind, ReplayMaker, Words
from turnabout.core.messages import N_
from turnabout.maze import codec
from turnabout.maze.draw import board, overlays
from turnabout.maze.edit import edits, speech, tools, verdict
from turnabout.maze.examples import DAILY_NAME, EXAMPLES, WELCOME
from turnabout.maze.model import LARGEST_SIDE, Maze, Rule, blank

if TYPE_CHECKING:
    from turnabout.core.generating import Generator
    from turnabout.core.judging import Judge
    from turnabout.core.playing import Game
    from turnabout.core.printing import Kit, Look, Printout
    from turnabout.core.replay import Replay


def _measures(maze: Maze) -> Job[list[Measure]]:
    from turnabout.maze.edit.measure_list import measure_list

    return measure_list(maze)


def _lift(maze: Maze, rows: range, cols: range) -> tuple[Piece[Maze], Maze]:
    from turnabout.maze.edit.pieces import lift

    return lift(maze, rows, cols)


def _printout(maze: Maze, mode: str, look: Look) -> Printout:
    from turnabout.maze.paper.printout import printout

    return printout(maze, look)


def _kit(maze: Maze) -> Kit:
    from turnabout.maze.paper.kit import kit

    return kit(maze)


def _walk(maze: Maze, on_foot: bool = False) -> Game:
    from turnabout.maze.play.game import Walk

    return Walk(maze, on_foot)


def _replay(maze: Maze, forgetful: bool) -> Job[Replay]:
    from turnabout.maze.play.replay import breadth_first

    return breadth_first(maze, forgetful)


def _depth_first(maze: Maze) -> Job[Replay]:
    from turnabout.maze.play.replay import depth_first

    return depth_first(maze)


def _judge() -> Judge[Maze]:
    from turnabout.maze.judge.part import JUDGE

    return JUDGE


def _generator() -> Generator[Maze]:
    from turnabout.maze.generate.part import GENERATOR

    return GENERATOR


_HOUSE_RULE: Choice[Maze] = Choice(
    N_("House rule"),
    N_("(what a lane with no sign allows)"),
    tuple(rule.label for rule in Rule),
    read=lambda maze: int(maze.rule),
    write=lambda maze, option: replace(maze, rule=Rule(option)),
)

KIND: Kind[Maze] = Kind(
    id=Maze.kind,
    words=Words(
        N_("Maze"),
        N_("Untitled maze"),
        N_("{rows}×{cols} maze"),
        N_(
            "In an arrow maze you drive on the right from the entrance to the flag. The arrows in "
            "your lane say which ways you may turn, so it matters which way you came. Arrow "
            "mazes are Robert Abbott's invention, and the subject of the contest problem UVa 816, "
            "Abbott's Revenge."
        ),
        (WELCOME.name, *(example.name for example in EXAMPLES), DAILY_NAME),
    ),
    codec=Codec(codec.pack, codec.unpack, codec.private, codec.with_private),
    drawing=Drawing(board.draw, _printout, kit=_kit),
    editing=Editing(
        blank=blank,
        largest_side=LARGEST_SIDE,
        size_labels=(N_("Rows"), N_("Columns")),
        tools=tools.TOOLS,
        verdict=verdict.verdict,
        describe=speech.describe,
        invitation=N_("You can draw on this one: drag along the roads to add arrows."),
        solution_label=N_("Show the route"),
        measures=_measures,
        resizing=Resizing(edits.resize, edits.reframe),
        lift=_lift,
        private_marks=overlays.pins,
        transforms=(
            Transform(N_("Rotate"), edits.rotate),
            Transform(N_("Mirror"), edits.mirror),
            Transform(N_("Clear"), edits.clear),
        ),
        choices=(_HOUSE_RULE,),
    ),
    games={
        "play": GameMaker(N_("From above"), _walk),
        "foot": GameMaker(N_("On foot"), partial(_walk, on_foot=True)),
    },
    replay=ReplayMaker(
        _replay,
        _depth_first,
        N_("Forget the heading"),
        N_(
            "A state is an intersection and the heading it was reached with, so each lane is "
            "visited on its own. (2,1)N is row 2, column 1, heading north."
        ),
    ),
    judge=_judge,
    generator=_generator,
    examples=EXAMPLES,
    welcome=WELCOME,
)
