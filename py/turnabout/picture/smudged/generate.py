"""Chooses which letters to hide, by climbing on the mask one line at a time.

Every wrong choice must fail soon, so every mask on the way has exactly one picture.
"""

from contextlib import suppress
from dataclasses import replace

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job, Progress, quietly
from turnabout.core.messages import _, sentences
from turnabout.core.seeded_random import SeededRandom
from turnabout.picture import forms
from turnabout.picture.encoding import Encoded
from turnabout.picture.generate import generate
from turnabout.picture.model import JUDGE_SIDE, LARGEST_SIDE, Picture
from turnabout.picture.smudged.decoding import HIDDEN, Decoding, clues_of, hidden_cells
from turnabout.picture.smudged.solve import LEVELS, Level, fork_depth

_MOST_CELLS = 400
_STEPS_A_CELL, _MOST_STEPS = 40, 3000
_SMALL = 30  # with fewer cells, one fork less will do
_PICTURES_TRIED = 10
_MOST_TRIES = 40  # lines to fill in before a wrong choice is ruled out, as a person has to
_FORK_SCORE = 8  # a hidden letter scores 1, as does each line that a wrong choice lasts
_MOST_LOSS = 12  # that a step may make at first. It falls to nothing


class _TooPlainError(PuzzleError):
    pass


def smudge(picture: Picture, level_name: str, seed: int) -> Job[Picture]:
    """Raises PuzzleError if the picture is too large, or too plain for the level."""
    if (cells := picture.cells.count(1)) > _MOST_CELLS:
        message = _("Too large to smudge: it has {count:,} black cells, and the limit is {limit}.")
        raise PuzzleError(message.format(count=cells, limit=_MOST_CELLS))
    level, rng = LEVELS[level_name], SeededRandom(seed)
    walk = yield from forms.whole(picture)
    mask = _Mask(picture, walk, level)
    named = [line for line, letters in enumerate(mask.letters) if letters]
    steps = min(_STEPS_A_CELL * cells, _MOST_STEPS) if level.depth and named else 0
    for step in range(steps):
        line, loss = rng.pick(named), _MOST_LOSS * (steps - step) // steps
        shown = "".join(rng.pick((letter, HIDDEN)) for letter in mask.letters[line])
        mask.try_line(line, shown, rng.below(loss + 1))
        yield Progress(step / (steps + cells))
    letters = [(line, at) for line in named for at in range(len(mask.letters[line]))]
    for step, (line, at) in enumerate(rng.shuffled(letters), steps):
        shown = mask.lines[line]
        mask.try_line(line, shown[:at] + HIDDEN + shown[at + 1 :], 0)
        yield Progress(step / (steps + cells))
    _check_level(mask, level)
    return replace(
        picture, hidden=hidden_cells(picture, mask.lines, [*map(picture.place, walk.order)])
    )


def smudged_picture(rows: int, cols: int, seed: int, fill: int, level_name: str) -> Job[Picture]:
    """A random one. If the seed's picture is too plain, the seed chooses others."""
    rng, first = SeededRandom(seed), (yield from quietly(generate(rows, cols, seed, fill)))
    picture = first
    for _attempt in range(_PICTURES_TRIED):
        with suppress(_TooPlainError):
            return (yield from smudge(picture, level_name, seed))
        other = yield from quietly(generate(rows, cols, rng.below(10**9), fill))
        picture = first.with_cells(other.cells)
    message = _(
        "This size and fill are too plain for the level {level}. Try 10×10, at 45 per cent."
    )
    raise PuzzleError(message.format(level=_(LEVELS[level_name].label)))


def _check_level(mask: "_Mask", level: Level) -> None:
    easier = max((one.depth for one in LEVELS.values() if one.depth < level.depth), default=-1)
    least_forks = level.least_forks - (len(mask.lines) < _SMALL)
    if mask.forks() < least_forks or max(mask.depths) <= easier or mask.lines == mask.letters:
        message = _("This picture is too plain for the level {level}.").format(level=_(level.label))
        advice = _("Try an easier level, or add narrow parts that bend and branch.")
        raise _TooPlainError(sentences(message, advice if level.depth else ""))


class _Mask:
    def __init__(self, picture: Picture, walk: Encoded, level: Level) -> None:
        self.letters, self.lines, self._level = walk.letters, walk.letters.copy(), level
        self.depths = [0] * len(self.lines)  # of each line's fork
        self._known: dict[tuple[int, tuple[str, ...]], int | None] = {}
        # Text does not give the board, and the puzzle must hold on the one that it is read on too.
        side = JUDGE_SIDE if picture.fits_judge() else LARGEST_SIDE
        own = clues_of(picture, walk)._replace(lines=self.lines)
        wider = own._replace(rows=max(own.rows, side), cols=max(own.cols, side))
        self._boards = [Decoding(own), *[Decoding(wider)] * (wider != own)]

    def forks(self) -> int:
        return len(self.depths) - self.depths.count(0)

    def try_line(self, line: int, shown: str, most_loss: int) -> None:
        """Changes a line, unless that breaks the level or lowers the score by more than this."""
        before, most_forks = self.lines[line], self._level.most_forks
        affected = slice(max(0, line - self._level.depth), line + 1)
        old, self.lines[line] = self.depths[affected], shown
        found = [self._depth(one) for one in range(affected.start, affected.stop)]
        self.depths[affected] = new = [depth or 0 for depth in found]
        loss = _score(old) + before.count(HIDDEN) - _score(new) - shown.count(HIDDEN)
        if None in found or loss > most_loss or (most_forks and self.forks() > most_forks):
            self.lines[line], self.depths[affected] = before, old

    def _depth(self, line: int) -> int | None:
        """None if a wrong choice there lasts too long."""
        if HIDDEN not in self.lines[line]:
            return 0
        limit = self._level.depth
        if (key := (line, tuple(self.lines[line : line + limit + 1]))) not in self._known:
            depths = [
                fork_depth(self._at(board, line), self.letters[line], limit, _MOST_TRIES)
                for board in self._boards
            ]
            self._known[key] = None if None in depths else depths[0]
        return self._known[key]

    def _at(self, decoding: Decoding, line: int) -> Decoding:
        decoding.rewind(line)
        for letters in self.letters[decoding.line : line]:
            decoding.fill(letters)
        return decoding


def _score(depths: list[int]) -> int:
    return sum(_FORK_SCORE + depth for depth in depths if depth)
