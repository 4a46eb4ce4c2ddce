"""Chapter 3: the maze as a plain graph of states."""

from itertools import pairwise
from typing import ClassVar

from turnabout.core.drawing import BoardView, Layer, Point, disc
from turnabout.core.jobs import finish
from turnabout.core.messages import N_
from turnabout.core.search import START
from turnabout.learn import graph
from turnabout.learn.activity import Quiz, Slider
from turnabout.learn.figures import MAZE
from turnabout.learn.taking import BeTheQueue
from turnabout.maze import replay, solve

_NOTCHES = 20


class PullingApart(Quiz):
    title = N_("Pull the headings apart")
    text = (
        N_(
            "Here is the same maze, with a dot for each intersection and an arrow for each move. "
            "It misleads: the two red arrows seem to lead to the flag, by a turn that no sign allows."
        ),
        N_(
            "Drag the slider to split each dot into four, one for each heading, on the side that it "
            "comes from. Each is a *state*: all that you need to know to choose your next move. Now "
            "every path along the arrows is legal, and the red ones no longer join."
        ),
    )
    slider = Slider(N_("Pull them apart"), _NOTCHES)
    question = N_("The judge's mazes are up to 9×9. How many states is that?")
    options: ClassVar = {
        "81": N_("That is the number of intersections."),
        "243": N_("There are three turns, but a state has a heading, and there are four of those."),
        "324": "",
    }
    conclusion = N_(
        "Right: 9 × 9 × 4. The search takes each state at most once, so it is quick, and one small "
        "array holds all its marks."
    )
    puzzle = MAZE

    def answer(self, answer: str) -> None:
        super().answer(answer)
        self.value = _NOTCHES

    def layers(self, view: BoardView) -> list[Layer]:
        moves = list(pairwise([START, *solve.solve(MAZE)]))
        return graph.draw(MAZE, view, self.value / _NOTCHES, {}, stressed=(moves[0], moves[-1]))


class Searching(BeTheQueue):
    title = N_("An ordinary search")
    text = (
        N_(
            "Dots and arrows like these are a *graph*. The signs and the turns are all in its "
            "arrows, so you can forget the streets."
        ),
        N_(
            "Be the queue again, just as for the picture: take the oldest state, and queue each new "
            "one that it points to. Stop when you take a state at the flag, whatever its heading."
        ),
    )
    conclusion = N_(
        "The goal, at distance 6. It was the same search as in chapter 1. *The only hard part "
        "was choosing what a state is.*"
    )
    puzzle, helped = MAZE, 3

    def __init__(self) -> None:
        self._search = finish(replay.breadth_first(MAZE, forgetful=False))
        super().__init__(self._search)

    def targets(self) -> dict[str, Point]:
        return {MAZE.state_name(one): graph.node_at(MAZE, one) for one in range(len(MAZE.signs))}

    def layers(self, view: BoardView) -> list[Layer]:
        states, taken = self._search.states, self.replay.trace.taken[: self.progress]
        styles = {states[item]: "queued-node" for item in self.replay.queue(self.progress)}
        layers = graph.draw(MAZE, view, 1, styles | {states[one]: "taken-node" for one in taken})
        rings = (disc(graph.node_at(MAZE, states[item]), graph.RADIUS + 1) for item in taken[-1:])
        return layers + [Layer(style, one) for one in rings for style in ("cursor-rim", "current")]
