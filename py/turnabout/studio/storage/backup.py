"""The library as a file."""

import json
from collections.abc import Iterator

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.messages import _, ngettext, sentences
from turnabout.core.text import Source
from turnabout.studio.storage import sets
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
    set_library, saved_sets = sets.SetLibrary(library), []
    for key in store.keys(sets.GROUP):
        if one := set_library.get(key):
            links = [{"link": slot.link} for slot in one.slots]
            saved_sets.append(
                {"title": one.title, "puzzles": links, "saved": one.saved, "game": one.game}
            )
        else:
            unreadable[key] = store.raw(key)
        yield None
    content = {"format": _FORMAT, "version": VERSION, "puzzles": puzzles, "unreadable": unreadable}
    return json.dumps(content | ({"sets": saved_sets} if saved_sets else {}), indent=1) + "\n"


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
    sets_added, sets_present, sets_bad = yield from _restore_sets(library, backup)
    present, bad = present + sets_present, bad + sets_bad
    restored = ngettext("Restored {count:,} puzzle.", "Restored {count:,} puzzles.", added)
    others = {
        ngettext("Restored {count:,} set.", "Restored {count:,} sets.", sets_added): sets_added,
        ngettext("{count:,} already here.", "{count:,} already here.", present): present,
        ngettext(
            "{count:,} damaged or past a limit, and left out.",
            "{count:,} damaged or past a limit, and left out.",
            bad,
        ): bad,
    }
    notes = (note.format(count=count) for note, count in others.items() if count)
    return sentences(restored.format(count=added), *notes)


def _restore_sets(library: Library, backup: Fields) -> Job[tuple[int, int, int]]:
    """How many were added, here already, and bad."""
    set_library, unreadable = sets.SetLibrary(library), backup.fields("unreadable")
    had = [saved.content for saved in set_library.all()]
    once_bad = (
        parse(unreadable.text(key), sets.REQUIRED)
        for key in unreadable.names()
        if key.startswith(sets.GROUP)
    )
    readable_now = [fields for fields in once_bad if set_library.parsed("", fields)]
    added = present = bad = 0
    for fields in [*map(Fields, backup.items("sets")), *readable_now]:
        if not (found := set_library.parsed("", fields)):
            bad += 1
        elif found.content in had:
            present += 1
        else:
            set_library.add(*found.content, found.saved)
            added += 1
        yield None
    return added, present, bad


def _readable_now(library: Library, backup: Fields) -> Iterator[Fields]:
    """The entries that the release which wrote the backup could not open, and this one can."""
    unreadable = backup.fields("unreadable")
    for key in unreadable.names():
        fields = parse(unreadable.text(key), REQUIRED)
        if key.startswith(GROUP) and library.links.try_read(fields.text("link")):
            yield fields
