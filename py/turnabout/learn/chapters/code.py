"""Chapter 5: the task of each stage. contest/exercises/ has the programs, and tests them."""

from collections.abc import Callable

from turnabout.core.drawing import BoardView, Layer, Proposal
from turnabout.core.lesson import Page
from turnabout.core.messages import N_
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import KINDS
from turnabout.learn.activity import Activity
from turnabout.learn.figures import MAZE, PICTURE

Failure = Callable[[], Proposal[Puzzle] | None]

# Each page's puzzle, title and paragraphs.
TASKS: dict[Page, tuple[Puzzle, str, tuple[str, ...]]] = {
    Page.WRITE_STEP: (
        MAZE,
        N_("The maze: turn and step"),
        (
            N_(
                "You will write one program in four stages. It already reads the input, and each "
                "stage fills in one function, where it says `TODO`."
            ),
            N_(
                "Begin with `step`. It is given a state and a turn, which is `F`, `L` or `R`. "
                "Turn first: right is `(h + 1) % 4`, and left is `(h + 3) % 4`. Then move by "
                "`DR[h]` and `DC[h]`, and return the new state."
            ),
        ),
    ),
    Page.WRITE_SEARCH: (
        MAZE,
        N_("The maze: the search"),
        (
            N_(
                "Write `search`. The first state is one `step` forward from the entrance: mark it "
                "in `visited`, and queue it. Then, while the queue is not empty, take its front. If "
                "that is at the goal's row and column, return it."
            ),
            N_(
                "Otherwise `step` by each letter of `signs[r][c][h]`. If the new state is not yet "
                "visited, mark it, store its `parent` and queue it. The test follows your parents "
                "back, and prints that route."
            ),
        ),
    ),
    Page.WRITE_ROUTE: (
        MAZE,
        N_("The maze: the route"),
        (
            N_(
                "Write `route`. Start at `last`, the state that your search returned. Note its row "
                "and column, go to its `parent`, and repeat, until you have noted the first state. "
                "That is the only one with no parent."
            ),
            N_("Then add the entrance, and reverse the list."),
        ),
    ),
    Page.WRITE_MAZE: (
        MAZE,
        N_("The maze: the whole program"),
        (
            N_(
                "Finish `main`. For each maze, print its name and call `search`. With no route, "
                "print two spaces and `No Solution Possible`. Otherwise print the `route` as "
                "`(3,2) (2,2)`, ten to a line, with two spaces before each line and none after it."
            ),
            N_(
                "An input has many mazes, so nothing may be left over from one to the next. The "
                "reading code resets the three arrays; any of your own are up to you."
            ),
        ),
    ),
    Page.WRITE_ENCODE: (
        PICTURE,
        N_("The picture: write a description"),
        (
            N_(
                "This is a second, shorter program. Write `encode`, which is given the black cells, "
                "sorted, so that the first is the start. Mark that one and queue it."
            ),
            N_(
                "For each cell that you take, try the directions 0 to 3 with `DX` and `DY`. If the "
                "neighbour is black and unmarked, mark it, queue it, and add its letter to this "
                "cell's line. Return all the lines, empty ones too, without commas."
            ),
        ),
    ),
    Page.WRITE_DECODE: (
        PICTURE,
        N_("The picture: read one back"),
        (
            N_(
                "Write `decode`, which is given the start and the lines. Keep the cells in a list, "
                "in the order in which they are named. That list is the queue: line number `i` is "
                "about cell number `i`."
            ),
            N_(
                "For each letter of a line, add that neighbour to the list. Return the list, sorted "
                "by x and then by y."
            ),
        ),
    ),
    Page.WRITE_PICTURE: (
        PICTURE,
        N_("The picture: the whole program"),
        (
            N_(
                "Finish `main`, which already tells the two forms apart. Given a list, print the "
                "first cell as `x y`, and then each line from `encode`. Each ends in a comma, except "
                "that the last ends in a full stop."
            ),
            N_(
                "Given a description, print how many cells `decode` returns, and then each as "
                "`x y` on a line of its own."
            ),
        ),
    ),
}


class Coding(Activity):
    def __init__(self, page: Page, failure: Failure) -> None:
        super().__init__()
        self._example, self.title, self.text = TASKS[page]
        self._failure = failure

    @property
    def _shown(self) -> Proposal[Puzzle]:
        return self._failure() or Proposal(self._example, "")

    @property
    def puzzle(self) -> Puzzle:
        return self._shown.puzzle

    def layers(self, view: BoardView) -> list[Layer]:
        puzzle, _summary, overlay = self._shown
        return KINDS.of(puzzle).draw(puzzle, view) + overlay(view)
