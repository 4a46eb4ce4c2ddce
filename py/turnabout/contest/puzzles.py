"""Each puzzle's judge."""

import re
from typing import cast

from turnabout.contest.judge import Judge
from turnabout.contest.maze import judge as maze
from turnabout.contest.picture import judge as picture
from turnabout.core.kind import Kind
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import KINDS, MAZE, PICTURE

JUDGES = cast("dict[str, Judge[Puzzle]]", {MAZE.id: maze.JUDGE, PICTURE.id: picture.JUDGE})


def problem_of(code: str) -> Kind[Puzzle] | None:
    """The one kind whose `solution_pattern` the program matches."""
    fitting = [kind for kind in KINDS if re.search(JUDGES[kind.id].solution_pattern, code)]
    return fitting[0] if len(fitting) == 1 else None
