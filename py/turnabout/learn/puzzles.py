"""Each puzzle's replays. They are in maze/ and picture/, as contest/ builds on them too."""

from collections.abc import Callable
from typing import Generic, NamedTuple, cast

from turnabout.core.jobs import Job
from turnabout.core.messages import N_
from turnabout.core.puzzle import P, Puzzle
from turnabout.core.replay import Replay
from turnabout.kinds import MAZE, PICTURE
from turnabout.maze import replay as maze
from turnabout.maze.drawing.board import as_streets
from turnabout.picture import replay as picture, variants


class Replays(NamedTuple, Generic[P]):
    breadth_first: Callable[[P, bool], Job[Replay]]  # the flag is the switch
    depth_first: Callable[[P], Job[Replay]]
    switch: str  # the label of a second way to run the search
    switch_name: str  # and its name in links
    note: str = ""
    as_drawn: Callable[[P], P] = lambda puzzle: puzzle


_MAZE = Replays(
    maze.breadth_first,
    maze.depth_first,
    N_("Forget the heading"),
    "no-heading",
    N_(
        "A state is an intersection and the heading it was reached with, so each lane is "
        "visited on its own. (2,1)N is row 2, column 1, heading north."
    ),
    as_streets,
)
_PICTURE = Replays(
    picture.breadth_first,
    variants.depth_first,
    N_("Read the description instead of writing it"),
    "read",
)
REPLAYS = cast("dict[str, Replays[Puzzle]]", {MAZE.id: _MAZE, PICTURE.id: _PICTURE})
