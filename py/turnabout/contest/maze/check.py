"""Checks a program's output for UVa 816. Any shortest route is right."""

import itertools
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from turnabout.contest.findings import Finding
from turnabout.contest.maze import output
from turnabout.contest.maze.output import PLACE, Block, name_key
from turnabout.core import limits
from turnabout.core.drawing import BoardView, Layer, cross, fault_mark
from turnabout.core.errors import quoted
from turnabout.core.grid import OFFSETS
from turnabout.core.jobs import SLICE, Job
from turnabout.core.judge_text import Entry
from turnabout.core.messages import _, sentences
from turnabout.core.text import Source
from turnabout.maze import solve
from turnabout.maze.drawing import overlays, shapes
from turnabout.maze.judge_text.writer import JUDGE_SIDE, NO_ROUTE, moves_in
from turnabout.maze.model import (
    HEADING_LETTERS,
    Maze,
    cell_of,
    heading_of,
    turned,
)
from turnabout.maze.moves import graph_of, lane_from, legal_headings
from turnabout.maze.rules import moves_in_words, why_illegal

Place = tuple[int, int]
# A route is followed for this many moves more than the shortest takes.
_SPARE_MOVES = 1000


class CheckedRoute(NamedTuple):
    wrong: str
    states: Sequence[int] = ()  # the legal part of their route
    fault: int | None = None  # the cell to mark


def check(entries: list[Entry[Maze]], printed: Source) -> Job[list[Finding[Maze]]]:
    waiting, unmatched = Counter[str](), Counter[str]()
    yield from _count(waiting, entries)
    blocks, end, is_whole = yield from output.read(
        printed.text, waiting, len(entries) + limits.ERRORS
    )
    yield from _count(unmatched, blocks)
    findings, at = [], 0
    for entry in entries:
        name = name_key(entry.name)
        # Skip stray lines, such as debugging output, if this maze's answer is still to come.
        while unmatched[name] and not waiting[name_key(blocks[at].name)]:
            findings.append(_stray(blocks[at]))
            unmatched[name_key(blocks[at].name)] -= 1
            at += 1
        waiting[name] -= 1
        theirs = blocks[at] if at < len(blocks) else None
        if theirs and name_key(theirs.name) != name and waiting[name_key(theirs.name)]:
            theirs = None
        if theirs:
            unmatched[name_key(theirs.name)] -= 1
            at += 1
        if entry.error:
            why = sentences(_("The input has an error."), str(entry.error))
            findings.append(Finding(entry.name, unchecked=why))
        elif theirs or is_whole:
            below = blocks[at].line if at < len(blocks) else end
            findings.append((yield from _judge(entry, theirs, below)))
        else:
            why = _("The output is far too long, so it was read only up to line {line}.")
            findings.append(Finding(entry.name, unchecked=why.format(line=end - 1)))
        yield None
    # What follows a bad maze may answer it, or the mazes that were not read after it.
    if entries[-1].error:
        return findings
    if not is_whole and at < len(blocks):
        stopped = _("The output goes on and on, so it was read only up to line {line}.")
        findings.append(Finding(_("Extra output"), stopped.format(line=end - 1), extra=True))
    return findings + [_stray(block) for block in blocks[at : at + limits.ERRORS]]


def _count(names: Counter[str], named: Sequence[Entry[Maze] | Block]) -> Job[None]:
    for at in range(0, len(named), SLICE):
        names.update(name_key(one.name) for one in named[at : at + SLICE])
        yield None


def _stray(block: Block) -> Finding[Maze]:
    text = _("{name} on line {line} is not the name of a maze due there.").format(
        name=quoted(block.name.strip()), line=block.line
    )
    return Finding(_("Extra output"), text, extra=True)


def _judge(entry: Entry[Maze], block: Block | None, below: int) -> Job[Finding[Maze]]:
    text = " ".join([row for _number, row in block.rows]).strip() if block else ""
    best = moves_in((yield from entry.answer()))
    walked = yield from _verdict(entry, block, text, best)
    layout = (yield from output.layout_faults(block, below)) if block and block.name else ()
    legend = _("Solid: a right route.") if best else _("This maze has no route.")
    if walked.states:
        legend = sentences(legend, _("Dotted: yours."))
    if walked.fault is not None:
        legend = sentences(legend, _("Cross: the fault."))
    overlay = partial(_overlay, entry, walked)
    is_named = block and name_key(block.name) == name_key(entry.name)
    lines = range(block.line, below) if block and is_named else range(0)
    return Finding(
        entry.name,
        walked.wrong,
        layout,
        entry,
        overlay,
        legend,
        printed=text,
        lines=lines,
    )


def _overlay(entry: Entry[Maze], walked: CheckedRoute, view: BoardView) -> list[Layer]:
    maze, route = _solved(entry)
    layers = overlays.route(maze, route)(view)
    layers += overlays.line(maze, list(walked.states), "other-route", view)
    if walked.fault is not None:
        mark = cross(shapes.middle(maze, walked.fault), 15)
        layers += fault_mark(mark)
    return layers


@lru_cache(maxsize=1)
def _solved(entry: Entry[Maze]) -> tuple[Maze, list[int]]:
    maze = entry.build()
    return maze, solve.solve(maze)


def _verdict(entry: Entry[Maze], block: Block | None, text: str, best: int) -> Job[CheckedRoute]:
    if block is None:
        return CheckedRoute(_("This maze is missing from the output, or out of order."))
    if not block.name:
        wrong = _("Line {line} should be the maze's name, before its answer.")
        return CheckedRoute(wrong.format(line=block.line))
    if name_key(block.name) != name_key(entry.name):
        wrong = _("The name is {found}, expected {expected}.")
        return CheckedRoute(
            wrong.format(found=quoted(block.name.strip()), expected=quoted(entry.name))
        )
    if not text:
        return CheckedRoute(_("There is nothing under the name."))
    if (words := " ".join(text[:1000].split())).upper().startswith("NO SOLUTION"):
        return CheckedRoute(_wrong_with_no_route(words, best))
    found = list(itertools.islice(PLACE.finditer(text), best + _SPARE_MOVES + 2))
    goes_on = len(found) > best + _SPARE_MOVES + 1
    if rest := PLACE.sub("", text[: found[-1].end()] if goes_on else text).strip():
        wrong = _("Found {found} in the route, expected only places such as (3,1).")
        return CheckedRoute(wrong.format(found=quoted(" ".join(rest[:1000].split()))))
    places = [(int(place[1]), int(place[2])) for place in found]
    walked = yield from walk(maze := entry.build(), places, goes_on)
    if walked.wrong and (lost := (yield from _lost_from_start(maze, places, best))):
        wrong = _(
            "This is only the end of a right route, which has {moves} before it. Look at where "
            "following the parents stops."
        )
        # A wrong start is worth saying. An illegal first move is only a symptom.
        start = walked.wrong if places[0] != maze.place(maze.entrance) else ""
        return CheckedRoute(
            sentences(start, wrong.format(moves=moves_in_words(lost))), [], maze.entrance
        )
    if walked.wrong and not best:
        right = _('The right answer is "{answer}".').format(answer=NO_ROUTE)
        return walked._replace(wrong=sentences(walked.wrong, right))
    if not walked.wrong and len(walked.states) > best:
        wrong = _("The route is legal but takes {moves}; the shortest takes {best:,}.")
        moves = moves_in_words(len(walked.states))
        return walked._replace(wrong=wrong.format(moves=moves, best=best))
    return walked


def _lost_from_start(maze: Maze, places: list[Place], best: int) -> Job[int]:
    """How many moves a shortest route has before these places, with or without the entrance."""
    if not (1 < len(places) <= best and places[-1] == maze.place(maze.goal)):
        return 0
    search = yield from solve.search(graph_of(maze))
    for tail in (places, places[1:])[: 1 + (places[0] == maze.place(maze.entrance))]:
        lost = best - len(tail) + 1
        for state in search.order:
            if (
                maze.place(cell_of(state)) == tail[0]
                and len(start := search.path_to(state)) == lost
            ):
                whole = [maze.place(cell) for cell in (maze.entrance, *map(cell_of, start))]
                if len(tail) > 1 and not (yield from walk(maze, whole + tail[1:])).wrong:
                    return lost
    return 0


def _wrong_with_no_route(text: str, best: int) -> str:
    """What is wrong, if anything, with an answer that says there is no route."""
    if best:
        wrong = _('It says "{answer}", but there is a route of {moves}.')
        return wrong.format(answer=NO_ROUTE, moves=moves_in_words(best))
    if text != NO_ROUTE:
        return _('It says {found}, expected "{answer}".').format(
            found=quoted(text), answer=NO_ROUTE
        )
    return ""


def walk(maze: Maze, places: list[Place], goes_on: bool = False) -> Job[CheckedRoute]:
    """Checks a route. `goes_on` means that these are only its first places."""
    if places[0] != maze.place(maze.entrance):
        wrong = _("The route starts at {place}, but the entrance is {entrance}.").format(
            place=_label(places[0]), entrance=maze.label(maze.entrance)
        )
        return CheckedRoute(wrong, [], maze.entrance)
    states: list[int] = []
    cell = maze.entrance
    for move, (here, there) in enumerate(itertools.pairwise(places), 1):
        state, step = states[-1] if states else None, (there[1] - here[1], there[0] - here[0])
        if states and cell == maze.goal:
            wrong = _("The route reaches the goal on move {move} but goes on.")
            return CheckedRoute(wrong.format(move=move - 1), states, cell)
        if step in OFFSETS and _leaves_the_text(maze, state, OFFSETS.index(step), there):
            wrong = _("Move {move} leads to {there}, which has no signs and is not the goal.")
            return CheckedRoute(wrong.format(move=move, there=_label(there)), states, cell)
        if step not in OFFSETS or OFFSETS.index(step) not in legal_headings(maze, state):
            wrong = _("Move {move}, from {here} to {there}, is illegal.").format(
                move=move, here=_label(here), there=_label(there)
            )
            return CheckedRoute(sentences(wrong, _blame(maze, state, step)), states, cell)
        states.append(lane_from(maze, cell, OFFSETS.index(step)))
        cell = cell_of(states[-1])
        if not move % (SLICE // 4):
            yield None
    if goes_on:
        return _endless(maze, states)
    if not states and cell == maze.goal:
        wrong = _("The route has no move: it must leave the entrance and come back.")
        return CheckedRoute(wrong, [], cell)
    if cell != maze.goal:
        wrong = _("The route ends at {place}, but the goal is {goal}.")
        return CheckedRoute(
            wrong.format(place=maze.label(cell), goal=maze.label(maze.goal)), states, cell
        )
    return CheckedRoute("", states)


def _leaves_the_text(maze: Maze, state: int | None, heading: int, place: Place) -> bool:
    """A move that the rules allow, to a part of the judge's board that the text does not name."""
    allowed = [maze.heading] if state is None else [turned(state, one) for one in maze.turns(state)]
    is_beyond = place[0] > maze.rows or place[1] > maze.cols
    return heading in allowed and is_beyond and max(place) <= JUDGE_SIDE


def _endless(maze: Maze, states: list[int]) -> CheckedRoute:
    wrong = _("The route is still going after {moves}.").format(moves=moves_in_words(len(states)))
    moves: dict[int, int] = {}
    for move, state in enumerate(states, 1):
        if (earlier := moves.setdefault(state, move)) != move:
            why = _("It runs in a circle: move {move} comes back to {lane}, as on move {earlier}.")
            why = why.format(move=move, lane=maze.state_label(state), earlier=earlier)
            return CheckedRoute(sentences(wrong, why), states[:move], cell_of(state))
    return CheckedRoute(wrong, states)


def _blame(maze: Maze, state: int | None, step: tuple[int, int]) -> str:
    """A sentence that also names the sign to blame."""
    if step not in OFFSETS:
        return _("They are not neighbours.")
    reason = why_illegal(maze, state, OFFSETS.index(step))
    if state is None:
        return _("{reason}.").format(reason=reason)
    lane, turns = maze.state_label(state), maze.turns(state)
    if not turns:
        return _("{reason}: {lane} has no sign.").format(reason=reason, lane=lane)
    sign = HEADING_LETTERS[heading_of(state)] + turns
    # Translators: as in "There are no U-turns: (3,1) heading north has the sign NL."
    return _("{reason}: {lane} has the sign {sign}.").format(reason=reason, lane=lane, sign=sign)


def _label(place: Place) -> str:
    return f"({place[0]},{place[1]})"
