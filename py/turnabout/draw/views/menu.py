"""The toggles that a click opens on the board."""

from functools import partial

from turnabout.app.page.dom import node
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons, with_icon
from turnabout.core.grid import OFFSETS
from turnabout.draw.feature import DrawFeature

# Pixels from the anchor to the middle of a toggle, and from there to its edge.
_REACH, _HALF = 60, 30


class BoardMenu(View[DrawFeature]):
    def __init__(self, context: Context, state: DrawFeature) -> None:
        super().__init__(context, state)
        self._toggles = Buttons("menu", context, keeps_menu=True)

    def render(self) -> None:
        editor, viewport = self.state.editor, self.state.viewport
        menu = editor.menu
        node("menu").show(menu)
        if menu is None:
            return
        self._toggles.show(
            [
                Button(with_icon(one.icon, one.label), partial(editor.toggle, one.key), one.on)
                for one in menu.toggles
            ]
        )
        offsets = [OFFSETS[(menu.heading + one.side) % len(OFFSETS)] for one in menu.toggles]
        for button, (across, down) in zip(self._toggles.nodes, offsets, strict=True):
            button.attribute("style", f"left:{across * _REACH}px;top:{down * _REACH}px")
        x, y = viewport.to_screen(menu.anchor)
        left = _slid_in(x, viewport.width, [across for across, _down in offsets])
        top = _slid_in(y, viewport.height, [down for _across, down in offsets])
        style = f"left:{left:.0f}px;top:{top:.0f}px;--facing:{90 * menu.heading}deg"
        node("menu").attribute("style", style)
        node("menu").attribute("aria-label", menu.title)


def _slid_in(at: float, room: float, offsets: list[int]) -> float:
    """Away from an edge, so that no toggle is cut off."""
    low, high = (_REACH * end(0, *offsets) for end in (min, max))
    return min(max(at, _HALF - low), room - _HALF - high)
