"""Takes the page over from static/startup, which has shown the puzzle while Python loaded."""

import json

from pyscript import document, window

from turnabout.app.app import App
from turnabout.app.handover import Handover
from turnabout.app.page.dom import node
from turnabout.app.page.input.pointers import Pointers
from turnabout.app.storage.store import parse
from turnabout.core.drawing import Point
from turnabout.kinds import LINKS

EMBEDDED: bool = document.documentElement.hasAttribute("data-embedded")


def take_over(app: App, pointers: Pointers) -> None:
    """Call before the first render. From then on the early board takes no input."""
    given = json.loads(window.turnaboutHandOver())
    handover = Handover(
        parse(given.get("progress", ""), {}),
        given.get("seconds", 0),
        given.get("whole", False),
        Point(*given["middle"]) if "middle" in given else None,
        given.get("following", False),
        given.get("shown"),
        tuple(Point(*point) for point in given.get("drag", ())),
    )
    app.take_over(LINKS.try_read(given.get("link", "")), handover)
    if handover.drag:
        pointers.take_over(given["pointer"], handover.drag[-1])
    for panel in ("play-panel", "lesson-panel"):
        node(panel).show(False)


def end_loading() -> None:
    """Call after the first render, so that a failure can still be reported."""
    node("loading").show(False)
    for state in ("data-loading", "data-driving"):
        node("app").attribute(state, None)


def uncover_board() -> None:
    """Call once the board is painted, which for a heavy one is some time after `ready`."""
    node("early-board").attribute("data-done", "")
    if not window.performance.getEntriesByName("board").length:
        window.performance.mark("board")
