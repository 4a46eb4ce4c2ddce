"""The next deduction in Decode, and its reason."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from turnabout.core.jobs import SLICE
from turnabout.core.messages import N_, _, lazy, one_of, sentences
from turnabout.picture.model import Picture, Place, label
from turnabout.picture.smudged.decoding import HIDDEN, Decoding, neighbours
from turnabout.picture.smudged.solve import Failure, failure
from turnabout.play.picture.painting import Painting
from turnabout.play.picture.scene import Marks
from turnabout.play.picture.status import why_white


class Hint(NamedTuple):
    words: Callable[[], str]
    marks: Marks
    follow: Callable[[], None]  # does what it says


def next_hint(painting: Painting, answer: Picture, letters: list[str]) -> Hint:
    decoding = painting.decoding
    if not painting.is_started:
        first = [decoding.clues.first]
        words = lazy(N_("Start with the ringed cell, at {place}."), place=label(first[0]))
        return Hint(words, Marks(hinted=first), partial(painting.paint, first))
    if choice := painting.wrong_choice(letters):
        return _wrong_choice(painting, *choice)
    for place in painting.unnamed():
        if not answer.is_black(place):
            words = lazy(N_("No line names {place}: it should be white."), place=label(place))
            return Hint(words, Marks(faults=[place]), partial(painting.paint, [place], False))
    right = letters[decoding.line]
    if wrong := [way for way in painting.open_ways() if way != right]:
        return _rule_out(painting, wrong[0])
    named = [decoding.free()[letter] for letter in right]
    marks = Marks(hinted=named, whites=decoding.whites())
    return Hint(_only_way(decoding, right), marks, partial(painting.paint, named))


def _only_way(decoding: Decoding, right: str) -> Callable[[], str]:
    number, shown = decoding.line + 1, decoding.clues.lines[decoding.line]
    if HIDDEN not in shown:
        text = N_("Line {number} names {way}: the cells with a green outline.")
        return lazy(text, number=number, way=right)
    reasons = [
        why_white(decoding, place, letter)
        for letter, place in neighbours(decoding.queue[decoding.line]).items()
        if letter not in decoding.free() and place not in decoding.queue
    ]
    if others := [way for way in decoding.ways() if way != right]:
        reasons = [lambda: _("It cannot be {ways}, which failed.").format(ways=one_of(others))]
    elif len(decoding.free()) > len(right):
        reasons.append(lazy(N_("Its letters go in the order R, T, L, B.")))
    reasons = reasons or [lazy(N_("Its cell's other neighbours have been named already."))]
    verdict = lazy(N_("Line {number} must be {way}."), number=number, way=right)
    return lambda: sentences(verdict(), *(reason() for reason in reasons))


def _failure(decoding: Decoding, way: str) -> Failure | None:
    return failure(decoding, way, len(decoding.clues.lines), SLICE)


def _outcome(line: int, way: str, failed: Failure | None) -> Callable[[], str]:
    if not failed:
        return lazy(N_("With {way} it fails, but only after a long search."), way=way)
    text = N_("With {way}, line {number} cannot be filled in.")
    if failed.branches:
        text = N_("With {way}, you are stuck by line {number}, whatever you choose next.")
    return lazy(text, way=way, number=line + len(failed.filled) + 1)


def _rule_out(painting: Painting, way: str) -> Hint:
    """Draws the wrong way as far as it goes."""
    decoding, ways, marks = painting.decoding, painting.open_ways(), Marks()
    line, named = decoding.line, len(decoding.queue)
    if failed := _failure(decoding, way):
        for letters in failed.filled:
            decoding.fill(letters)
        supposed = {place: at + 1 for at, place in enumerate(decoding.queue) if at >= named}
        stuck = decoding.queue[decoding.line]
        marks = Marks(whites=decoding.whites(), faults=[stuck], supposed=supposed)
        marks = marks._replace(line=decoding.line + 1)
        decoding.rewind(line)
    outcome = _outcome(line, way, failed)

    def words() -> str:
        fork = _("Line {number} could be {ways}.").format(number=line + 1, ways=one_of(ways))
        return sentences(fork, outcome(), _("The blue cells show how.") if failed else "")

    return Hint(words, marks, partial(painting.rule_out, way))


def _wrong_choice(painting: Painting, line: int, chosen: list[Place]) -> Hint:
    before, way = Decoding(painting.decoding.clues), painting.decoding.filled[line]
    for letters in painting.decoding.filled[:line]:
        before.fill(letters)
    verdict = lazy(N_("Your choice at line {number} is wrong."), number=line + 1)
    outcome = _outcome(line, way, _failure(before, way))
    return Hint(
        lambda: sentences(verdict(), outcome()),
        Marks(faults=chosen, line=line + 1),
        partial(painting.go_back, line, has_failed=True),
    )
