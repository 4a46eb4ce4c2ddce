"""What the browser prints instead of the page."""

from html import escape

from turnabout.core.messages import _
from turnabout.studio.export.figures import figure, svg
from turnabout.studio.studio import Studio
from turnabout.web.dom import node


def lay_out(studio: Studio) -> None:
    kinds, puzzle, printout = studio.kinds, studio.workspace.puzzle, studio.sharing.printout()
    title = kinds.title(puzzle)
    unsolved = svg(figure(kinds, printout.unsolved, captioned=False))
    pages = (
        f"<section><h2>{escape(title)}</h2><p>{escape(printout.rules)}</p>{unsolved}"
        f"<pre>{escape(printout.given)}</pre></section>"
    )
    if studio.workspace.kind.drawing.printout:
        heading = escape(_("Answer: {name}").format(name=title))
        solved = svg(figure(kinds, puzzle, printout.solution, captioned=False))
        answer = escape(printout.answer)
        pages += f"<section><h2>{heading}</h2>{solved}<pre>{answer}</pre></section>"
    node("print").html(pages)
