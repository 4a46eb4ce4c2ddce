"""The library of saved puzzles."""

from functools import partial
from html import escape
from typing import Any

from pyscript import window

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import Node, focus, node, options
from turnabout.app.page.files import download, picker, read_text
from turnabout.app.page.loop import IGNORED
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons, Markup
from turnabout.app.screen import Dialog
from turnabout.app.thumbnails import thumbnail
from turnabout.core.jobs import Job
from turnabout.core.messages import _, language, ngettext, sentences
from turnabout.core.puzzle import one_line
from turnabout.core.sets import shown_title
from turnabout.kinds import KINDS
from turnabout.saved.feature import SavedFeature
from turnabout.saved.library_list import Row
from turnabout.saved.set_list import SetRow

_THUMBNAILS = "thumbnails"


def _when(milliseconds: int) -> str:
    style = options(dateStyle="medium", timeStyle="short")
    # A browser in the page's language knows its own region's way with dates.
    spoken = language().partition("-")[0]
    own = [tag for tag in window.navigator.languages if tag.partition("-")[0] == spoken]
    return str(window.Date.new(float(milliseconds)).toLocaleString([*own, language()][0], style))


class _RowView:
    """A deleted puzzle keeps its row and its height, so nothing moves under a finger."""

    def __init__(self, key: str) -> None:
        self.element = node("library-row").element.content.firstElementChild.cloneNode(True)
        self.element.dataset.key = key
        self._row, self.image, self._name, self._facts, self._conflict = map(
            self._part, ("", "img", "input", ".facts", ".conflict")
        )
        self.open, self.duplicate, self.delete, self.undelete = map(
            self._part, (".open", ".duplicate", ".delete", ".undelete")
        )
        self.unsaved = self._part(".unsaved")
        self.drawn: object = None  # what the image shows
        self._shown: Row | None = None

    def _part(self, selector: str) -> Node:
        return Node(self.element.querySelector(selector) if selector else self.element)

    def show(self, row: Row) -> None:
        if row == self._shown:
            return
        self._shown, puzzle, title = row, row.puzzle, KINDS.title(row.puzzle)
        self._row.attribute("class", "deleted" if row.deleted else None)
        self._name.fill(puzzle.name, tidied=one_line)
        self._name.attribute("placeholder", title)
        self._name.attribute("disabled", "" if row.deleted else None)
        labels = {
            self._name: _("Rename {name}"),
            self.open: _("Open {name}"),
            self.duplicate: _("Duplicate {name}"),
            self.delete: _("Delete {name}"),
        }
        for control, label in labels.items():
            control.attribute("aria-label", label.format(name=title))
        for button in (self.open, self.duplicate, self.delete):
            button.show(not row.deleted)
        self.undelete.show(row.deleted)
        size = KINDS.size_in_words(puzzle)
        facts = _("{size}, deleted") if row.deleted else _("{size}, {when}")
        self._facts.text(facts.format(size=size, when=_when(row.item.saved)))
        self._conflict.show(row.in_conflict)


class LibraryDialog(View[SavedFeature]):
    shown_for, element = Dialog.LIBRARY, "library-dialog"

    def __init__(self, context: Context, state: SavedFeature) -> None:
        super().__init__(context, state)
        self._list, self._commands = state.puzzles, context.commands
        self._rows: dict[str, _RowView] = {}  # in the order shown
        self._language = language()  # that of the rows
        self._sets = Buttons("library-sets", context)
        self.loop.listen("library-rows", "change", self._rename)
        self.loop.listen("library-rows", "click", self._clicked)

    def commands(self) -> list[Command]:
        shown = self._list
        return [
            Command("back-up", lambda: self.state.back_up(download)),
            picker(self.loop, "restore", "backup-file", self._restore),
            Command("undelete", lambda: shown.undelete(shown.deleted_earlier)),
            Command("library-more", shown.show_more),
            Command("new-set", self.state.show_set),
        ]

    def _rename(self, event: Any) -> None:
        self._list.rename(event.target.closest("li").dataset.key, event.target.value)

    def _clicked(self, event: Any) -> object:
        if not (button := event.target.closest("button")):
            return IGNORED
        key, shown = button.closest("li").dataset.key, self._list
        row = self._rows[key]
        # Each button, what it does, and the button that then has the focus.
        for pressed, run, following in (
            (row.open, shown.open, None),
            (row.duplicate, shown.duplicate, None),
            (row.delete, shown.delete, row.undelete),
            (row.undelete, shown.undelete, row.open),
        ):
            if button == pressed.element:
                if following:
                    self.loop.after_render(partial(focus, following.element))
                return self._commands.press(button, partial(run, key))
        return IGNORED

    async def _restore(self, file: Any) -> None:
        self.state.open_file(await read_text(file))

    def prepare(self) -> None:
        if self._language != language():
            self._language = language()
            self._arrange([])
        if not self.context.jobs.running(_THUMBNAILS) and self._undrawn():
            self.context.jobs.start(_THUMBNAILS, self._draw_thumbnails(), lambda _done: None)

    def _undrawn(self) -> list[Row]:
        dark = self.context.settings.dark
        return [
            row
            for row in self._list.rows
            if (view := self._rows.get(row.item.key)) is None or view.drawn != (row.item.link, dark)
        ]

    def _draw_thumbnails(self) -> Job[None]:
        dark = self.context.settings.dark
        for row in self._undrawn():
            if view := self._rows.get(row.item.key):
                view.image.attribute("src", thumbnail(row.puzzle, dark))
                view.drawn = row.item.link, dark
                yield None

    def render(self) -> None:
        shown = self._list
        count = ngettext("{count:,} puzzle.", "{count:,} puzzles.", shown.count)
        summary = (
            count.format(count=shown.count) if shown.count else _("Nothing yet. Draw something.")
        )
        if not shown.count and shown.sets.rows:
            summary = _("No puzzles outside your sets.")
        said = self.notices.in_dialog or summary
        node("library-says").text(sentences(said, self.context.store.warning))
        node("undelete").show(shown.deleted_earlier)
        node("library-more").show(shown.has_more)
        self._sets.show([button for row in shown.sets.rows for button in self._set_buttons(row)])
        if list(self._rows) != (keys := [row.item.key for row in shown.rows]):
            self._arrange(keys)
        for row in shown.rows:
            view = self._rows[row.item.key]
            view.show(row)
            view.unsaved.show(not self.context.store.is_saved(row.item.key))

    def _set_buttons(self, row: SetRow) -> list[Button]:
        saved, sets, count = row.saved, self._list.sets, len(row.saved.slots)
        title = shown_title(saved.title)
        size = ngettext("{count:,} puzzle", "{count:,} puzzles", count).format(count=count)
        facts = _("{size}, deleted") if row.deleted else _("{size}, {when}")
        if self.state.is_filling(saved):
            facts = _("{size} so far, and generating…")
        facts = facts.format(size=size, when=_when(saved.saved))
        words = f"<b>{escape(title)}</b> <small>{escape(facts)}</small>"
        if not self.context.store.is_saved(saved.key):
            mark = escape(_("Not saved"))
            words += f' <small class="unsaved">{mark}</small>'
        opener = Button(Markup(words), partial(self.state.show_set, saved), None, not row.deleted)
        if row.deleted:
            return [opener, Button(_("Undo delete"), partial(sets.undelete, saved.key))]
        name = _("Delete the set {name}").format(name=title)
        return [opener, Button(_("Delete"), partial(sets.delete, saved.key), name=name)]

    def _arrange(self, keys: list[str]) -> None:
        """Rows that stay are not moved, which would cost them the focus."""
        parent = node("library-rows").element
        for key in self._rows.keys() - keys:
            self._rows[key].element.remove()
        self._rows = {key: self._rows.get(key) or _RowView(key) for key in keys}
        for at, row in enumerate(self._rows.values()):
            if (there := parent.children.item(at)) != row.element:
                parent.insertBefore(row.element, there)
