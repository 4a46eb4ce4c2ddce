"""The picture as a `Kind`. What the first screen does not need is imported when it is asked for."""

from collections.abc import Iterator

from turnabout.core import limits
from turnabout.core.drawing import Point
from turnabout.core.editing import Measure, Menu, Setting
from turnabout.core.jobs import Job
from turnabout.core.judging import Entry, Finding
from turnabout.core.kind import Recipe
from turnabout.core.playing import Game
from turnabout.core.replay import Replay
from turnabout.core.text import Source
from turnabout.picture.board import draw as draw
from turnabout.picture.codec import pack as pack, unpack as unpack
from turnabout.picture.edit.edits import (
    clear as clear,
    mirror as mirror,
    reframe as reframe,
    resize as resize,
    rotate as rotate,
)
from turnabout.picture.edit.speech import describe as describe
from turnabout.picture.edit.tools import TOOLS as TOOLS
from turnabout.picture.edit.verdict import verdict
from turnabout.picture.encode import export as export
from turnabout.picture.judge.reader import read as read
from turnabout.picture.model import Picture, blank as blank
from turnabout.picture.printout import printout

study, sheet = verdict, printout

NAME: str = "picture"
SIDE: int = limits.PICTURE_SIDE
SIZE_LABELS: tuple[str, str] = ("Height", "Width")
INVITATION: str = "Paint cells, and watch the list and the description change."
SETTINGS: tuple[Setting, ...] = ()
FORMS: tuple[str, ...] = ("List", "Description")
GAMES: dict[str, str] = {"play": "Decode", "encode": "Encode"}
REPLAY_SWITCH: str = "Read the description instead of writing it"


def menu(puzzle: Picture, point: Point) -> Menu | None:
    """No tool of a picture's opens one."""
    return None


def measure(puzzle: Picture) -> Job[list[Measure]]:
    """The verdict says all there is to count."""
    yield None
    return []


def answer(entry: Entry) -> Job[str]:
    from turnabout.picture.judge import check

    return check.answer(entry)


def check(entries: list[Entry], output: Source) -> Job[list[Finding]]:
    from turnabout.picture.judge import check

    return check.check(entries, output)


def test_inputs(seed: int) -> Job[dict[str, str]]:
    from turnabout.picture.judge import cases

    return cases.test_inputs(seed)


def simpler_inputs(text: str) -> Iterator[str]:
    from turnabout.picture.judge import cases

    return cases.simpler_inputs(text)


def generate(recipe: Recipe) -> Job[Picture]:
    from turnabout.picture import generate

    return generate.generate(recipe)


def game(puzzle: Picture, mode: str) -> Game:
    from turnabout.picture.play import games

    return games.Encode(puzzle) if mode == "encode" else games.Decode(puzzle)


def replay(puzzle: Picture, switched: bool) -> Job[Replay]:
    from turnabout.picture.play.replay import PictureReplay

    shown = PictureReplay(puzzle, reading=switched)
    yield from shown.prepare()
    return shown
