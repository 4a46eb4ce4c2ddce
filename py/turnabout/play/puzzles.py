"""Each puzzle's games."""

from collections.abc import Callable
from functools import partial
from typing import cast

from turnabout.core.puzzle import Puzzle
from turnabout.kinds import MAZE, PICTURE
from turnabout.play.game import Game
from turnabout.play.maze.game import Walk
from turnabout.play.picture.decode import Decode
from turnabout.play.picture.encode import Encode

_GAMES = {
    (MAZE.id, "play"): partial(Walk, on_foot=False),
    (MAZE.id, "foot"): partial(Walk, on_foot=True),
    (PICTURE.id, "play"): Decode,
    (PICTURE.id, "encode"): Encode,
}


def new_game(puzzle: Puzzle, mode: str = "play") -> Game:
    return cast("Callable[[Puzzle], Game]", _GAMES[puzzle.kind, mode])(puzzle)
