"""The choice of how many of a picture's letters to hide. Draw and Share both offer it."""

from functools import partial

from turnabout.app.features import Smudger
from turnabout.app.page.dom import node, options
from turnabout.app.page.view import Context
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.core.messages import _


class SmudgeLevels:
    def __init__(self, parent: str, context: Context) -> None:
        self._id = parent
        node(parent).html(
            f'<span id="{parent}-label"></span>'
            f'<div id="{parent}-levels" class="segments" role="group" aria-labelledby="{parent}-label"></div>'
            f'<div class="title"><p id="{parent}-says" role="status"></p>'
            f'<div id="{parent}-stop" class="sections"></div></div>'
        )
        self._levels, self._stop = (Buttons(f"{parent}-{x}", context) for x in ("levels", "stop"))

    def _choose(self, smudger: Smudger, level: str) -> None:
        smudger.choose(level)
        # On a phone the outcome can be below the panel's edge.
        node(self._id).element.scrollIntoView(options(block="nearest"))

    def render(self, smudger: Smudger) -> None:
        node(f"{self._id}-label").text(_("Hide letters of the description"))
        self._levels.show(
            [
                Button(label, partial(self._choose, smudger, level), level == smudger.level)
                for level, label in smudger.labels().items()
            ]
        )
        node(f"{self._id}-says").text(smudger.refusal or smudger.status)
        node(f"{self._id}-says").attribute("class", "error" if smudger.refusal else "note")
        self._stop.show([Button(_("Stop"), smudger.stop)] * smudger.is_working)
