"""Puzzles as cards: a small image, a name, and whether it is solved."""

from collections.abc import Iterable
from html import escape

from turnabout.core.jobs import Job
from turnabout.core.messages import N_, _
from turnabout.core.puzzle import Puzzle
from turnabout.studio.export.thumbnails import thumbnail
from turnabout.studio.sets.course import Entry
from turnabout.studio.storage.results import Grade
from turnabout.studio.studio import Studio
from turnabout.web.widgets.buttons import Markup

_BADGES = {Grade.SOLVED: ("✓", N_("Solved")), Grade.FLAWLESS: ("★", N_("Solved flawlessly"))}
_Key = tuple[Puzzle, bool, bool]  # with whether its answer may show, and whether it is dark


class Cards:
    def __init__(self, studio: Studio, job: str) -> None:
        self._studio, self._job = studio, job
        self._images: dict[_Key, str] = {}

    def _key(self, entry: Entry, own: bool) -> _Key:
        return entry.puzzle, own or bool(entry.grade), self._studio.settings.dark

    def prepare(self, entries: Iterable[Entry], own: bool = False) -> None:
        """The user's `own` puzzles are no secret to them."""
        jobs, keys = self._studio.jobs, [self._key(entry, own) for entry in entries]
        if not jobs.running(self._job) and any(key not in self._images for key in keys):
            self._images = {key: self._images[key] for key in keys if key in self._images}
            jobs.start(self._job, self._draw(keys), lambda _none: None)

    def _draw(self, keys: list[_Key]) -> Job[None]:
        for key in keys:
            if key not in self._images:
                puzzle, known, dark = key
                self._images[key] = thumbnail(self._studio.kinds, puzzle, dark, as_played=not known)
                yield None

    def _image(self, entry: Entry, own: bool) -> str:
        source = self._images.get(self._key(entry, own))
        return (
            f'<img class="thumb" alt="" src="{source}">'
            if source
            else '<span class="thumb"></span>'
        )

    def card(self, entry: Entry, own: bool = False, name: str = "") -> Markup:
        name = name or self._studio.kinds.title(entry.puzzle)
        words = f"<b>{escape(name)}</b> <small>{escape(entry.note)}</small>"
        return Markup(self._image(entry, own) + words + badge(entry.grade))


def badge(grade: Grade) -> str:
    if not grade:
        return ""
    mark, meaning = _BADGES[grade]
    label = escape(_(meaning))
    return f' <span class="badge" role="img" aria-label="{label}" title="{label}">{mark}</span>'
