"""What is pasted or dropped anywhere on the page. Its readers are imported on first use."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pyscript import document

from turnabout.studio.screen import Panel
from turnabout.web.dom import focus, node, reveal
from turnabout.web.input.keys import TEXT_FIELDS
from turnabout.web.loop import IGNORED
from turnabout.web.view import Context

if TYPE_CHECKING:
    from turnabout.studio.incoming import Result


class Transfers:
    def __init__(self, context: Context) -> None:
        self._studio, self._loop = context.studio, (loop := context.loop)
        loop.listen(document, "dragover", lambda event: event.preventDefault() or IGNORED)
        loop.listen(document, "drop", lambda event: self._arrived(event, event.dataTransfer))
        loop.listen(document, "paste", lambda event: self._arrived(event, event.clipboardData))

    def _arrived(self, event: Any, data: Any) -> object:
        text, target = data.getData("text/plain"), event.target
        if data.files.length and (event.type == "drop" or not text):
            event.preventDefault()
            self._studio.notices.clear()
            return self._take_files(list(data.files), target)
        # The editor has dealt with a paste by now, and may have taken its target out of the page.
        is_taken = event.defaultPrevented or target.closest(TEXT_FIELDS)
        if self._studio.workspace.screen.dialog or not text or is_taken:
            return IGNORED
        from turnabout.core.text import load
        from turnabout.studio import incoming

        event.preventDefault()
        self._studio.notices.clear()
        if self._studio.paste_part(text):
            focus("board")
        else:
            pasted = [incoming.File("", load(text))]
            self._show(incoming.take(self._studio, pasted, is_checking=self._is_checking))
        return None

    @property
    def _is_checking(self) -> bool:
        is_shown = self._studio.workspace.screen.panel is Panel.JUDGE
        return is_shown and bool(node("judge-checking").element.open)

    def _show(self, result: "Result") -> None:
        """The focus goes to what came of a text, for a screen reader and a small screen alike."""
        from turnabout.studio import incoming

        shown_in = {
            incoming.Result.PUZZLE: "board",
            incoming.Result.INPUT: "judge-card",
            incoming.Result.OUTPUT: "check-card",
            incoming.Result.PROGRAM: "program-title",
        }
        if result in shown_in:
            self._loop.after_render(partial(reveal, shown_in[result]))

    async def _take_files(self, files: list[Any], target: Any) -> None:
        from turnabout.studio import incoming
        from turnabout.web.files import read_text
        from turnabout.web.input.images import open_image

        studio, alone = self._studio, len(files) == 1
        if alone and files[0].type.startswith("image/"):
            await open_image(studio, files[0])
        elif alone and target.matches("#judge-output"):
            studio.judging.open(output=await read_text(files[0]))
        elif alone and target.matches("#judge-input"):
            incoming.take_input(studio, await read_text(files[0]))
        elif alone and target.closest("#program-editor"):
            incoming.take_program(studio, await read_text(files[0]))
        else:
            # A third file is enough to tell that there are too many.
            texts = [incoming.File(file.name, await read_text(file)) for file in files[:3]]
            beside_output = bool(target.closest("#judge-checking"))
            self._show(incoming.take(studio, texts, beside_output, self._is_checking))
