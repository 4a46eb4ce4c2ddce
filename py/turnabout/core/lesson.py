"""The lesson's pages and their addresses. learn/ shows them, and others link to them."""

import re
from enum import Enum

from turnabout.core.messages import N_, _

# By the first part of their pages' addresses.
CHAPTERS = {
    "queue": N_("A queue and layers"),
    "visited": N_("The obvious search fails"),
    "states": N_("A graph of states"),
    "route": N_("Turning, and the way back"),
    "code": N_("Write it"),
}


class Page(Enum):
    """In order. The values are in addresses and in storage, so they never change."""

    CONTENTS = ""
    QUEUE = "queue"
    LAYERS = "queue/layers"
    READING = "queue/read"
    DRIVING = "visited"
    COMPARING = "visited/compare"
    STATES = "states"
    GRAPH = "states/search"
    TURNING = "route"
    FIRST_MOVE = "route/first-move"
    PARENTS = "route/parents"
    OUTPUT = "route/output"
    WRITE_STEP = "code"
    WRITE_SEARCH = "code/search"
    WRITE_ROUTE = "code/route"
    WRITE_MAZE = "code/maze"
    WRITE_ENCODE = "code/encode"
    WRITE_DECODE = "code/decode"
    WRITE_PICTURE = "code/picture"

    @property
    def address(self) -> str:
        return f"#learn/{self.value}".removesuffix("/")

    @property
    def next(self) -> "Page":
        """After the last come the contents."""
        pages = list(Page)
        return pages[(pages.index(self) + 1) % len(pages)]

    @property
    def previous(self) -> "Page":
        return list(Page)[list(Page).index(self) - 1]

    @property
    def chapter(self) -> str:
        return self.value.partition("/")[0]

    @property
    def chapter_title(self) -> str:
        if not self.chapter:
            return _("Learn breadth-first search")
        number = list(CHAPTERS).index(self.chapter) + 1
        return _("Chapter {number}: {title}").format(number=number, title=_(CHAPTERS[self.chapter]))


def page_at(address: str) -> Page | None:
    """None unless it is the lesson's. An unknown page leads to its chapter, or to the contents."""
    if not (found := re.match(r"[^#]*#learn\b/?([\w/-]*)", address, re.IGNORECASE | re.ASCII)):
        return None
    pages, path = {page.value: page for page in Page}, found[1].lower().rstrip("/")
    return pages.get(path) or pages.get(path.partition("/")[0], Page.CONTENTS)
