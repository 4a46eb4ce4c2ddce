"""Takes the page over from static/startup, which has shown the puzzle while Python loaded."""

from pyscript import document, window

from turnabout.app.app import App
from turnabout.app.page.dom import node

EMBEDDED: bool = document.documentElement.hasAttribute("data-embedded")


def take_over(app: App) -> None:
    """Call before the first render."""
    if node("switch-view").element.hasAttribute("data-whole"):
        app.mode.show_whole()
    node("play-panel").show(False)


def end_loading() -> None:
    """Call after the first render, so that a failure can still be reported."""
    node("loading").show(False)
    node("app").attribute("data-loading", None)


def uncover_board() -> None:
    """Call once the board is painted, which for a heavy one is some time after `ready`."""
    node("early-board").attribute("data-done", "")
    if not window.performance.getEntriesByName("board").length:
        window.performance.mark("board")
