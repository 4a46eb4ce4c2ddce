"""The lesson's HTML: its prose, and the data that it shows under the board."""

import re
from collections.abc import Iterable, Sequence
from html import escape

from turnabout.core.messages import _
from turnabout.core.replay import Replay


def prose(text: str) -> str:
    def marked(found: re.Match[str]) -> str:
        return f"<code>{found[1]}</code>" if found[1] else f"<b>{found[2]}</b>"

    return re.sub(r"`(.+?)`|\*(.+?)\*", marked, escape(text))


def figure(caption: str, *parts: str) -> str:
    return f"<figure><figcaption>{prose(caption)}</figcaption>{''.join(parts)}</figure>"


def chips(items: Iterable[str], label: str, current: int | None = None, look: str = "") -> str:
    """`items` are HTML."""
    marks = {current: ' aria-current="true"'}
    listed = "".join(f"<li{marks.get(at, '')}>{item}</li>" for at, item in enumerate(items))
    return f'<ol class="chips {look}" aria-label="{escape(label)}" translate="no">{listed}</ol>'


def with_distance(replay: Replay, item: int) -> str:
    return f"{escape(replay.name(item))} <small>{replay.distance(item)}</small>"


def queued(items: Iterable[str]) -> str:
    return chips(items, _("Queue"), look="queued")


def queue(replay: Replay, step: int) -> str:
    items = (with_distance(replay, item) for item in replay.queue(step))
    return figure(_("Queue, front first, with distances"), queued(items))


def description(lines: Sequence[str], current: int | None) -> str:
    return figure(_("Description"), chips(lines, _("Description"), current))


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Its cells are HTML, and the first of each row is that row's heading."""
    top = "".join(f"<th>{head}</th>" if head else "<td></td>" for head in heads)
    body = "".join(
        f'<tr><th scope="row">{row[0]}</th><td>{"</td><td>".join(row[1:])}</td></tr>'
        for row in rows
    )
    return f'<table translate="no"><tr>{top}</tr>{body}</table>'
