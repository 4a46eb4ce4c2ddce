"""What a screen reader says of the intersection under the cursor."""

from turnabout.core.grid import HEADINGS, heading_name
from turnabout.core.messages import _, all_of, sentences
from turnabout.draw.editing import Cursor
from turnabout.maze.edits import Draft
from turnabout.maze.model import BLACK, SIGNS, Maze, state_at
from turnabout.maze.rules import turns_in_words


def describe(maze: Maze, cursor: Cursor) -> str:
    cell, draft = cursor.row * maze.cols + cursor.col, Draft(maze)
    where = _("Row {row}, column {col}, heading {heading}.")
    parts = [
        where.format(row=cursor.row + 1, col=cursor.col + 1, heading=heading_name(cursor.heading))
    ]
    if cell == maze.entrance:
        parts.append(_("Entrance, facing {heading}.").format(heading=heading_name(maze.heading)))
    if cell == maze.goal:
        parts.append(_("Goal."))
    if maze.marks[cell] & BLACK:
        parts.append(_("Black cell."))
    for heading in sorted(HEADINGS, key=lambda heading: heading != cursor.heading):
        code = maze.signs[state_at(cell, heading)]
        turns = turns_in_words(SIGNS[code])
        if heading == cursor.heading:
            parts.append(
                _("This lane: {turns}.").format(turns=turns) if code else _("This lane: no sign.")
            )
        elif code:
            parts.append(
                # Translators: the sign in another lane, as in "Heading north: left or right."
                _("Heading {heading}: {turns}.").format(heading=heading_name(heading), turns=turns)
            )
    if walls := [heading_name(side) for side in HEADINGS if draft.has_wall(cell, side)]:
        parts.append(_("Wall to the {headings}.").format(headings=all_of(walls)))
    return sentences(*parts)
