"""A kind of puzzle: what every part of the program needs to know of mazes, or of pictures."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, cast

from turnabout.core.drawing import BoardView, Layer
from turnabout.core.messages import _
from turnabout.core.puzzle import P, Puzzle
from turnabout.core.seeded_names import GENERATED


class Words(NamedTuple):
    """What the page calls a kind. Like every label in a Kind, each is marked with `N_`."""

    title: str
    untitled: str
    sized: str  # with {rows} and {cols}
    size_labels: tuple[str, str]  # for rows and columns
    about: str  # a sentence or two for the help dialog
    # What is shown for the project's own puzzles, by the names in their links. {date} ends a daily's.
    names: Mapping[str, str]
    # The same for generated ones, by their names' first word. Each has {rows} and {cols}.
    generated: Mapping[str, str]


def _refuse_mask(puzzle: P, mask: bytes) -> P:
    raise ValueError("this kind has no mask")


class Codec(NamedTuple, Generic[P]):
    """The bytes inside a link. `unpack` raises ValueError unless they are a valid puzzle's."""

    pack: Callable[[P], bytes]
    unpack: Callable[[bytes], P]
    # The part of a puzzle that only its owner's library keeps, such as a maze's pins.
    private: Callable[[P], str] = lambda puzzle: ""
    with_private: Callable[[P, str], P] = lambda puzzle, text: puzzle
    # Which of its clues are hidden from the solver. Empty if none is.
    mask: Callable[[P], bytes] = lambda puzzle: b""
    with_mask: Callable[[P, bytes], P] = _refuse_mask


class GameName(NamedTuple):
    label: str
    reveals: tuple[str, ...] = ()  # the modes of other games whose answer it shows
    hides_name: bool = False  # until it is solved, as the name would give it away


class Example(NamedTuple):
    """One of the project's own puzzles. It is a link, so that it never changes."""

    name: str  # as in the link
    note: str
    link: str
    lesson: tuple[str, ...] = ()  # what the first game says after each right move, from none on
    shown_as: str = ""  # if not as its name


class Welcome(NamedTuple):
    """What a first visit opens on, with its answer showing. So it is not one of the examples."""

    name: str  # as in the link
    rule: str  # in a sentence
    link: str


@dataclass(frozen=True, eq=False, repr=False)
class Kind(Generic[P]):
    id: str  # in links, so lower-case letters only
    words: Words
    codec: Codec[P]
    blank: Callable[[int, int], P]  # from rows and columns
    largest_side: int
    draw: Callable[[P, BoardView], list[Layer]]
    games: Mapping[str, GameName]  # by the link's mode
    examples: tuple[Example, ...]
    welcome: Welcome
    exercises: tuple[str, ...] = ()  # the games to choose from on paper, if they differ there


class Kinds:
    """The kinds, in order. Each is only ever handed puzzles with its own id.

    Types cannot say that of a mixed collection, so casts stand for it.
    """

    def __init__(self, *kinds: Kind[Puzzle]) -> None:
        self._by_id = {kind.id: kind for kind in kinds}

    def of(self, puzzle: P) -> Kind[P]:
        return cast("Kind[P]", self._by_id[puzzle.kind])

    def name(self, puzzle: Puzzle, translate: Callable[[str], str] = _) -> str:
        """The name to display. Links, storage and judge text use the untranslated `puzzle.name`."""
        words, generated = self.of(puzzle).words, re.fullmatch(GENERATED, puzzle.name)
        if generated and generated[1] in words.generated:
            return translate(words.generated[generated[1]]).format(
                rows=generated[2], cols=generated[3]
            )
        dated = re.fullmatch(r"(.*)(\d{4}-\d\d-\d\d)", puzzle.name, re.ASCII)
        pattern, date = (dated[1] + "{date}", dated[2]) if dated else (puzzle.name, "{date}")
        return (
            translate(words.names[pattern]).format(date=date)
            if pattern in words.names
            else puzzle.name
        )

    def title(self, puzzle: Puzzle) -> str:
        return self.name(puzzle) or _(self.of(puzzle).words.untitled)

    def size_in_words(self, puzzle: Puzzle) -> str:
        size = _(self.of(puzzle).words.sized).format(rows=puzzle.rows, cols=puzzle.cols)
        is_masked = self.of(puzzle).codec.mask(puzzle)
        return _("{size}, with hidden letters").format(size=size) if is_masked else size

    def exercises(self, puzzles: Iterable[Puzzle]) -> dict[str, str]:
        """The labels, by mode, of the games to choose from when these are handed out."""
        kinds = [self.of(puzzle) for puzzle in puzzles]
        return {mode: _(kind.games[mode].label) for kind in kinds for mode in kind.exercises}

    def get(self, kind_id: str) -> Kind[Puzzle] | None:
        return self._by_id.get(kind_id)

    def __getitem__(self, kind_id: str) -> Kind[Puzzle]:
        return self._by_id[kind_id]

    def __iter__(self) -> Iterator[Kind[Puzzle]]:
        return iter(self._by_id.values())
