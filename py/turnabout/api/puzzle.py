"""What a public maze and a public picture have in common."""

from typing import Generic, Self

from turnabout.api import arguments
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import finish
from turnabout.core.links import EDIT, LOCAL_SITE, PLAY
from turnabout.core.printing import Look
from turnabout.core.puzzle import P
from turnabout.core.svg import svg
from turnabout.kinds import LINKS
from turnabout.kinds.figures import figure
from turnabout.kinds.reading import export


class Puzzle(Generic[P]):
    """Each subclass is a frozen dataclass with this one field."""

    _model: P

    @classmethod
    def _of(cls, model: P) -> Self:
        made = cls.__new__(cls)
        object.__setattr__(made, "_model", model)
        return made

    @classmethod
    def _only(cls, found: list[P], advice: str) -> Self:
        if len(found) != 1:
            raise PuzzleError(f"This text holds {len(found):,} puzzles, not one. {advice}")
        return cls._of(found[0])

    @property
    def name(self) -> str:
        return self._model.name

    @property
    def author(self) -> str:
        return self._model.author

    @property
    def note(self) -> str:
        return self._model.note

    def text(self) -> str:
        """As the judge's input."""
        return finish(export([self._model])).text

    def link(self, base: str = LOCAL_SITE, *, play: bool = False) -> str:
        """A URL on the site at `base`: to edit it, or to play it with the answer hidden."""
        mode = PLAY if arguments.flag("play", play) else EDIT
        return LINKS.url(self._model, arguments.string("base", base), mode)

    def svg(self, *, solved: bool = False, line_art: bool = False) -> str:
        """A whole SVG document: in colour, or in black and white."""
        look = Look(line_art=arguments.flag("line_art", line_art))
        return svg(figure(self._model, look=look, solved=arguments.flag("solved", solved)))

    def _repr_svg_(self) -> str:
        return self.svg()
