"""A picture's list and description, in boxes that are kept in sync with the board both ways."""

from functools import partial

from turnabout.app.page.clipboard import copy
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.view import Context
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.app.page.widgets.text_box import TextBox
from turnabout.core.messages import _
from turnabout.draw.picture.notation_edits import NOTATIONS, NotationEdits


class Notations:
    def __init__(self, context: Context, edits: NotationEdits) -> None:
        self._notices, self._edits = context.notices, edits
        self._unfinished, self._boxes = Buttons("unfinished", context), {}
        for notation in NOTATIONS:
            write = partial(edits.write, notation)
            paste = partial(write, pasted=True)
            self._boxes[notation] = TextBox(notation, context.loop, write, paste)
            context.loop.listen(notation, "blur", lambda _event: edits.leave())
            context.commands.declare([Command(f"copy-{notation}", partial(self._copy, notation))])

    def _copy(self, notation: str) -> None:
        done = _("{label} copied.").format(label=_(NOTATIONS[notation]))
        copy(self._edits.text(notation), self._notices, done)

    def render(self) -> None:
        typed = self._edits.typed
        for notation, box in self._boxes.items():
            box.node.state("invalid", bool(typed and typed.refused and typed.notation == notation))
            box.show(self._edits.text(notation))
        node("notation-message").text(typed.message if typed else "")
        offer = _("{label}: bring back unfinished text")
        self._unfinished.show(
            [
                Button(offer.format(label=_(label)), partial(self._edits.bring_back, notation))
                for notation, label in NOTATIONS.items()
                if self._edits.out_of_sight(notation)
            ]
        )
