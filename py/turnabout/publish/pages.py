"""Pages of HTML for print. One size fits within the margins of both A4 and Letter."""

from html import escape
from typing import NamedTuple

from turnabout.core.styles import FONT
from turnabout.core.wrapping import wrapped

WIDTH, HEIGHT = 186, 252  # millimetres
TITLE, HEADING, BODY = 15, 10.5, 9.5  # points
PIXELS_A_MILLIMETRE = 96 / 25.4
# Borders and SVG only: a browser leaves backgrounds off paper.
_STYLE = f"""
@page {{ size: portrait; margin: 12mm; }}
.sheet {{ display: flex; flex-direction: column; gap: 2.5mm; width: {WIDTH}mm; height: {HEIGHT}mm;
  margin: 0 auto; color: #000; background: #fff; font: {BODY}pt/1.25 {FONT}; overflow-wrap: anywhere; }}
.sheet + .sheet {{ break-before: page; }}
.sheet :is(h2, h3, p, pre) {{ margin: 0; unicode-bidi: plaintext; }}
.sheet h2 {{ font-size: {TITLE}pt; }}
.sheet h3 {{ font-size: {HEADING}pt; }}
.sheet ol {{ margin: 0; padding-left: 6mm; font-size: 11pt; }}
.sheet pre {{ font: 9pt/1.3 ui-monospace, Menlo, Consolas, monospace; white-space: pre-wrap; }}
.sheet pre span {{ white-space: nowrap; }}
.sheet .top {{ display: flex; align-items: end; gap: 6mm; }}
.sheet .top > :first-child {{ flex: 1; }}
.sheet .name-line {{ width: 75mm; padding-top: 4mm; border-bottom: .3mm solid; }}
.sheet .cells {{ flex: 1; min-height: 0; display: grid; gap: 3mm 6mm;
  grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--cols), minmax(0, 1fr)); }}
.sheet .cell {{ display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) auto;
  padding-top: 1mm; border-top: .3mm solid; }}
.sheet .cell > * {{ grid-column: 1 / -1; }}
.sheet .cell > .code {{ grid-area: var(--code-row) / 2; align-self: center; width: var(--code); }}
.sheet .cell > .beside {{ grid-column: 1; }}
.sheet .board {{ position: relative; flex: 1; }}
.sheet .board svg {{ position: absolute; inset: 0; width: 100%; height: 100%; }}
.sheet .ruled {{ height: 6.5mm; border-bottom: .2mm solid; }}
.sheet .folio {{ font-size: 8pt; text-align: center; }}
.sheet.flowing {{ height: auto; }}
.sheet.flowing :is(.cells, .cell) {{ display: block; }}
.sheet.flowing .board {{ height: 150mm; }}
.sheet.poster {{ gap: 6mm; text-align: center; }}
.sheet.poster h2 {{ font-size: 40pt; }}
.sheet.poster .detail {{ font-size: 17pt; }}
.sheet.poster .where {{ padding-top: 3mm; border-top: .3mm solid; font-size: 13pt; }}
"""
STYLE = f"<style>{_STYLE}</style>"
_ON_SCREEN = (
    "body { margin: 0; } @media screen { .sheet { padding: 12mm; border-bottom: 1px solid; } }"
)


def text_height(text: str, points: float, width: float = WIDTH) -> float:
    """An estimate in millimetres, on the high side."""
    em = points * 25.4 / 72
    return 1.25 * em * len(wrapped(text, width / em))


class Pages(NamedTuple):
    sheets: list[str]
    notes: tuple[str, ...] = ()  # on what did not come out as it was asked for
    per_page: int = 1


def tag(name: str, text: str, look: str = "") -> str:
    """An element of plain text; nothing if there is none."""
    opening = f'{name} class="{look}"' if look else name
    return text and f"<{opening}>{escape(text)}</{name}>"


def sheet(content: str, look: str = "") -> str:
    classes = f"sheet {look}".strip()
    return f'<section class="{classes}">{content}</section>\n'


def document(title: str, pages: Pages) -> str:
    """It needs no other file, and has no script."""
    return (
        f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>{escape(title)}</title>\n'
        f"<style>{_STYLE}{_ON_SCREEN}</style>\n<body>\n{''.join(pages.sheets)}</body>\n</html>\n"
    )
