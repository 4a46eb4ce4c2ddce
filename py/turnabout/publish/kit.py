"""A walk-through kit as pages: the plan, the puzzle to check it against, and a sign on each."""

from turnabout.core.drawing import TILE, BoardView, Overlay
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job, Progress
from turnabout.core.links import PLAY
from turnabout.core.messages import _
from turnabout.core.printing import Look
from turnabout.core.puzzle import Puzzle, byline
from turnabout.core.styles import stacked
from turnabout.core.svg import Figure, svg
from turnabout.kinds import KINDS, figures
from turnabout.maze.model import Maze
from turnabout.publish import maze_kit
from turnabout.publish.maze_kit import Poster
from turnabout.publish.pages import Pages, sheet, tag

_LOOK = Look(line_art=True, coordinates=True)


def lay_out(puzzle: Puzzle) -> Job[Pages]:
    if not isinstance(puzzle, Maze):
        raise PuzzleError(_("This kind of puzzle has no walk-through kit."))
    title = KINDS.title(puzzle)
    kit, printout = maze_kit.kit(puzzle), figures.printout_of(puzzle, PLAY, _LOOK)

    def map_page(heading: str, text: str, drawn: Overlay) -> str:
        board = svg(figures.bare(heading, puzzle, drawn, _LOOK))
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
    view = BoardView(0, 0, TILE, TILE, figures.SCALE)
    image = svg(Figure(poster.words, view, stacked(poster.layers), line_art=True))
    where = _("Sign {number}. {where}").format(number=number, where=poster.where)
    return sheet(
        f'<div class="board">{image}</div>{tag("h2", poster.words)}'
        f"{tag('p', poster.detail, 'detail')}{tag('p', where, 'where')}",
        "poster",
    )
