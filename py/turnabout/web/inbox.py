"""Everything that is pasted, dropped or opened: sends each to the part that deals with it."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document

from turnabout.core import limits
from turnabout.core.errors import PuzzleError
from turnabout.core.text import Source, load
from turnabout.studio import library, links
from turnabout.web.dom import node
from turnabout.web.keys import TEXT_FIELDS
from turnabout.web.page import Page
from turnabout.web.widgets import TextBox

_PICKERS = ("input-file", "output-file", "backup-file", "image-file")


def attach(page: Page) -> None:
    page.commands["pick"] = lambda picker: node(picker).element.click()
    for picker in _PICKERS:
        page.listen(picker, "change", lambda event: _picked(page, event.target))
    page.listen(document, "dragover", lambda event: bool(event.preventDefault()))
    page.listen(document, "drop", lambda event: _arrived(page, event, event.dataTransfer))
    page.listen(document, "paste", lambda event: _arrived(page, event, event.clipboardData))


def _picked(page: Page, picker: Any) -> object:
    file = picker.files.item(0)
    picker.value = ""
    return _open_file(page, file, picker.id) if file else False


def _arrived(page: Page, event: Any, data: Any) -> object:
    text = data.getData("text/plain")
    if data.files.length and (event.type == "drop" or not text):
        event.preventDefault()
        return _open_file(
            page, data.files.item(0), "output-file" if event.target.id == "desk-output" else ""
        )
    if page.dialog or not text or event.target.matches(TEXT_FIELDS):
        return False
    event.preventDefault()
    _open_text(page, load(text))
    return None


async def _open_file(page: Page, file: Any, picker: str) -> None:
    if picker == "image-file" or (not picker and file.type.startswith("image/")):
        await page.part("image_dialog").open_file(file)
        return
    limits.check_text_size(file.size)
    try:
        source = load((await file.arrayBuffer()).to_bytes())
    except JsException:
        raise PuzzleError("That file could not be read. Is it a folder?") from None
    if picker == "output-file":
        page.part("desk_panel").take_output(source)
    elif picker == "backup-file":
        page.part("library_dialog").restore(source)
    else:
        _open_text(page, source)


def _open_text(page: Page, source: Source) -> None:
    page.close_dialog()
    page.problem = ""
    if library.is_backup(source):
        page.open_dialog("library")
        page.part("library_dialog").restore(source)
    elif links.looks_like_link(source.text):
        page.studio.open_link(source.text)
        page.side = ""
    else:
        page.side = "desk"
        page.part("desk_panel").take_input(source)


def on_text(page: Page, box: TextBox, take: Callable[[Source, bool], None]) -> None:
    """Give `take` a TextBox's text as it changes, and whether it was pasted in whole."""

    def pasted(event: Any) -> bool:
        text = event.clipboardData.getData("text/plain")
        if event.target.readOnly or not (text and (box.cut or box.is_long(text))):
            return False
        event.preventDefault()
        source = load(text)
        box.show(source.text)
        take(source, True)
        return True

    def copied(event: Any) -> bool:
        if box.cut:
            event.clipboardData.setData("text/plain", box.text)
            event.preventDefault()
        return False

    def typed(event: Any) -> None:
        take(
            load(box.read()),
            getattr(event, "inputType", "") in ("insertFromPaste", "insertFromDrop"),
        )

    for name, handler in (("paste", pasted), ("copy", copied), ("input", typed)):
        page.listen(box.node.element, name, handler)
