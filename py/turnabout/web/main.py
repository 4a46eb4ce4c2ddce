"""Starts the page."""

import gc
from functools import partial
from typing import Any

from pyscript import document, window

from turnabout.core import extras
from turnabout.core.jobs import Job
from turnabout.core.kind import Kinds
from turnabout.studio.studio import Studio
from turnabout.web import early_board, offline
from turnabout.web.address_bar import BrowserAddressBar
from turnabout.web.canvas.board import Board
from turnabout.web.commands import Commands
from turnabout.web.dom import node
from turnabout.web.header import Header
from turnabout.web.input.double_clicks import DoubleClicks
from turnabout.web.input.keys import Keys
from turnabout.web.input.pointers import Pointers
from turnabout.web.input.transfers import Transfers
from turnabout.web.language import Language
from turnabout.web.layout import Layout
from turnabout.web.loop import Loop
from turnabout.web.notices import NoticeBars
from turnabout.web.panels.welcome import Welcome
from turnabout.web.persistence import Persistence
from turnabout.web.storage import BrowserStorage
from turnabout.web.view import Context, Mounted


def start(kinds: Kinds) -> None:
    bar = BrowserAddressBar()
    shared, private = BrowserStorage("localStorage"), BrowserStorage("sessionStorage")
    studio = Studio(kinds, shared, private, bar, early_board.EMBEDDED)
    loop = Loop(studio)
    bar.retry = loop.refresh
    extras.fetch_with(partial(_fetch_extras, loop))
    context = Context(studio, loop, Commands(studio, loop))
    layout = Layout(context)
    header, welcome, board, notices, persistence = (
        Mounted(view, context) for view in (Header, Welcome, Board, NoticeBars, Persistence)
    )
    loop.renderers = [
        layout.render_panel,
        header.render,
        welcome.render,
        board.render,
        layout.render_dialog,
        notices.render,
        persistence.render,
        Language(context).follow_the_setting,
    ]
    for source in (Pointers, DoubleClicks, Keys):
        source(context)
    if not studio.embedded:
        Transfers(context)
    _follow_the_browser(studio, loop)
    early_board.take_over(studio)
    loop.refresh()
    early_board.end_loading()
    window.performance.mark("ready")
    window.dispatchEvent(window.Event.new("turnabout:ready"))
    # All that start-up made is there for good; walking it would cost a frame at each collection.
    gc.freeze()
    gc.enable()
    # A reader of someone else's page has not asked to keep the site.
    if not studio.embedded:
        loop.attempt(offline.install)


def _fetch_extras(loop: Loop) -> Job[None]:
    from turnabout.web.bundles import fetch_extras

    return fetch_extras(loop)


def _follow_the_browser(studio: Studio, loop: Loop) -> None:
    def lay_out_for_print(_event: Any) -> None:
        from turnabout.studio.export.pages import STYLE

        node("print").html(STYLE + "".join(studio.sheets_to_print()))

    for event in ("popstate", "hashchange"):
        loop.listen(window, event, lambda _event: studio.address_changed())
    # A tab that was frozen, or kept for Back, has missed what was stored meanwhile.
    for target, event in ((window, "storage"), (document, "visibilitychange")):
        loop.listen(target, event, lambda _event: studio.storage_changed())
    loop.listen(
        document, "visibilitychange", lambda _event: studio.mode.set_in_sight(not document.hidden)
    )
    loop.listen(window, "beforeprint", lay_out_for_print)
