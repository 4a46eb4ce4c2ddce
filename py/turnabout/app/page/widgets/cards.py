"""Puzzles as cards: a small image, a name, and whether it is solved."""

from collections.abc import Callable, Iterable
from html import escape

from turnabout.app.page.view import Context
from turnabout.app.page.widgets.buttons import Markup
from turnabout.app.set_progress import Card
from turnabout.app.storage.results import Grade
from turnabout.app.thumbnails import DrawBoard, thumbnail
from turnabout.core.jobs import Job
from turnabout.core.messages import N_, _
from turnabout.core.puzzle import Puzzle

_BADGES = {Grade.SOLVED: ("✓", N_("Solved")), Grade.FLAWLESS: ("★", N_("Solved flawlessly"))}
_Key = tuple[Puzzle, bool, bool]  # with whether its answer may show, and whether it is dark


class Cards:
    def __init__(
        self,
        context: Context,
        job: str,
        draw_unsolved: DrawBoard,
        may_show: Callable[[Card], bool] = lambda entry: bool(entry.grade),
    ) -> None:
        """`may_show` tells whether a thumbnail may show the answer."""
        self._context, self._job, self._draw_unsolved = context, job, draw_unsolved
        self._may_show = may_show
        self._images: dict[_Key, str] = {}

    def _key(self, entry: Card) -> _Key:
        return entry.puzzle, self._may_show(entry), self._context.settings.dark

    def prepare(self, entries: Iterable[Card]) -> None:
        jobs, keys = self._context.jobs, [self._key(entry) for entry in entries]
        if not jobs.running(self._job) and any(key not in self._images for key in keys):
            self._images = {key: self._images[key] for key in keys if key in self._images}
            jobs.start(self._job, self._draw(keys), lambda _none: None)

    def _draw(self, keys: list[_Key]) -> Job[None]:
        for key in keys:
            if key not in self._images:
                puzzle, known, dark = key
                self._images[key] = thumbnail(puzzle, dark, None if known else self._draw_unsolved)
                yield None

    def _image(self, entry: Card) -> str:
        source = self._images.get(self._key(entry))
        return (
            f'<img class="thumb" alt="" src="{source}">'
            if source
            else '<span class="thumb"></span>'
        )

    def card(self, entry: Card) -> Markup:
        words = f"<b>{escape(entry.name)}</b> <small>{escape(entry.note)}</small>"
        return Markup(self._image(entry) + words + badge(entry.grade))


def badge(grade: Grade) -> str:
    if not grade:
        return ""
    mark, meaning = _BADGES[grade]
    label = escape(_(meaning))
    return f' <span class="badge" role="img" aria-label="{label}" title="{label}">{mark}</span>'
