"""The drawing panel's controls for improving a puzzle. The verdict's card shows progress."""

from functools import partial
from typing import Any

from turnabout.app.page.dom import node, reveal
from turnabout.app.page.view import Context
from turnabout.app.page.widgets.buttons import Button, Buttons, with_icon
from turnabout.app.page.widgets.fields import labelled, worded
from turnabout.core.generating import Improvement
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.draw.editor import Editor
from turnabout.draw.improving import Improving


class PartnerControls:
    def __init__(self, context: Context, parent: str, editor: Editor, improving: Improving) -> None:
        self._editor, self._loop, self._improving = editor, context.loop, improving
        self._level, partner = f"{parent}-level", improving.partner
        rows = (
            f'<div class="row even"><div id="{parent}-{at}" class="sections"></div>'
            f"{labelled(self._level, partner.levels) if one.has_levels else ''}</div>"
            + worded("p", one.meaning, 'class="note"')
            for at, one in enumerate(partner.improvements)
        )
        node(parent).html("".join(rows))
        self._rows = [Buttons(f"{parent}-{at}", context) for at in range(len(partner.improvements))]
        context.loop.listen(parent, "change", self._choose_level)

    def _choose_level(self, event: Any) -> None:
        self._improving.level = event.target.value

    def _start(self, improvement: Improvement[Puzzle]) -> None:
        self._improving.start(improvement)
        self._loop.after_render(lambda: reveal("verdict-card"))

    def render(self) -> None:
        editor, partner = self._editor, self._improving.partner
        pin = partner.pin
        pinning = Button(
            with_icon(pin.icon, _(pin.label)), partial(editor.switch, pin), editor.tool is pin
        )
        for row, one in zip(self._rows, partner.improvements, strict=True):
            start = Button(_(one.label), partial(self._start, one))
            row.show([start] if one.has_levels else [start, pinning])
        node(self._level).fill(self._improving.level)
