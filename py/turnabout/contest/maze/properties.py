"""The properties of a UVa 816 input. One with several mazes has those of each."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from turnabout.contest.maze.facts import Facts
from turnabout.contest.maze.inputs import mazes_in, split
from turnabout.contest.properties import Property
from turnabout.core.grid import HEADING_NAMES
from turnabout.core.lesson import Page
from turnabout.core.messages import N_
from turnabout.maze.judge_text.writer import JUDGE_SIDE, PER_LINE
from turnabout.maze.model import heading_of, state_at

_END = N_("Compare the whole name with END, exactly.")
_NAME = N_("A name may be any letters and digits. Look at how you tell it from other lines.")
_TRACING = N_("Look at where following the parents stops, and at whether the entrance is marked.")
_VISITED = N_("A state is a row, a column and a heading. Visited and parent need all three.")
_BREAKS = N_("Look at the spaces and line breaks after each tenth intersection.")
_EDGE = N_("Rows and columns run from 1 to 9. Look at your bounds and the sizes of your arrays.")
_SIZE = N_("The input gives no size, and an intersection need not have a line. Allow all of 9×9.")
_TURNING = N_("Look at your tables of directions, and at the arithmetic of turning.")
_READING = N_("Look at the loop that reads the signs, and at the size of its buffer.")
_NO_SIGN = N_("A lane with no sign is a dead end. Look at what looking it up gives.")
_MARKING = N_("Mark each state when it is queued, the first one too, and never queue it again.")
_SHORTEST = N_("Stop at the first state that reaches the goal, whatever its heading.")
_LEFT_OVER = N_("Reset everything for each maze: signs, marks, parents, the queue and the route.")
_FIRST_MOVE = N_("The first move goes straight in the given heading, whatever any sign says.")
_ROUND_TRIP = N_("The route must leave the entrance and come back to it.")
_SWAPPED = N_("Look for a row and a column that have changed places.")
_OLDEST = N_("Take the oldest state first, and keep the first way that reaches a state.")
_LAST_LINE = N_("Look at how you end the last line.")
_FIRST_STATE = N_("Test for the goal on the first state too.")
_GOAL = N_("Look at your test for the goal.")
_QUEUE = N_("Look at the size of your queue. There are 324 states.")

_LESSONS = {
    Page.LAYERS: (_OLDEST,),
    Page.DRIVING: (_NO_SIGN,),
    Page.COMPARING: (_VISITED,),
    Page.STATES: (_QUEUE,),
    Page.GRAPH: (_MARKING, _SHORTEST, _GOAL, _FIRST_STATE),
    Page.TURNING: (_TURNING, _SWAPPED),
    Page.FIRST_MOVE: (_FIRST_MOVE, _ROUND_TRIP),
    Page.PARENTS: (_TRACING,),
    Page.OUTPUT: (_BREAKS, _LAST_LINE),
}

Test = Callable[[Facts], object]


def _each(
    words: str, advice: str, details: tuple[str, ...], test: Callable[[Facts, int], object]
) -> list[tuple[Property, Test]]:
    def with_number(number: int) -> Test:
        return lambda maze: test(maze, number)

    return [(Property(words, advice, one), with_number(at)) for at, one in enumerate(details)]


def _one(words: str, test: Test, advice: str = "") -> list[tuple[Property, Test]]:
    return [(Property(words, advice), test)]


_TURNS = N_("goes straight on"), N_("turns left"), N_("turns right")
_SIDES = N_("row 1"), N_("column 1"), N_("row 9"), N_("column 9")


def _is_on(side: int, places: list[tuple[int, int]]) -> bool:
    return any(place[side % 2] == (1, JUDGE_SIDE)[side // 2] for place in places)


_OF_A_MAZE = [
    *_one(
        N_("there is no route"),
        lambda m: not m.route,
        N_("Look at how you notice that the search has failed, and at what you print then."),
    ),
    *_one(N_("there is a route"), lambda m: m.route),
    # The entrance and the goal
    *_one(
        N_("the entrance is the goal"),
        lambda m: m.entrance == m.goal,
        _ROUND_TRIP,
    ),
    *_one(N_("the entrance is not the goal"), lambda m: m.entrance != m.goal),
    *_one(
        N_("the first move reaches the goal"),
        lambda m: len(m.route) == 1,
        _FIRST_STATE,
    ),
    *_one(
        N_("the route crosses the entrance again"), lambda m: m.entrance in m.places[1:-1], _TRACING
    ),
    *_one(N_("the route comes back to the entrance"), lambda m: m.entrance in m.visits, _TRACING),
    *_one(
        N_("the route comes back to the entrance with its first heading"),
        lambda m: state_at(m.maze.entrance, m.maze.heading) in m.route,
        _TRACING,
    ),
    *_one(
        N_("the route comes back to where its first move ended"),
        lambda m: m.route and m.visits[m.places[1]] > 1,
        _TRACING,
    ),
    *_one(
        N_("a loop leads back to the first lane"),
        lambda m: any(to == m.searched[0] for _state, to in m.moves),
        _MARKING,
    ),
    *_one(
        N_("the search comes back to the entrance"),
        lambda m: m.entrance in map(m.place, m.searched),
    ),
    *_one(
        N_("the entrance has a sign for the first heading"),
        lambda m: m.maze.turns(state_at(m.maze.entrance, m.maze.heading)),
        _FIRST_MOVE,
    ),
    *_one(
        N_("the entrance has no sign that allows the first move"),
        lambda m: "F" not in m.maze.turns(state_at(m.maze.entrance, m.maze.heading)),
        _FIRST_MOVE,
    ),
    *_one(N_("the entrance has no line of signs"), lambda m: m.entrance not in m.signs, _SIZE),
    *_one(N_("the goal has no line of signs"), lambda m: m.goal not in m.signs, _SIZE),
    *_one(
        N_("the goal has no sign for the heading that reaches it"),
        lambda m: m.route and not m.maze.turns(m.route[-1]),
        N_("Reaching the goal needs no sign there."),
    ),
    *_one(N_("the goal has signs"), lambda m: m.goal in m.signs),
    *_one(
        N_("the goal lies past the last row or column with signs"),
        lambda m: m.is_beyond_signs(m.goal),
        _SIZE,
    ),
    *_one(
        N_("the entrance lies past the last row or column with signs"),
        lambda m: m.is_beyond_signs(m.entrance),
        _SIZE,
    ),
    *_one(
        N_("the goal can also be reached later, with another heading"),
        lambda m: m.route and m.distance[m.arrivals[-1]] > len(m.route),
        _SHORTEST,
    ),
    *_one(
        N_("the goal can be reached with several headings"),
        lambda m: len(m.arrivals) > 1,
        _SHORTEST,
    ),
    *_one(
        N_("the search meets the goal's row or column before the goal"),
        lambda m: any(
            row == m.goal[0] or col == m.goal[1] for row, col in map(m.place, m.searched)
        ),
        _GOAL,
    ),
    *_one(
        N_("the goal's row and column differ"),
        lambda m: m.goal[0] != m.goal[1],
        _SWAPPED,
    ),
    *_one(
        N_("the entrance's row and column differ"),
        lambda m: m.entrance[0] != m.entrance[1],
        _SWAPPED,
    ),
    # Loops and forks
    *_one(
        N_("the route passes an intersection twice"),
        lambda m: len(m.visits) < len(m.route),
        _VISITED,
    ),
    *_one(
        N_("the search reaches an intersection of the route by another lane first"),
        lambda m: m.is_overtaken,
        _VISITED,
    ),
    *_one(
        N_("the route passes an intersection three times"),
        lambda m: max(m.visits.values(), default=0) > 2,
        _VISITED,
    ),
    *_one(
        N_("the route takes a road in both directions"),
        lambda m: set(pairwise(m.places)) & set(pairwise(m.places[::-1])),
    ),
    *_one(N_("there is a loop to drive round"), lambda m: m.has_loop, _MARKING),
    *_one(
        N_("the search reaches a lane of the route in two ways"),
        lambda m: sum(to in m.route for _state, to in m.moves) >= len(m.route) > 0,
        _MARKING,
    ),
    *_one(
        N_("the search reaches a lane in two ways"),
        lambda m: len({to for _state, to in m.moves}) < len(m.moves),
        _MARKING,
    ),
    *_one(
        N_("there is a longer route too"),
        lambda m: m.has_detour,
        _OLDEST,
    ),
    *_one(N_("there are several shortest routes"), lambda m: m.has_tie),
    *_one(
        N_("the search meets a fork"),
        lambda m: len({state for state, _to in m.moves}) < len(m.moves),
    ),
    # The route's length, turns and headings
    *_one(
        N_("the route's last line has exactly ten intersections"),
        lambda m: m.route and len(m.places) % PER_LINE == 0,
        _BREAKS,
    ),
    *_one(
        N_("the route's last line has just one intersection"),
        lambda m: len(m.places) % PER_LINE == 1,
        _BREAKS,
    ),
    *_one(
        N_("the route's last line is not full"),
        lambda m: len(m.places) % PER_LINE,
        _LAST_LINE,
    ),
    *_one(N_("the route takes more than one line"), lambda m: len(m.places) > PER_LINE, _BREAKS),
    *_one(
        N_("the route has {count} or more intersections"),
        lambda m: len(m.places),
        N_("Look at how you store and print the route. It can have nearly 300 intersections."),
    ),
    *_one(
        N_("the search visits {count} or more states"),
        lambda m: len(m.searched),
        _QUEUE,
    ),
    *_each(
        N_("the route {detail}"),
        _TURNING,
        _TURNS,
        lambda m, at: any(turn == "FLR"[at] for _state, turn in m.turns),
    ),
    *_one(N_("the route turns"), lambda m: any(turn != "F" for _state, turn in m.turns), _TURNING),
    *_each(
        N_("the first move heads {detail}"),
        _TURNING,
        HEADING_NAMES,
        lambda m, at: m.maze.heading == at,
    ),
    *_each(
        N_("the route heads {detail} at some point"),
        _TURNING,
        HEADING_NAMES,
        lambda m, at: at in map(heading_of, m.route),
    ),
    *_each(
        N_("the route reaches the goal heading {detail}"),
        _SHORTEST,
        HEADING_NAMES,
        lambda m, at: m.route and heading_of(m.route[-1]) == at,
    ),
    *_each(
        N_("the route obeys a sign for heading {detail}"),
        _TURNING,
        HEADING_NAMES,
        lambda m, at: at in map(heading_of, m.route[:-1]),
    ),
    *_each(
        N_("the route turns left while heading {detail}"),
        _TURNING,
        HEADING_NAMES,
        lambda m, at: any((heading_of(state), turn) == (at, "L") for state, turn in m.turns),
    ),
    *_each(
        N_("the route turns right while heading {detail}"),
        _TURNING,
        HEADING_NAMES,
        lambda m, at: any((heading_of(state), turn) == (at, "R") for state, turn in m.turns),
    ),
    *_each(
        N_("the route goes straight on while heading {detail}"),
        _TURNING,
        HEADING_NAMES,
        lambda m, at: any((heading_of(state), turn) == (at, "F") for state, turn in m.turns),
    ),
    *_each(
        N_("the search turns left while heading {detail}"),
        _TURNING,
        HEADING_NAMES,
        lambda m, at: any(
            heading_of(state) == at and "L" in m.maze.turns(state) for state in m.searched
        ),
    ),
    *_each(
        N_("the search turns right while heading {detail}"),
        _TURNING,
        HEADING_NAMES,
        lambda m, at: any(
            heading_of(state) == at and "R" in m.maze.turns(state) for state in m.searched
        ),
    ),
    *_each(
        N_("the search goes straight on while heading {detail}"),
        _TURNING,
        HEADING_NAMES,
        lambda m, at: any(
            heading_of(state) == at and "F" in m.maze.turns(state) for state in m.searched
        ),
    ),
    # The edges of the board
    *_each(N_("the route enters {detail}"), _EDGE, _SIDES, lambda m, at: _is_on(at, m.places[1:])),
    *_one(
        N_("the route enters row 9 or column 9"),
        lambda m: any(JUDGE_SIDE in place for place in m.visits),
        _EDGE,
    ),
    *_one(
        N_("the route enters row 1 or column 1"),
        lambda m: any(1 in place for place in m.visits),
        _EDGE,
    ),
    *_each(N_("the maze reaches {detail}"), _EDGE, _SIDES, lambda m, at: _is_on(at, m.used)),
    *_one(
        N_("the maze reaches row 9 or column 9"),
        lambda m: any(JUDGE_SIDE in place for place in m.used),
        _EDGE,
    ),
    *_one(
        N_("a sign stands in row 9 or column 9"),
        lambda m: any(JUDGE_SIDE in place for place in m.signs),
        _EDGE,
    ),
    *_one(
        N_("the route enters row {count} or beyond"),
        lambda m: max((row for row, _col in m.visits), default=0),
        _EDGE,
    ),
    *_one(
        N_("the route enters column {count} or beyond"),
        lambda m: max((col for _row, col in m.visits), default=0),
        _EDGE,
    ),
    *_one(N_("the maze has more columns than rows"), lambda m: m.cols > m.rows, _EDGE),
    *_one(N_("the maze has more rows than columns"), lambda m: m.rows > m.cols, _EDGE),
    # Signs, and their text
    *_one(
        N_("the maze has no signs"),
        lambda m: not m.signs,
        N_("The 0 may come straight after the entrance's line."),
    ),
    *_one(
        N_("the search reaches a lane with no sign"),
        lambda m: not all(map(m.maze.turns, m.searched)),
        _NO_SIGN,
    ),
    *_one(
        N_("the search reaches an intersection with no line of signs"),
        lambda m: any(m.place(state) not in m.signs for state in m.searched),
        _NO_SIGN,
    ),
    *_one(
        N_("the search reaches an intersection with signs only for other headings"),
        lambda m: any(
            m.place(state) in m.signs and not m.maze.turns(state) for state in m.searched
        ),
        _NO_SIGN,
    ),
    *_one(N_("the first lane has no sign"), lambda m: m.searched and not m.moves, _NO_SIGN),
    *_one(
        N_("the route takes a turn that is not its sign's first"),
        lambda m: any(m.maze.turns(state)[0] != turn for state, turn in m.turns),
        _READING,
    ),
    *_one(
        N_("the route takes a turn that is not its sign's last"),
        lambda m: any(m.maze.turns(state)[-1] != turn for state, turn in m.turns),
        _READING,
    ),
    *_one(
        N_("the route takes the third turn of a sign"),
        lambda m: any(m.maze.turns(state)[2:] == turn for state, turn in m.turns),
        _READING,
    ),
    *_one(
        N_("the route passes a sign with {count} or more turns"),
        lambda m: max((len(m.maze.turns(state)) for state in m.route[:-1]), default=0),
        _READING,
    ),
    *_one(
        N_("a sign has {count} or more turns"),
        lambda m: max((len(sign) - 1 for signs in m.signs.values() for sign in signs), default=0),
        _READING,
    ),
    *_one(
        N_("the route obeys sign number {count} of a line, or a later one"),
        lambda m: max(map(m.sign_number, m.route[:-1]), default=0),
        _READING,
    ),
    *_one(
        N_("the route obeys a sign that is not the last on its line"),
        lambda m: any(
            m.sign_number(state) < len(m.signs[m.place(state)]) for state in m.route[:-1]
        ),
        _READING,
    ),
    *_one(
        N_("a line has {count} or more signs"),
        lambda m: max(map(len, m.signs.values()), default=0),
        _READING,
    ),
    *_one(
        N_("a line of signs has {count} or more characters"),
        lambda m: max(map(len, m.lines), default=0),
        _READING,
    ),
    *_one(
        N_("the maze has {count} or more lines of signs"),
        lambda m: len(m.lines),
        N_("Look at the sizes of your arrays. There can be 81 lines."),
    ),
    *_one(
        N_("the route needs the first line of signs"),
        lambda m: m.signs and next(iter(m.signs)) in m.places[1:-1],
        _READING,
    ),
    *_one(
        N_("the route needs the last line of signs"),
        lambda m: m.signs and next(reversed(m.signs)) in m.places[1:-1],
        _READING,
    ),
    *_one(
        N_("the lines of signs are not in order"),
        lambda m: list(m.signs) != sorted(m.signs),
        _READING,
    ),
    # The name
    *_one(N_("a name starts with END"), lambda m: m.name.startswith("END"), _END),
    *_one(N_("a name contains END"), lambda m: "END" in m.name, _END),
    *_one(N_("a name is END in other capitals"), lambda m: m.name.upper() == "END", _END),
    *_one(N_("a name starts with E"), lambda m: m.name[0] == "E", _END),
    *_one(N_("a name starts with EN"), lambda m: m.name[:2] == "EN", _END),
    *_one(N_("a name starts with a digit"), lambda m: m.name[0].isdigit(), _NAME),
    *_one(N_("a name starts with 0"), lambda m: m.name[0] == "0", _NAME),
    *_one(N_("a name is a number"), lambda m: m.name.isdigit(), _NAME),
    *_one(N_("a name has a digit"), lambda m: not m.name.isalpha(), _NAME),
    *_one(N_("a name has a small letter"), lambda m: m.name != m.name.upper(), _NAME),
    *_one(N_("a name is one character"), lambda m: len(m.name) == 1, _NAME),
    *_one(
        N_("a name has {count} or more characters"),
        lambda m: len(m.name),
        N_("A name can have 20 characters, and a C string needs one more."),
    ),
]

# Of a maze and the one before it.
_OF_NEIGHBOURS: dict[Property, Callable[[Facts, Facts], object]] = {
    Property(
        N_("the input has more than one maze"),
        N_("Look at what you read and print between mazes, and reset everything for each."),
    ): lambda _before, _m: True,
    Property(N_("a maze follows one with a route"), _LEFT_OVER): lambda before, _m: before.route,
    Property(N_("a maze follows one with no route"), _LEFT_OVER): lambda before, _m: (
        not before.route
    ),
    Property(N_("a maze with a route follows another"), _LEFT_OVER): lambda _before, m: m.route,
    Property(N_("a maze with a route follows another with one"), _LEFT_OVER): lambda before, m: (
        before.route and m.route
    ),
    Property(N_("a maze with no route follows one with a route"), _LEFT_OVER): lambda before, m: (
        before.route and not m.route
    ),
    Property(
        N_("the maze before had an arrow where this one's search finds none"), _LEFT_OVER
    ): lambda before, m: (
        {arrow[:2] for arrow in before.arrows - m.arrows} & set(map(m.lane, m.searched))
    ),
    Property(
        N_("the route takes a lane that the maze before had searched"), _LEFT_OVER
    ): lambda before, m: set(map(before.lane, before.distance)) & set(map(m.lane, m.route)),
    Property(
        N_("the search of the maze before ends with states still queued"), _LEFT_OVER
    ): lambda before, _m: (
        before.route
        and any(to not in before.searched and to != before.route[-1] for _state, to in before.moves)
    ),
    Property(N_("two mazes in a row have the same goal"), _LEFT_OVER): lambda before, m: (
        before.goal == m.goal
    ),
    Property(N_("a route follows a longer one"), _LEFT_OVER): lambda before, m: (
        len(before.route) > len(m.route) > 0
    ),
    Property(N_("a name follows a longer one"), _LEFT_OVER): lambda before, m: (
        len(before.name) > len(m.name)
    ),
    Property(N_("two mazes in a row have the same name")): lambda before, m: before.name == m.name,
}
_COUNT = Property(
    N_("the input has {count} or more mazes"),
    N_("Look for a counter or an array that fills up from maze to maze."),
)

PROPERTIES = [*_OF_NEIGHBOURS, _COUNT, *(one for one, _test in _OF_A_MAZE)]
_IS_NUMBER = ["{count}" in one.words for one, _test in _OF_A_MAZE]


@lru_cache(maxsize=64)
def _measured(text: str) -> tuple[Facts, list[int]]:
    facts = Facts(mazes_in(text)[0][0], text)
    values = (test(facts) for _one, test in _OF_A_MAZE)
    return facts, [
        value if isinstance(value, int) and is_number else bool(value)
        for value, is_number in zip(values, _IS_NUMBER, strict=True)
    ]


def measure(text: str) -> list[int]:
    mazes, values = zip(*map(_measured, split(text)), strict=True)
    in_a_row = [any(test(*pair) for pair in pairwise(mazes)) for test in _OF_NEIGHBOURS.values()]
    return [*in_a_row, len(mazes), *map(max, zip(*values, strict=True))]


def lesson_for(advice: str, is_layout: bool) -> Page:
    pages = (page for page, topics in _LESSONS.items() if advice in topics)
    return Page.OUTPUT if is_layout else next(pages, Page.WRITE_MAZE)
