"""Solves a smudged description by backtracking, and measures its forks."""

from collections.abc import Iterator
from typing import NamedTuple

from turnabout.core.jobs import SLICE, Job
from turnabout.core.messages import N_
from turnabout.picture import forms
from turnabout.picture.model import Picture, Place
from turnabout.picture.smudged.decoding import Clues, Decoding, clues_of

_MOST_TRIES = 200_000  # lines filled in, beyond one for each


class Level(NamedTuple):
    label: str
    depth: int  # a wrong choice fails within this many lines after its fork
    least_forks: int = 0
    most_forks: int | None = None


LEVELS = {
    "easy": Level(N_("Easy"), 0),
    "medium": Level(N_("Medium"), 3, 2, 4),
    "hard": Level(N_("Hard"), 8, 3),
}


def _every_way_on(decoding: Decoding) -> Iterator[None]:
    """Fills lines in depth first, and yields after each. It ends as it began."""
    stack = [iter(decoding.ways())]
    while stack:
        if (way := next(stack[-1], None)) is not None:
            decoding.fill(way)
            yield None
            stack.append(iter(decoding.ways()))
        else:
            stack.pop()
            if stack:
                decoding.rewind(decoding.line - 1)


class Solutions(NamedTuple):
    queues: list[list[Place]]  # the first two
    furthest: int  # the line that was reached
    gave_up: bool = False


def solve(clues: Clues) -> Job[Solutions]:
    decoding, found, furthest = Decoding(clues), [], 0
    for tries, _filled in enumerate(_every_way_on(decoding), 1):
        furthest = max(furthest, decoding.line)
        if decoding.is_complete:
            found.append(decoding.queue.copy())
            if len(found) == 2:
                break
        if tries > _MOST_TRIES + len(clues.lines):
            return Solutions(found, furthest, gave_up=True)
        if not tries % (SLICE // 10):
            yield None
    return Solutions(found, furthest)


class Failure(NamedTuple):
    """How far a wrong choice gets, at best."""

    filled: list[str]  # the lines from its fork on; the next cannot be filled in
    branches: bool  # whether it leads to more forks


def failure(decoding: Decoding, way: str, depth: int, most_tries: int) -> Failure | None:
    """None unless this way to fill in the next line fails within both limits."""
    fork, longest, tries = decoding.line, [way], 0
    decoding.fill(way)
    try:
        for tries, _filled in enumerate(_every_way_on(decoding), 1):
            if decoding.line - fork > len(longest):
                longest = decoding.filled[fork:]
            if len(longest) > depth or decoding.is_complete or tries > most_tries:
                return None
        return Failure(longest, tries >= len(longest)) if len(longest) <= depth else None
    finally:
        decoding.rewind(fork)


def fork_depth(decoding: Decoding, right: str, depth: int, most_tries: int) -> int | None:
    """The most lines that a wrong choice at the next line lasts: 0 if there is no choice."""
    deepest = 0
    for way in decoding.ways():
        if way != right:
            if not (failed := failure(decoding, way, depth, most_tries)):
                return None
            deepest = max(deepest, len(failed.filled))
    return deepest


class Difficulty(NamedTuple):
    level: str
    forks: int


def difficulty(picture: Picture) -> Job[Difficulty]:
    """Of a picture with hidden letters."""
    walk = yield from forms.whole(picture)
    decoding, medium = Decoding(clues_of(picture, walk)), LEVELS["medium"]
    depths = []
    for right in walk.letters:
        if (depth := fork_depth(decoding, right, medium.depth, SLICE)) != 0:
            depths.append(depth)
        decoding.fill(right)
        if not decoding.line % 16:
            yield None
    return Difficulty("hard" if None in depths else "medium" if depths else "easy", len(depths))
