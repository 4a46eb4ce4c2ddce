"""Checks a program's output for UVa 816. Any shortest route is right."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from turnabout.core.drawing import Layer, View, cross
from turnabout.core.errors import counted, quoted
from turnabout.core.grid import OFFSETS
from turnabout.core.jobs import Job
from turnabout.core.judging import Entry, Finding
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
from turnabout.maze.rules import objection

Place = tuple[int, int]
_PLACE = re.compile(r"\( ?(-?\d{1,9}) ?, ?(-?\d{1,9}) ?\)")
_ANSWER = re.compile(r"\( ?-?\d|[\[{<]? ?\d{1,9} ?, ?\d|NO SOLUTION")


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


def check(entries: list[Entry], output: Source) -> Job[list[Finding]]:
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


def _stray(block: _Block) -> Finding:
    text = f"{quoted(block.name.strip())} on line {block.line} is not the name of a maze due there."
    return Finding("Extra output", text, extra=True)


def _judge(entry: Entry, block: _Block | None) -> Finding:
    if entry.error:
        return Finding(
            entry.name, f"The input has an error, so this was not checked. {entry.error}"
        )
    maze: Maze = entry.build()
    route = solve.solve(maze)
    walked = _verdict(maze, route, block)
    layout = tuple(_layout(block)) if block and block.name else ()

    def overlay(view: View) -> list[Layer]:
        board: Maze = entry.build()
        layers = overlays.route(board, route)(view) + overlays.line(
            board, walked.states, "other-route", view
        )
        if walked.fault is not None:
            mark = cross(shapes.middle(board, walked.fault), 15)
            layers += [Layer("fault-rim", mark), Layer("fault", mark)]
        return layers

    legend = "Solid: a right route. Dotted: yours." + (
        " Cross: the fault." if walked.fault is not None else ""
    )
    return Finding(
        entry.name,
        walked.wrong,
        layout,
        entry.build,
        overlay,
        legend,
    )


def _verdict(maze: Maze, route: list[int], block: _Block | None) -> _Walked:
    if block is None:
        return _Walked("This maze is missing from the output, or out of order.", [])
    if not block.name:
        return _Walked(f"Line {block.line} should be the maze's name, before its answer.", [])
    if _key(block.name) != _key(maze.name):
        return _Walked(
            f"The name is {quoted(block.name.strip())}, expected {quoted(maze.name)}.", []
        )
    text = " ".join(" ".join(row for _, row in block.rows).split())
    if not text:
        return _Walked("There is nothing under the name.", [])
    if text.upper().startswith("NO SOLUTION"):
        if route:
            return _Walked(
                f'It says "{NO_ROUTE}", but there is a route of {counted(len(route), "move")}.', []
            )
        return _Walked(
            "" if text == NO_ROUTE else f'It says {quoted(text)}, expected "{NO_ROUTE}".', []
        )
    if rest := _PLACE.sub("", text).strip():
        return _Walked(
            f"Found {quoted(rest)} in the route, expected only places such as (3,1).", []
        )
    walked = _walk(maze, [(int(row), int(col)) for row, col in _PLACE.findall(text)])
    if walked.wrong and not route:
        return walked._replace(wrong=f'{walked.wrong} The right answer is "{NO_ROUTE}".')
    if not walked.wrong and len(walked.states) > len(route):
        moves = counted(len(walked.states), "move")
        return walked._replace(
            wrong=f"The route is legal but takes {moves}; the shortest takes {len(route):,}."
        )
    return walked


def _walk(maze: Maze, places: list[Place]) -> _Walked:
    if places[0] != maze.place(maze.entrance):
        wrong = f"The route starts at {_label(places[0])}, but the entrance is {maze.label(maze.entrance)}."
        return _Walked(wrong, [], maze.entrance)
    states: list[int] = []
    cell = maze.entrance
    for move, (here, there) in enumerate(itertools.pairwise(places), 1):
        state, step = states[-1] if states else None, (there[1] - here[1], there[0] - here[0])
        if states and cell == maze.goal:
            return _Walked(
                f"The route reaches the goal on move {move - 1} but goes on.", states, cell
            )
        reason = (
            objection(maze, state, OFFSETS.index(step))
            if step in OFFSETS
            else "They are not neighbours"
        )
        if reason:
            wrong = f"Move {move}, from {_label(here)} to {_label(there)}, is illegal. {reason}"
            return _Walked(
                f"{wrong}{_sign_note(maze, state) if step in OFFSETS else ''}.", states, cell
            )
        states.append(solve.lane_from(maze, cell, OFFSETS.index(step)))
        cell = cell_of(states[-1])
    if not states and cell == maze.goal:
        return _Walked("The route has no move: it must leave the entrance and come back.", [], cell)
    if cell != maze.goal:
        return _Walked(
            f"The route ends at {maze.label(cell)}, but the goal is {maze.label(maze.goal)}.",
            states,
            cell,
        )
    return _Walked("", states)


def _sign_note(maze: Maze, state: int | None) -> str:
    if state is None:
        return ""
    sign = (
        f"the sign {HEADING_LETTERS[heading_of(state)]}{maze.turns(state)}"
        if maze.turns(state)
        else "no sign"
    )
    return f": {maze.state_label(state)} has {sign}"


def _label(place: Place) -> str:
    return f"({place[0]},{place[1]})"


def _layout(block: _Block) -> Iterator[str]:
    """Each kind of layout fault, once, at the first line that has it."""
    faults = {"a blank line": 1} if block.after_blank else {}
    if block.name != block.name.strip():
        faults[
            "trailing space" if block.name != block.name.rstrip() else "the name is indented"
        ] = block.line
    counts = [len(_PLACE.findall(" ".join(text.split()))) for _, text in block.rows]
    last = max((at for at, count in enumerate(counts) if count), default=0)
    for at, ((number, text), count) in enumerate(zip(block.rows, counts, strict=True)):
        found = []
        if not text.strip():
            full = at and counts[at - 1] == PER_LINE and at > last
            found.append("a blank line after exactly ten intersections" if full else "a blank line")
        else:
            if text != "  " + text.lstrip():
                found.append("the indentation is not two spaces")
            if text != text.rstrip():
                found.append("trailing space")
            if count > PER_LINE or (count < PER_LINE and at < last):
                found.append("not ten intersections a line")
            only_places = count and not _PLACE.sub("", " ".join(text.split())).strip()
            if only_places and not re.fullmatch(r"\([^ )]*\)( \([^ )]*\))*", text.strip()):
                found.append("intersections are not written like (1,2) with one space between")
            if not count and text.strip() != _key(text):
                found.append("extra spaces between the words")
        for fault in found:
            faults.setdefault(fault, number)
    return (f"Line {number}: {fault}." for fault, number in faults.items())
