"""Starts the page."""

import gc
from typing import Any

from pyscript import document, window

from turnabout.app.app import App
from turnabout.app.page import early_board, offline
from turnabout.app.page.address_bar import BrowserAddressBar
from turnabout.app.page.canvas.board import Board
from turnabout.app.page.commands import Commands
from turnabout.app.page.dom import node
from turnabout.app.page.header import Header
from turnabout.app.page.input.double_clicks import DoubleClicks
from turnabout.app.page.input.keys import Keys
from turnabout.app.page.input.pointers import Pointers
from turnabout.app.page.input.transfers import Transfers
from turnabout.app.page.language import Language
from turnabout.app.page.layout import Layout
from turnabout.app.page.loop import Loop
from turnabout.app.page.notices import NoticeBars
from turnabout.app.page.persistence import Persistence
from turnabout.app.page.storage import BrowserStorage
from turnabout.app.page.view import Context, Mounted


def start() -> None:
    bar = BrowserAddressBar()
    all_tabs, this_tab = BrowserStorage("localStorage"), BrowserStorage("sessionStorage")
    app = App(all_tabs, this_tab, bar, early_board.EMBEDDED)
    loop = Loop(app)
    bar.retry = loop.refresh
    commands = Commands(app, loop)
    context = Context(loop, commands, app.workspace, app.notices, app.jobs, app.settings, app.store)
    layout = Layout(context, app)
    header, board, notices, persistence = (
        Mounted(view(context, app)) for view in (Header, Board, NoticeBars, Persistence)
    )
    loop.renderers = [
        layout.render_panel,
        header.render,
        board.render,
        layout.render_over_board,
        layout.render_dialog,
        notices.render,
        persistence.render,
        Language(context, app).follow_the_setting,
    ]
    pointers = Pointers(context, app)
    for source in (DoubleClicks, Keys):
        source(context, app)
    if not app.embedded:
        Transfers(context, app)
    _follow_the_browser(app, loop)
    early_board.take_over(app, pointers)
    loop.refresh()
    early_board.end_loading()
    window.performance.mark("ready")
    window.dispatchEvent(window.Event.new("turnabout:ready"))
    # Start-up's objects are permanent; scanning them would cost a frame at each collection.
    gc.freeze()
    gc.enable()
    # A visitor to someone else's page has not asked to store the site offline.
    if not app.embedded:
        loop.attempt(offline.install)


def _follow_the_browser(app: App, loop: Loop) -> None:
    def lay_out_for_print(_event: Any) -> None:
        node("print").html(app.features.publish.html_to_print())

    for event in ("popstate", "hashchange"):
        loop.listen(window, event, lambda _event: app.address_changed())
    # A tab that was frozen, or kept for Back, has missed what was stored meanwhile.
    for target, event in ((window, "storage"), (document, "visibilitychange")):
        loop.listen(target, event, lambda _event: app.storage_changed())
    # A link can be opened in a tab behind.
    app.set_in_sight(not document.hidden)
    loop.listen(document, "visibilitychange", lambda _event: app.set_in_sight(not document.hidden))
    loop.listen(window, "beforeprint", lay_out_for_print)
