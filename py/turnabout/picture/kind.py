"""The picture as a `Kind`. What the first screen does not need is imported when it is asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from turnabout.core.editing import Editing, FromImage, Notation, Piece, Resizing, Transform
from turnabout.core.jobs import Job
from turnabout.core.kind import Codec, Drawing, GameMaker, Kind, ReplayMaker, Words
from turnabout.core.messages import N_, _
from turnabout.picture import board, codec
from turnabout.picture.edit import edits, speech, tools, verdict
from turnabout.picture.examples import EXAMPLES, WELCOME
from turnabout.picture.model import LARGEST_SIDE, Picture, blank

if TYPE_CHECKING:
    from turnabout.core.generating import Generator
    from turnabout.core.judging import Judge
    from turnabout.core.playing import Game
    from turnabout.core.printing import Look, Printout
    from turnabout.core.replay import Replay
    from turnabout.core.text import Source


def _redrawn(picture: Picture, source: Source) -> Job[tuple[Picture, list[str]]]:
    from turnabout.picture.edit.notation import redrawn

    return redrawn(picture, source)


def _lift(picture: Picture, rows: range, cols: range) -> tuple[Piece[Picture], Picture]:
    from turnabout.picture.edit.pieces import lift

    return lift(picture, rows, cols)


def _traced(picture: Picture) -> str:
    return _("{cols} wide, {rows} high, {cells}.").format(
        cols=picture.cols, rows=picture.rows, cells=verdict.black_cells(picture)
    )


def _printout(picture: Picture, mode: str, look: Look) -> Printout:
    from turnabout.picture.printout import printout

    return printout(picture, mode, look)


def _decode(picture: Picture) -> Game:
    from turnabout.picture.play.games import Decode

    return Decode(picture)


def _encode(picture: Picture) -> Game:
    from turnabout.picture.play.games import Encode

    return Encode(picture)


def _replay(picture: Picture, reading: bool) -> Job[Replay]:
    from turnabout.picture.play.replay import breadth_first

    return breadth_first(picture, reading)


def _depth_first(picture: Picture) -> Job[Replay]:
    from turnabout.picture.judge.questions import depth_first

    return depth_first(picture)


def _judge() -> Judge[Picture]:
    from turnabout.picture.judge.part import JUDGE

    return JUDGE


def _generator() -> Generator[Picture]:
    from turnabout.picture.generate import GENERATOR

    return GENERATOR


KIND: Kind[Picture] = Kind(
    id=Picture.kind,
    words=Words(
        N_("Picture"),
        N_("Untitled picture"),
        N_("{rows}×{cols} picture"),
        N_(
            "A picture is black cells joined by their sides, written as a list or as a description. "
            "The two forms come from the contest problem Timus 1008, Image Encoding."
        ),
        (WELCOME.name, *(example.name for example in EXAMPLES)),
    ),
    codec=Codec(codec.pack, codec.unpack),
    drawing=Drawing(board.draw, _printout, exercises=("play", "encode")),
    editing=Editing(
        blank=blank,
        largest_side=LARGEST_SIDE,
        size_labels=(N_("Height"), N_("Width")),
        tools=tools.TOOLS,
        verdict=verdict.verdict,
        describe=speech.describe,
        invitation=N_("You can draw on this one: paint cells, and its texts follow."),
        solution_label=N_("Number the cells in order"),
        solution_shown=False,
        resizing=Resizing(edits.resize, edits.reframe),
        lift=_lift,
        transforms=(
            Transform(N_("Rotate"), edits.rotate),
            Transform(N_("Mirror"), edits.mirror),
            Transform(N_("Clear"), edits.clear),
        ),
        notations=(
            Notation("list", N_("List"), N_("Copy list"), _redrawn),
            Notation("description", N_("Description"), N_("Copy description"), _redrawn),
        ),
        from_image=FromImage(edits.from_greys, _traced),
    ),
    games={
        "play": GameMaker(N_("Decode"), _decode, reveals=("encode",)),
        "encode": GameMaker(N_("Encode"), _encode, reveals=("play",)),
    },
    replay=ReplayMaker(_replay, _depth_first, N_("Read the description instead of writing it")),
    judge=_judge,
    generator=_generator,
    examples=EXAMPLES,
    welcome=WELCOME,
)
