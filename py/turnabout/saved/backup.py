"""Backups: all of the user's work as a file, saved or not. docs/formats.md gives the format."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from turnabout.app.storage.library import Library
from turnabout.app.storage.programs import Programs
from turnabout.app.storage.sets import SetLibrary
from turnabout.app.storage.store import BACKUP_FORMAT, SET_ASIDE, Fields, Store, aside_key, parse
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.messages import _, all_of, ngettext, sentences
from turnabout.core.text import Source
from turnabout.saved.merging import GROUPS, Merged, Merger, RecordType, group_of

FILE_NAME = "turnabout-library.json"
_VERSION = 2
_OPTIONAL = {"sets": list, "records": dict, "unreadable": dict}
_SET_ASIDE_KEY = re.compile(rf"{SET_ASIDE}(.*):[0-9a-f]{{8}}")


def write(library: Library) -> Job[str]:
    store, set_library = library.store, SetLibrary(library)
    puzzles: list[object] = []
    sets: list[object] = []
    records: dict[str, object] = {}
    unreadable = {key: store.raw(key) for key in store.keys(SET_ASIDE)}
    for start, (record_type, required) in GROUPS.items():
        for key in store.keys(start):
            if (item := library.item(key)) and library.puzzle(item):
                puzzles.append({"link": item.link, "saved": item.saved, **item.beside_link})
            elif one := set_library.get(key):
                links = [{"link": slot.link} for slot in one.slots]
                about = {"saved": one.saved, "game": one.game, "authored": one.authored}
                sets.append({"title": one.title, "puzzles": links, **about})
            elif record_type not in (RecordType.PUZZLE, RecordType.SET) and (
                fields := store.read(key, required)
            ):
                records[key] = {n: it for n, it in fields.as_dict().items() if n != "version"}
            elif (text := store.raw(key)) is not None:
                unreadable[key] = text
            yield None
    content = {"puzzles": puzzles, "sets": sets, "records": records, "unreadable": unreadable}
    return json.dumps({"format": BACKUP_FORMAT, "version": _VERSION, **content}, indent=1) + "\n"


def contents(text: str) -> str:
    """What a backup holds, in words. Empty if that is nothing."""
    backup = Fields(json.loads(text))
    records = backup.fields("records")
    counts = Counter(
        {
            RecordType.PUZZLE: len(backup.items("puzzles")),
            RecordType.SET: len(backup.items("sets")),
            RecordType.UNREADABLE: len(backup.fields("unreadable").names()),
        }
    )
    for key in records.names():
        if (group := group_of(key)) and group.record_type is not RecordType.SEEN:
            is_list = group.record_type is RecordType.EARLIER_PROGRAM
            counts[group.record_type] += len(records.fields(key).texts("texts")) if is_list else 1
    return _in_words(counts)


def restore(library: Library, programs: Programs, source: Source) -> Job[str]:
    """Merges it with what is here, and says what that did."""
    backup = parse(source.text, {"format": str, "puzzles": list}, range(1, _VERSION + 1))
    if backup.text("format") != BACKUP_FORMAT:
        raise PuzzleError(
            _("This is not a Turnabout backup, or it is damaged or from a newer version.")
        )
    outcomes = []
    for merged in _merge(library, programs, backup):
        # Which answers were seen keeps results true, but is not work to report.
        if not merged or merged.record_type is not RecordType.SEEN:
            outcomes.append(merged)
        yield None
    return _report(library.store, outcomes)


def _merge(library: Library, programs: Programs, backup: Fields) -> Iterator[Merged | None]:
    """None stands for a part that is damaged."""
    store, merger = library.store, Merger(library, programs)
    records, unreadable = backup.fields("records"), backup.fields("unreadable")
    for name, kind in _OPTIONAL.items():
        if name in backup.names() and not backup.has({name: kind}):
            yield None
    yield from (merger.puzzle(Fields(one)) for one in backup.items("puzzles"))
    yield from (merger.set(Fields(one)) for one in backup.items("sets"))
    yield from (merger.record(key, records.fields(key)) for key in records.names())
    for name in unreadable.names():
        key = found[1] if (found := _SET_ASIDE_KEY.fullmatch(name)) else name
        # This release may read what the one that wrote the backup could not.
        text = unreadable.text(name)
        yield merger.text(key, text) or _keep_unreadable(store, key, text)


def _keep_unreadable(store: Store, key: str, text: str) -> Merged | None:
    """So that it goes into the next backup too."""
    if not (text and key.isascii()):
        return None
    for here in (key, aside_key(key, text)):
        if store.raw(here) == text:
            return Merged(RecordType.UNREADABLE, here, 0)
    store.keep_unreadable(key, text)
    return Merged(RecordType.UNREADABLE, aside_key(key, text), 1)


def _report(store: Store, outcomes: list[Merged | None]) -> str:
    added, unsaved = Counter[RecordType](), Counter[RecordType]()
    present, bad = 0, outcomes.count(None)
    for record_type, key, count in filter(None, outcomes):
        if not store.is_saved(key):
            unsaved[record_type] += count or 1
        elif count:
            added[record_type] += count
        else:
            present += 1
    restored = _("Restored {things}.").format(things=_in_words(added))
    not_stored = _("Could not be stored, so kept in this tab until there is room: {things}.")
    here = ngettext("{count:,} already here.", "{count:,} already here.", present)
    left_out = ngettext(
        "{count:,} damaged or past a limit, and left out.",
        "{count:,} damaged or past a limit, and left out.",
        bad,
    )
    return sentences(
        restored if added else "" if unsaved else _("Nothing new to restore."),
        not_stored.format(things=_in_words(unsaved)) if unsaved else "",
        here.format(count=present) if present else "",
        left_out.format(count=bad) if bad else "",
    )


def _in_words(counts: Counter[RecordType]) -> str:
    found = (
        (record_type, counts[record_type]) for record_type in RecordType if counts[record_type]
    )
    return all_of(
        [_counted(record_type, count).format(count=count) for record_type, count in found]
    )


def _counted(record_type: RecordType, count: int) -> str:
    return {
        RecordType.PUZZLE: ngettext("{count:,} puzzle", "{count:,} puzzles", count),
        RecordType.PINS: ngettext(
            "the pins of {count:,} puzzle", "the pins of {count:,} puzzles", count
        ),
        RecordType.SET: ngettext("{count:,} set", "{count:,} sets", count),
        RecordType.PROGRAM: ngettext("{count:,} program", "{count:,} programs", count),
        RecordType.EARLIER_PROGRAM: ngettext(
            "{count:,} earlier program", "{count:,} earlier programs", count
        ),
        RecordType.WIN: ngettext("{count:,} win", "{count:,} wins", count),
        RecordType.DAILY: ngettext("{count:,} daily", "{count:,} dailies", count),
        RecordType.GAME: ngettext("{count:,} saved game", "{count:,} saved games", count),
        RecordType.LESSON: _("your progress in the lesson"),
        RecordType.UNREADABLE: ngettext(
            "{count:,} unreadable record", "{count:,} unreadable records", count
        ),
    }[record_type]
