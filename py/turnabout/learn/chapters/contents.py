"""The lesson's first page, and the list of its exercises."""

from collections.abc import Callable

from turnabout.core.drawing import TILE, BoardView, Label, Layer
from turnabout.core.lesson import Page
from turnabout.core.messages import N_
from turnabout.learn import figures
from turnabout.learn.activity import Activity
from turnabout.learn.chapters import code, queue, route, states, visited
from turnabout.maze.drawing import board as maze_board
from turnabout.maze.model import blank
from turnabout.picture import board as picture_board


class Contents(Activity):
    """Its text is in views/lesson.html, so that it shows while Python loads."""

    title = N_("Learn breadth-first search")
    puzzle = blank(5, 8)

    def layers(self, view: BoardView) -> list[Layer]:
        maze, picture = figures.MAZE, figures.PICTURE
        layers = maze_board.draw(maze, view) + figures.moved_right(
            lambda beside: picture_board.draw(picture, beside), maze.cols + 1, view
        )
        names = Label(1.5 * TILE, 4.5 * TILE, "UVa 816"), Label(6 * TILE, 4.5 * TILE, "Timus 1008")
        return [*(one for one in layers if not one.labels), Layer("large-ruler", labels=names)]


ACTIVITIES: dict[Page, Callable[[], Activity]] = {
    Page.CONTENTS: Contents,
    Page.QUEUE: queue.Writing,
    Page.LAYERS: queue.Layers,
    Page.READING: queue.Reading,
    Page.DRIVING: visited.Driving,
    Page.COMPARING: visited.Comparing,
    Page.STATES: states.PullingApart,
    Page.GRAPH: states.Searching,
    Page.TURNING: route.Turning,
    Page.FIRST_MOVE: route.FirstMove,
    Page.PARENTS: route.Parents,
    Page.OUTPUT: route.Output,
}


def activity_for(page: Page, failure: code.Failure) -> Activity:
    return code.Coding(page, failure) if page in code.TASKS else ACTIVITIES[page]()
