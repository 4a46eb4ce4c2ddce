"""Solves an arrow maze (UVa 816) by breadth-first search.

Where you may go depends on the way you came. So the search is not over intersections but over
*states*: an intersection and the heading that you arrived with. A route may pass an intersection
four times, but a shortest one never repeats a state.

A state is a number, and a move adds a *step* to it. moves.py builds the table `exits`, which
gives the legal steps from each state under each sign, or `AT_GOAL` in their place at the goal.
"""

from collections.abc import Iterable

from turnabout.core.jobs import Job, finish, in_slices
from turnabout.core.search import START
from turnabout.maze.model import Maze
from turnabout.maze.moves import AT_GOAL, Graph, Search, graph_of


def solve(maze: Maze) -> list[int]:
    """The state after each move of a shortest route; empty if there is none."""
    return finish(search(graph_of(maze))).route


def search(graph: Graph, avoided: Iterable[int] = ()) -> Job[Search]:
    """Take the oldest state off the queue, and add each unvisited state that it leads to."""
    signs, exits, starts = graph
    queue, parent = list(starts), graph.no_parents()
    for state in (*queue, *avoided):  # the generator avoids the route that it has laid so far
        parent[state] = START

    for states in in_slices(queue):
        for state in states:
            only_step, steps = exits[state][signs[state]]
            if only_step:  # there is just one way on: the same as the loop below, but faster
                ahead = state + only_step
                if parent[ahead] is None:
                    parent[ahead] = state
                    queue.append(ahead)
            elif steps is AT_GOAL:
                return Search(graph, queue, parent, goal=state)
            else:
                for step in steps:
                    ahead = state + step
                    if parent[ahead] is None:
                        parent[ahead] = state
                        queue.append(ahead)
        yield None  # so that the page can draw a frame
    return Search(graph, queue, parent, goal=None)
