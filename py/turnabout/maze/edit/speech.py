"""What a screen reader says of the intersection under the cursor."""

from turnabout.core.editing import Cursor
from turnabout.core.errors import listed
from turnabout.core.grid import HEADING_NAMES, HEADINGS
from turnabout.maze.edit.edits import Draft
from turnabout.maze.model import BLACK, SIGNS, Maze, state_at
from turnabout.maze.rules import turns_in_words


def describe(maze: Maze, cursor: Cursor) -> str:
    cell, draft = cursor.row * maze.cols + cursor.col, Draft(maze)
    parts = [
        f"Row {cursor.row + 1}, column {cursor.col + 1}, heading {HEADING_NAMES[cursor.heading]}"
    ]
    if cell == maze.entrance:
        parts.append(f"Entrance, facing {HEADING_NAMES[maze.heading]}")
    if cell == maze.goal:
        parts.append("Goal")
    if maze.marks[cell] & BLACK:
        parts.append("Black cell")
    for heading in sorted(HEADINGS, key=lambda heading: heading != cursor.heading):
        code = maze.signs[state_at(cell, heading)]
        which = "This lane" if heading == cursor.heading else f"Heading {HEADING_NAMES[heading]}"
        if code or heading == cursor.heading:
            parts.append(f"{which}: {turns_in_words(SIGNS[code]) if code else 'no sign'}")
    if walls := [HEADING_NAMES[side] for side in HEADINGS if draft.has_wall(cell, side)]:
        parts.append(f"Wall to the {listed(walls)}")
    return ". ".join(parts) + "."
