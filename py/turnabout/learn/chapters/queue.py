"""Chapter 1: a queue and layers, on a picture."""

from typing import ClassVar

from turnabout.core.drawing import BoardView, Layer, Point
from turnabout.core.jobs import finish
from turnabout.core.messages import N_, _, sentences
from turnabout.learn import exhibits, figures
from turnabout.learn.activity import Activity, Quiz, Slider
from turnabout.learn.taking import BeTheQueue
from turnabout.picture import board, forms, replay
from turnabout.picture.model import Picture, blank


class Writing(BeTheQueue):
    title = N_("Be the queue")
    text = (
        N_(
            "*Breadth-first search* explores from a start, nearest first. It keeps a *queue*: "
            "newcomers join at the back, and the one at the front goes next."
        ),
        N_(
            "Timus 1008 uses it to describe a picture. Start with the lowest of the leftmost black "
            "cells, as `x y`. Each cell that you take from the queue gets a line, with a letter for "
            "each black neighbour that is new: `R` right, `T` top, `L` left, `B` bottom, in that "
            "order, and then a comma. Those neighbours join the queue."
        ),
    )
    conclusion = N_(
        "The queue is empty, so the last line ends in a full stop. Notice that (2,3) touches two "
        "earlier cells but was named once: *mark a cell as seen when it joins the queue*."
    )
    puzzle, helped = figures.PICTURE, 3

    def __init__(self) -> None:
        super().__init__(finish(replay.breadth_first(self.puzzle, reading=False)))

    def targets(self) -> dict[str, Point]:
        return figures.cells(self.puzzle)

    def layers(self, view: BoardView) -> list[Layer]:
        return figures.at_step(self.replay, self.progress)(view)

    def exhibit(self) -> str:
        written = self.replay.lines[: self.progress + 1]
        return super().exhibit() + exhibits.description(written, self.progress)


class Layers(Quiz):
    title = N_("The search spreads in layers")
    text = (
        N_(
            "Each number is a *distance*: how many steps the cell is from the start. A cell that "
            "joins the queue is one further than the cell that found it."
        ),
        N_("Drag the slider to run the search, and watch the distances in the queue."),
    )
    question = N_("When the front of the queue is at distance 4, what can be behind it?")
    options: ClassVar = {
        N_("Only 4s"): N_("Each 4 that is taken puts its new neighbours at the back."),
        N_("4s, then 5s"): "",
        N_("Any distances"): N_("A 6 needs a 5 to be taken, and the 5s wait behind all the 4s."),
    }
    conclusion = N_(
        "Right. Each layer is finished before the next begins. So *the first time that the search "
        "reaches anything, it has come by a shortest way*. Taking the newest first, which is "
        "called depth-first search, makes no such promise."
    )
    puzzle = figures.picture_from(".#####.", ".##..##", "###..##", ".##.###", "..####.")

    def __init__(self) -> None:
        super().__init__()
        self._replay = finish(replay.breadth_first(self.puzzle, reading=False))
        self.slider = Slider(N_("Run the search"), self._replay.last)

    def layers(self, view: BoardView) -> list[Layer]:
        return figures.at_step(self._replay, self.value)(view)

    def exhibit(self) -> str:
        return exhibits.queue(self._replay, self.value)


class Reading(Activity):
    title = N_("Read one back")
    text = (
        N_(
            "A description never says which cell a line is about, and need not. The lines were "
            "written in the queue's order, so keep the same queue as you read."
        ),
        N_(
            "For each line, take the cell at the front. Each letter is a new black cell beside it, "
            "which joins the back. `R` is x + 1 and `T` is y + 1, as y grows *upwards*."
        ),
    )
    conclusion = N_(
        "That is the picture: the last three lines add nothing. The judge wants its cells as a "
        "list, sorted by x and then by y."
    )
    _hidden = figures.picture_from(".#..", ".#.#", ".###", "..#.")

    def __init__(self) -> None:
        super().__init__()
        self._replay = finish(replay.breadth_first(self._hidden, reading=True))
        self._order = finish(forms.whole(self._hidden)).order
        self.steps = len(self._order) - 1

    @property
    def puzzle(self) -> Picture:
        return blank(self._hidden.rows, self._hidden.cols)

    @property
    def _owner(self) -> int:
        """The cell whose line names the next one. Cells are numbered as they are named."""
        return self._replay.trace.parents[self.progress + 1]

    def _fields(self) -> dict[str, str]:
        line = self._owner + 1
        text = self._replay.lines[line]
        letter = text[self._replay.trace.added(line).index(self.progress + 1)]
        return {"text": text, "letter": letter, "cell": self._replay.name(self._owner)}

    def targets(self) -> dict[str, Point]:
        return figures.cells(self.puzzle)

    def right_answer(self) -> str:
        return self._replay.name(self.progress + 1)

    def prompt(self) -> str:
        ask = _(
            "The line `{text}` is about the front of the queue. Tap the cell that `{letter}` names."
        )
        return ask.format(**self._fields())

    def objection(self, answer: str) -> str:
        ways = {
            "R": _("`R` is the cell to its right."),
            "T": _("`T` is the cell above it."),
            "L": _("`L` is the cell to its left."),
            "B": _("`B` is the cell below it."),
        }
        owner = _("The front of the queue is {cell}, which is now outlined.")
        return sentences(owner.format(**self._fields()), ways[self._fields()["letter"]])

    def layers(self, view: BoardView) -> list[Layer]:
        picture, named = self._hidden, self._order[: self.progress + 1]
        layers = board.draw(self.puzzle, view)
        layers += board.fill(picture, board.flags(picture, named), "cell", view)
        if self.is_done:
            return layers
        waiting = "".join(board.square(picture, cell, 14) for cell in named[self._owner :])
        ring = board.ring(picture, named[self._owner]) if self.wrong else []
        return [*layers, Layer("stray", waiting), *ring]

    def exhibit(self) -> str:
        waiting = () if self.is_done else range(self._owner, self.progress + 1)
        queue = exhibits.queued(map(self._replay.name, waiting))
        lines = exhibits.description(self._replay.lines, None if self.is_done else self._owner + 1)
        return exhibits.figure(_("Queue, front first"), queue) + lines
