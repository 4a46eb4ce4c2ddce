"""START and FINISH, as they are on paper and in images."""

from turnabout.core.drawing import Label, Layer, Point, rounded
from turnabout.core.messages import _
from turnabout.maze.drawing import board, shapes
from turnabout.maze.model import Maze

_REACH = 28


def plates(maze: Maze, line_art: bool) -> list[Layer]:
    """A plate on each end, with its word and its emblem. One plate may have to be both."""
    start, end = shapes.middle(maze, maze.entrance), shapes.middle(maze, maze.goal)
    shared, side = start == end, 2 * _REACH
    entrance, goal = (rounded(x - _REACH, y - _REACH, side, side, 6) for x, y in (start, end))
    # Translators: on a plate that has room for six narrow capitals, or three wide characters.
    words = _("START"), _("FINISH")
    labels = (
        Label(start.x, start.y - (17 if shared else 15), words[0]),
        Label(end.x, end.y + (17 if shared else -15), words[1]),
    )
    size, drop = (9, 0) if shared else (14, 8)
    emblems = f"M{start.x:g} {start.y + drop:g}{shapes.pointer(maze.heading, size)}"
    if not shared:
        emblems += board.flag_emblem(Point(end.x, end.y + drop), 22)
    if line_art:
        backing = [Layer(style, entrance + goal) for style in ("line-end", "line-end-edge")]
        return [*backing, Layer("line-emblem", emblems), Layer("line-word", labels=labels)]
    backing = [Layer("rim", entrance + goal), Layer("goal", goal), Layer("entrance", entrance)]
    return [*backing, Layer("emblem", emblems), Layer("word", labels=labels)]
