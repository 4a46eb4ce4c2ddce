"""A walk-through kit as pages: the plan, the puzzle to check it against, and a sign on each."""

from turnabout.core.drawing import TILE, Overlay, View
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job, Progress
from turnabout.core.kind import Kinds
from turnabout.core.links import PLAY
from turnabout.core.messages import _
from turnabout.core.printing import Look, Poster
from turnabout.core.puzzle import Puzzle, byline
from turnabout.core.styles import stacked
from turnabout.studio.export import figures
from turnabout.studio.export.pages import Pages, sheet, tag

_LOOK = Look(line_art=True, coordinates=True)


def lay_out(kinds: Kinds, puzzle: Puzzle) -> Job[Pages]:
    make, title = kinds.of(puzzle).drawing.kit, kinds.title(puzzle)
    if make is None:
        raise PuzzleError(_("This kind of puzzle has no walk-through kit."))
    kit, printout = make(puzzle), figures.printout_of(kinds, puzzle, PLAY, _LOOK)

    def map_page(heading: str, text: str, drawn: Overlay) -> str:
        board = figures.svg(figures.bare(heading, puzzle, drawn, _LOOK))
        return sheet(f'{tag("h2", heading)}{text}<div class="board">{board}</div>')

    steps = "".join(tag("li", step) for step in kit.instructions)
    credit = tag("p", byline(puzzle)) + tag("p", puzzle.note) + tag("b", printout.house_rule)
    sheets = [
        map_page(_("Plan: {name}").format(name=title), f"<ol>{steps}</ol>", kit.plan),
        map_page(title, credit + tag("p", _("Check the signs against this.")), printout.unsolved),
    ]
    for number, poster in enumerate(kit.posters, 1):
        sheets.append(_poster(number, poster))
        yield Progress(number / len(kit.posters))
    return Pages(sheets, () if printout.solvable else (_("Nobody can solve this yet."),))


def _poster(number: int, poster: Poster) -> str:
    view = View(0, 0, TILE, TILE, figures.SCALE)
    image = figures.svg(figures.Figure(poster.words, view, stacked(poster.layers), line_art=True))
    where = _("Sign {number}. {where}").format(number=number, where=poster.where)
    return sheet(
        f'<div class="board">{image}</div>{tag("h2", poster.words)}'
        f"{tag('p', poster.detail, 'detail')}{tag('p', where, 'where')}",
        "poster",
    )
