"""The notation boxes: texts beside the board that are kept in sync with it both ways."""

from functools import partial

from turnabout.app.page.clipboard import copy
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.view import Context
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.app.page.widgets.fields import worded
from turnabout.app.page.widgets.text_box import TextBox
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.draw.editing import Notation
from turnabout.draw.editor import Editor


class Notations:
    def __init__(self, context: Context, parent: str, editor: Editor) -> None:
        self._notices, self._edits = context.notices, editor.notations
        self._message = f"{parent}-message"
        notations = {f"{parent}-{one.id}": one for one in editor.editing.notations}
        boxes = "".join(_box(box, notation) for box, notation in notations.items())
        node(parent).html(
            f'<div class="row even">{boxes}</div>'
            f'<p id="{self._message}" class="error" role="alert"></p>'
            f'<div id="{parent}-unfinished" class="row even"></div>'
        )
        self._unfinished = Buttons(f"{parent}-unfinished", context)
        self._boxes = {}
        for box, notation in notations.items():
            write = partial(self._edits.write, notation)
            self._boxes[notation] = TextBox(box, context.loop, write, partial(write, pasted=True))
            context.loop.listen(box, "blur", lambda _event: self._edits.leave())
            context.commands.declare([Command(f"{box}-copy", partial(self._copy, notation))])

    def _copy(self, notation: Notation[Puzzle]) -> None:
        done = _("{label} copied.").format(label=_(notation.label))
        copy(self._edits.text(notation), self._notices, done)

    def render(self) -> None:
        typed = self._edits.typed
        for notation, box in self._boxes.items():
            box.node.state("invalid", bool(typed and typed.refused and typed.notation is notation))
            box.show(self._edits.text(notation))
        node(self._message).text(typed.message if typed else "")
        offer = _("{label}: bring back unfinished text")
        self._unfinished.show(
            [
                Button(offer.format(label=_(one.label)), partial(self._edits.bring_back, one))
                for one in self._boxes
                if self._edits.out_of_sight(one)
            ]
        )


def _box(box: str, notation: Notation[Puzzle]) -> str:
    label = worded("span", notation.label)
    button = worded("button", notation.copy_label, f'id="{box}-copy"')
    return (
        f'<div class="stack"><label>{label} <textarea id="{box}" rows="7" spellcheck="false" '
        'autocapitalize="characters" autocomplete="off"></textarea></label>'
        f"{button}</div>"
    )
