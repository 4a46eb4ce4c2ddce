"""Checks a program's output for UVa 816. Any shortest route is right."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from turnabout.core.drawing import Layer, View, cross
from turnabout.core.errors import quoted
from turnabout.core.grid import OFFSETS
from turnabout.core.jobs import Job
from turnabout.core.judging import Entry, Finding
from turnabout.core.messages import N_, _, sentences
from turnabout.core.text import Source, plain
from turnabout.maze import solve
from turnabout.maze.draw import overlays, shapes
from turnabout.maze.judge.writer import NO_ROUTE, PER_LINE
from turnabout.maze.model import (
    HEADING_LETTERS,
    Maze,
    cell_of,
    heading_of,
)
from turnabout.maze.rules import moves_in_words, objection

Place = tuple[int, int]
_PLACE = re.compile(r"\( ?(-?\d{1,9}) ?, ?(-?\d{1,9}) ?\)")
_ANSWER = re.compile(r"\( ?-?\d|[\[{<]? ?\d{1,9} ?, ?\d|NO SOLUTION")
_BLANK_LINE = N_("Line {line}: a blank line.")
_TRAILING_SPACE = N_("Line {line}: trailing space.")


@dataclass
class _Block:
    """A name in the output, and the lines under it."""

    name: str
    line: int
    after_blank: bool = False  # at the very start of the output
    rows: list[tuple[int, str]] = field(default_factory=list)


class _Walked(NamedTuple):
    wrong: str
    states: list[int]  # the legal part of their route
    fault: int | None = None  # the cell to mark


def check(entries: list[Entry[Maze]], output: Source) -> Job[list[Finding[Maze]]]:
    waiting = Counter(_key(entry.name) for entry in entries)
    blocks: list[_Block] = []
    for block in _blocks(output, waiting):
        blocks.append(block)
        if not len(blocks) % 100:
            yield None
    unmatched = Counter(_key(block.name) for block in blocks)
    findings, at = [], 0
    for entry in entries:
        name = _key(entry.name)
        # Pass over strays, such as debugging output, if this maze's answer is still to come.
        while unmatched[name] and not waiting[_key(blocks[at].name)]:
            findings.append(_stray(blocks[at]))
            unmatched[_key(blocks[at].name)] -= 1
            at += 1
        waiting[name] -= 1
        theirs = blocks[at] if at < len(blocks) else None
        if theirs and _key(theirs.name) != name and waiting[_key(theirs.name)]:
            theirs = None
        if theirs:
            unmatched[_key(theirs.name)] -= 1
            at += 1
        findings.append(_judge(entry, theirs))
        yield None
    return findings + [_stray(block) for block in blocks[at:]]


def _key(name: str) -> str:
    return " ".join(name.split())


def _blocks(output: Source, names: Counter[str]) -> Iterator[_Block]:
    block = None
    for number, text in enumerate(output.text.removesuffix("\n").split("\n"), 1):
        flat = plain(text)
        is_name = _key(text) in names and not (block and not block.rows and _ANSWER.match(flat))
        if flat and (is_name or not _ANSWER.match(flat)):
            if block:
                yield block
            block = _Block(text, number, block is None and number > 1)
        elif block:
            block.rows.append((number, text))
        elif flat:
            block = _Block("", number, rows=[(number, text)])
    if block:
        yield block


def _stray(block: _Block) -> Finding[Maze]:
    text = _("{name} on line {line} is not the name of a maze due there.").format(
        name=quoted(block.name.strip()), line=block.line
    )
    return Finding(_("Extra output"), text, extra=True)


def _judge(entry: Entry[Maze], block: _Block | None) -> Finding[Maze]:
    if entry.error:
        wrong = _("The input has an error, so this was not checked.")
        return Finding(entry.name, sentences(wrong, str(entry.error)))
    maze = entry.build()
    route = solve.solve(maze)
    walked = _verdict(maze, route, block)
    layout = tuple(_layout(block)) if block and block.name else ()

    def overlay(view: View) -> list[Layer]:
        board = entry.build()
        layers = overlays.route(board, route)(view) + overlays.line(
            board, walked.states, "other-route", view
        )
        if walked.fault is not None:
            mark = cross(shapes.middle(board, walked.fault), 15)
            layers += [Layer("fault-rim", mark), Layer("fault", mark)]
        return layers

    legend = sentences(
        _("Solid: a right route. Dotted: yours."),
        _("Cross: the fault.") if walked.fault is not None else "",
    )
    return Finding(entry.name, walked.wrong, layout, entry, overlay, legend)


def _verdict(maze: Maze, route: list[int], block: _Block | None) -> _Walked:
    if block is None:
        return _Walked(_("This maze is missing from the output, or out of order."), [])
    if not block.name:
        wrong = _("Line {line} should be the maze's name, before its answer.")
        return _Walked(wrong.format(line=block.line), [])
    if _key(block.name) != _key(maze.name):
        wrong = _("The name is {found}, expected {expected}.")
        return _Walked(
            wrong.format(found=quoted(block.name.strip()), expected=quoted(maze.name)), []
        )
    text = " ".join(" ".join(row for _number, row in block.rows).split())
    if not text:
        return _Walked(_("There is nothing under the name."), [])
    if text.upper().startswith("NO SOLUTION"):
        return _Walked(_wrong_with_no_route(text, route), [])
    if rest := _PLACE.sub("", text).strip():
        wrong = _("Found {found} in the route, expected only places such as (3,1).")
        return _Walked(wrong.format(found=quoted(rest)), [])
    walked = _walk(maze, [(int(row), int(col)) for row, col in _PLACE.findall(text)])
    if walked.wrong and not route:
        right = _('The right answer is "{answer}".').format(answer=NO_ROUTE)
        return walked._replace(wrong=sentences(walked.wrong, right))
    if not walked.wrong and len(walked.states) > len(route):
        wrong = _("The route is legal but takes {moves}; the shortest takes {best:,}.")
        moves = moves_in_words(len(walked.states))
        return walked._replace(wrong=wrong.format(moves=moves, best=len(route)))
    return walked


def _wrong_with_no_route(text: str, route: list[int]) -> str:
    """What is wrong, if anything, with an answer that says there is no route."""
    if route:
        wrong = _('It says "{answer}", but there is a route of {moves}.')
        return wrong.format(answer=NO_ROUTE, moves=moves_in_words(len(route)))
    if text != NO_ROUTE:
        return _('It says {found}, expected "{answer}".').format(
            found=quoted(text), answer=NO_ROUTE
        )
    return ""


def _walk(maze: Maze, places: list[Place]) -> _Walked:
    if places[0] != maze.place(maze.entrance):
        wrong = _("The route starts at {place}, but the entrance is {entrance}.").format(
            place=_label(places[0]), entrance=maze.label(maze.entrance)
        )
        return _Walked(wrong, [], maze.entrance)
    states: list[int] = []
    cell = maze.entrance
    for move, (here, there) in enumerate(itertools.pairwise(places), 1):
        state, step = states[-1] if states else None, (there[1] - here[1], there[0] - here[0])
        if states and cell == maze.goal:
            wrong = _("The route reaches the goal on move {move} but goes on.")
            return _Walked(wrong.format(move=move - 1), states, cell)
        if why := _why_illegal(maze, state, step):
            wrong = _("Move {move}, from {here} to {there}, is illegal.").format(
                move=move, here=_label(here), there=_label(there)
            )
            return _Walked(sentences(wrong, why), states, cell)
        states.append(solve.lane_from(maze, cell, OFFSETS.index(step)))
        cell = cell_of(states[-1])
    if not states and cell == maze.goal:
        wrong = _("The route has no move: it must leave the entrance and come back.")
        return _Walked(wrong, [], cell)
    if cell != maze.goal:
        wrong = _("The route ends at {place}, but the goal is {goal}.")
        return _Walked(
            wrong.format(place=maze.label(cell), goal=maze.label(maze.goal)), states, cell
        )
    return _Walked("", states)


def _why_illegal(maze: Maze, state: int | None, step: tuple[int, int]) -> str:
    """A sentence that also names the sign to blame; empty if the step is legal."""
    if step not in OFFSETS:
        return _("They are not neighbours.")
    reason = objection(maze, state, OFFSETS.index(step))
    if not reason:
        return ""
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


def _layout(block: _Block) -> Iterator[str]:
    """Each kind of layout fault, once, at the first line that has it."""
    faults = {_BLANK_LINE: 1} if block.after_blank else {}
    if block.name != block.name.rstrip():
        faults[_TRAILING_SPACE] = block.line
    elif block.name != block.name.lstrip():
        faults[N_("Line {line}: the name is indented.")] = block.line
    counts = [len(_PLACE.findall(" ".join(text.split()))) for _, text in block.rows]
    last = max((at for at, count in enumerate(counts) if count), default=0)
    for at, ((number, text), count) in enumerate(zip(block.rows, counts, strict=True)):
        found = []
        if not text.strip():
            full = at and counts[at - 1] == PER_LINE and at > last
            found.append(
                N_("Line {line}: a blank line after exactly ten intersections.")
                if full
                else _BLANK_LINE
            )
        else:
            if text != "  " + text.lstrip():
                found.append(N_("Line {line}: the indentation is not two spaces."))
            if text != text.rstrip():
                found.append(_TRAILING_SPACE)
            if count > PER_LINE or (count < PER_LINE and at < last):
                found.append(N_("Line {line}: not ten intersections a line."))
            only_places = count and not _PLACE.sub("", " ".join(text.split())).strip()
            if only_places and not re.fullmatch(r"\([^ )]*\)( \([^ )]*\))*", text.strip()):
                found.append(
                    N_(
                        "Line {line}: intersections are not written like (1,2) with one space between."
                    )
                )
            if not count and text.strip() != _key(text):
                found.append(N_("Line {line}: extra spaces between the words."))
        for fault in found:
            faults.setdefault(fault, number)
    return (_(fault).format(line=number) for fault, number in faults.items())
