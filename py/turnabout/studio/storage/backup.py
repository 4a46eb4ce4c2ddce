"""The library as a file."""

import json
from collections.abc import Iterator

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.messages import _, ngettext, sentences
from turnabout.core.text import Source
from turnabout.studio.storage.library import GROUP, REQUIRED, Library
from turnabout.studio.storage.store import SET_ASIDE, VERSION, Fields, parse

_FORMAT = "turnabout-library"


def is_backup(source: Source) -> bool:
    return source.text.lstrip().startswith("{") and f'"{_FORMAT}"' in source.text


def write(library: Library) -> Job[str]:
    store, puzzles = library.store, []
    unreadable = {key: store.raw(key) for key in store.keys(SET_ASIDE)}
    for key in store.keys(GROUP):
        if (item := library.item(key)) and library.puzzle(item):
            private = {"private": item.private} if item.private else {}
            puzzles.append({"link": item.link, "saved": item.saved, **private})
        else:
            unreadable[key] = store.raw(key)
        yield None
    content = {"format": _FORMAT, "version": VERSION, "puzzles": puzzles, "unreadable": unreadable}
    return json.dumps(content, indent=1) + "\n"


def restore(library: Library, source: Source) -> Job[str]:
    """Adds what the library lacks and changes nothing that it has. Says what it did."""
    backup = parse(source.text, {"format": str, "puzzles": list})
    if backup.text("format") != _FORMAT:
        raise PuzzleError(
            _("This is not a Turnabout backup, or it is damaged or from a newer version.")
        )
    had = {item.link for item in library.items()}
    added = present = bad = 0
    for fields in [*map(Fields, backup.items("puzzles")), *_readable_now(library, backup)]:
        link = fields.text("link")
        if not library.links.try_read(link):
            bad += 1
        elif link in had:
            present += 1
        else:
            saved = fields.number("saved") if fields.has({"saved": int}) else None
            library.add(link, saved, fields.text("private"))
            added += 1
        yield None
    restored = ngettext("Restored {count:,} puzzle.", "Restored {count:,} puzzles.", added)
    skipped = {
        ngettext("{count:,} already here.", "{count:,} already here.", present): present,
        ngettext(
            "{count:,} damaged or past a limit, and left out.",
            "{count:,} damaged or past a limit, and left out.",
            bad,
        ): bad,
    }
    notes = (note.format(count=count) for note, count in skipped.items() if count)
    return sentences(restored.format(count=added), *notes)


def _readable_now(library: Library, backup: Fields) -> Iterator[Fields]:
    """The entries that the release which wrote the backup could not open, and this one can."""
    unreadable = backup.fields("unreadable")
    for key in unreadable.names():
        fields = parse(unreadable.text(key), REQUIRED)
        if key.startswith(GROUP) and library.links.try_read(fields.text("link")):
            yield fields
