"""Starts the page."""

import gc

from pyscript import window

from turnabout.studio.app import Studio
from turnabout.web import inbox, keys, offline
from turnabout.web.address import Address
from turnabout.web.board import Board
from turnabout.web.dom import node
from turnabout.web.header import Header
from turnabout.web.page import Page
from turnabout.web.storage import BrowserStore


def start() -> None:
    studio = Studio(
        BrowserStore("localStorage"), BrowserStore("sessionStorage"), window.location.hash
    )
    page = Page(studio)
    node("app").show(True)
    page.always += [Address(page), Header(page), Board(page)]
    keys.attach(page)
    inbox.attach(page)
    page.listen(window, "beforeprint", lambda _: page.part("share_dialog").lay_out_for_print())
    page.refresh()
    node("loading").show(False)
    window.performance.mark("ready")
    window.dispatchEvent(window.Event.new("turnabout:ready"))
    # All that start-up made is there for good; walking it would cost a frame at each collection.
    gc.freeze()
    page.attempt(offline.install)
