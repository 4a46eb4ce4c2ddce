"""The library of saved puzzles."""

from html import escape
from typing import Any

from pyscript import window

from turnabout.core.errors import counted, quoted
from turnabout.core.jobs import Job
from turnabout.core.text import Source
from turnabout.studio import links, paper
from turnabout.studio.library import Item, renamed
from turnabout.web import dom
from turnabout.web.dom import node
from turnabout.web.page import Page

_PAGE = 20


class LibraryDialog:
    def __init__(self, page: Page) -> None:
        self._page, self._studio, self._library = page, page.studio, page.studio.library
        self._items: list[Item] = []
        self._deleted: list[Item] = []
        self._wanted = _PAGE
        page.commands |= {
            "open-item": self._open,
            "duplicate-item": self._duplicate,
            "delete-item": self._delete,
            "undelete": self._undelete,
            "shelf-more": self._more,
            "back-up": lambda _: self._studio.jobs.start(
                "backup", self._library.backup(), self._save_backup
            ),
        }
        page.listen("shelf", "change", self._rename)

    def opened(self) -> None:
        self._wanted = _PAGE
        node("shelf").html("")
        self._list()

    def _list(self) -> None:
        self._items = self._library.items()
        self._studio.jobs.start(
            "shelf", self._rows(self._items[: self._wanted]), node("shelf").html
        )

    def _more(self, _: str) -> None:
        self._wanted += _PAGE
        self._list()

    def _rows(self, items: list[Item]) -> Job[str]:
        rows = []
        for item in items:
            if puzzle := self._library.open(item):
                key, title = escape(item.key), escape(paper.title(puzzle))
                when = window.Date.new(float(item.saved)).toLocaleString(
                    None, dom.options(dateStyle="medium", timeStyle="short")
                )
                buttons = "".join(
                    f'<button data-do="{verb.lower()}-item:{key}" aria-label="{verb} {title}">{verb}</button>'
                    for verb in ("Open", "Duplicate", "Delete")
                )
                rows.append(
                    f'<li><img class="thumb" alt="" src="{paper.thumbnail(puzzle, self._page.dark)}">'
                    f'<input name="{key}" value="{escape(puzzle.name)}" placeholder="{title}" maxlength="200" '
                    f'aria-label="Rename {title}">'
                    f"<small>{puzzle.rows}×{puzzle.cols} {puzzle.kind}, {when}</small>"
                    f'<div class="row even">{buttons}</div></li>'
                )
            yield None
        return "".join(rows)

    def _open(self, key: str) -> None:
        if (item := self._library.item(key)) and (puzzle := self._library.open(item)):
            self._studio.open(puzzle, slot=self._library.slot(item))
            self._page.side = ""
            self._page.close_dialog()

    def _rename(self, event: Any) -> None:
        if item := self._library.item(event.target.name):
            self._studio.rename(item, event.target.value)
            # The list is not drawn again: that would swallow the click that ended the typing.
            for button in event.target.parentElement.querySelectorAll("button"):
                button.setAttribute("aria-label", f"{button.textContent} {event.target.value}")
            self._page.say("Renamed.")

    def _duplicate(self, key: str) -> None:
        if (item := self._library.item(key)) and (puzzle := self._library.open(item)):
            self._library.add(
                links.fragment(renamed(puzzle, f"{paper.title(puzzle)[:190]} (copy)"))
            )
            self._page.say("Duplicated.")
        self._list()

    def _delete(self, key: str) -> None:
        if (item := self._library.item(key)) and (puzzle := self._library.open(item)):
            self._library.delete(item)
            self._deleted.append(item)
            self._page.say(f"Deleted {quoted(paper.title(puzzle))}.")
            node("undelete").show(True)
            node("undelete").element.focus()
        self._list()

    def _undelete(self, _: str) -> None:
        item = self._deleted.pop()
        # If the puzzle has been edited since, its key is in use again.
        if self._library.item(item.key):
            self._library.add(item.link, item.saved)
        else:
            self._library.put(item)
        self._page.say("Put back.")
        self._list()

    def _save_backup(self, text: str) -> None:
        dom.download("turnabout-library.json", dom.blob(text, "application/json"))
        self._page.say("Backup downloaded.")

    def restore(self, source: Source) -> None:
        def restored(report: str) -> None:
            self._page.say(report)
            self._list()

        self._studio.jobs.start("restore", self._library.restore(source), restored)

    def render(self) -> None:
        count = (
            counted(len(self._items), "puzzle") if self._items else "Nothing yet. Draw something"
        )
        node("library-says").text(
            f"{self._page.dialog_says or count + '.'} {self._studio.records.warning}".strip()
        )
        node("undelete").show(self._deleted)
        node("shelf-more").show(len(self._items) > self._wanted)


create = LibraryDialog
