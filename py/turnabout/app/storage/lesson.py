"""Which pages of the lesson are done, and where the user was in it."""

from turnabout.app.storage.store import Fields, Store
from turnabout.core.lesson import Page, page_at

GROUP = "lesson:"
REQUIRED = {"pages": list}
_DONE, _PLACE = GROUP + "done", "lesson-place"


def done(store: Store) -> set[Page]:
    stored = store.read(_DONE, REQUIRED).texts("pages")
    return {page for page in Page if page.value in stored}


def note_done(store: Store, page: Page) -> None:
    merge(store, _DONE, Fields({"pages": [page.value]}))


def merge(store: Store, key: str, other: Fields) -> bool:
    """True if that added any."""
    known = store.read(key, REQUIRED).texts("pages")
    if new := sorted(set(other.texts("pages")) - set(known)):
        store.write(key, REQUIRED, pages=known + new)
    return bool(new)


def place(store: Store) -> tuple[Page | None, int]:
    """The last page, and how far its exercise had got."""
    stored = store.read(_PLACE, {})
    return page_at(stored.text("address")), stored.number("progress")


def note_place(store: Store, page: Page, progress: int) -> None:
    store.write(_PLACE, {}, address=page.address, progress=progress)
