"""Where arrows could go in a layout, and the maze that a choice of them makes."""

from collections.abc import Collection
from dataclasses import replace

from turnabout.core.jobs import SLICE, Job
from turnabout.maze import solve
from turnabout.maze.edits import Draft
from turnabout.maze.model import SIGN_CODES, Maze, Rule, cell_of, turn_between
from turnabout.maze.moves import graph_of, open_lanes, origin
from turnabout.maze.routes import moves_to_goal

Successors = list[tuple[int, ...]]  # by lane: the lanes after it, or those before it


class Streets:
    """The arrows already on the layout are kept, and the `pinned` lanes get no more."""

    def __init__(self, layout: Maze, pinned: Collection[int] = ()) -> None:
        self.layout = replace(layout, rule=Rule.DEAD_END)
        signs = bytearray([SIGN_CODES["FLR"]]) * len(layout.signs)
        for lane in pinned:
            signs[lane] = layout.signs[lane]
        self.widest = replace(self.layout, signs=bytes(signs))  # with every arrow that it may have
        self.shortest: list[int] = []  # empty if no signs could give a route
        self.lanes: list[int] = []  # those that could lead to the goal
        self.exits: Successors = [()] * len(signs)  # among those lanes
        self.entries: Successors = [()] * len(signs)
        self.kept: dict[int, list[int]] = {}  # by lane, where its arrows lead already
        # By lane, the blocks from its end to the goal, and from its start to the entrance.
        self.from_goal, self.from_entrance = [0] * len(signs), [0] * len(signs)

    def survey(self) -> Job[None]:
        layout, drawn = self.layout, graph_of(self.layout)
        search = yield from solve.search(graph_of(self.widest))
        self.shortest = search.route
        useful = yield from moves_to_goal(self.widest, search)
        for count, lane in enumerate(open_lanes(layout), 1):
            if exits := drawn.next_states(lane):
                self.kept[lane] = exits
            if lane in useful:
                self.lanes.append(lane)
                self.exits[lane] = tuple(
                    ahead for ahead in search.graph.next_states(lane) if ahead in useful
                )
                for ahead in self.exits[lane]:
                    self.entries[ahead] += (lane,)
            self.from_goal[lane] = layout.blocks_between(cell_of(lane), layout.goal)
            self.from_entrance[lane] = layout.blocks_between(origin(layout, lane), layout.entrance)
            if not count % (SLICE // 4):
                yield None

    def at_goal(self, lane: int) -> bool:
        return cell_of(lane) == self.layout.goal

    def signed(self, arrows: Successors) -> Job[Maze]:
        draft = Draft(self.layout)
        for count, lane in enumerate(self.lanes, 1):
            for ahead in arrows[lane]:
                draft.paint(lane, turn_between(lane, ahead))
            if not count % (SLICE // 2):
                yield None
        return draft.result()
