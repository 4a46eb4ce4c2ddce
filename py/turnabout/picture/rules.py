"""The rules of the two picture games, for the page and for paper."""

from turnabout.core.messages import N_

# Translators: the text to decode uses the letters R, T, L and B in every language.
DECODE_RULES = N_(
    "Paint the cell at the x and y on the first line. Each later line belongs to the next cell in the "
    "order they were named, and names its neighbours to paint: Right, Top, Left or Bottom."
)
DECODE_IN_BRIEF = N_(
    "Paint the ringed cell: that is cell 1. Cells are numbered as they are named, and each has a "
    "line that names its neighbours to paint."
)
SMUDGED_RULES = N_(
    "Each ? hides one letter. A line names all of its cell's black neighbours that are not named yet, in "
    "the order R, T, L, B, so the others are white. The first cell is the lowest of the leftmost. "
    "Only one picture fits."
)
ENCODE_IN_BRIEF = N_(
    "Tap the lowest leftmost cell, or write its x y. Then give each cell a line: its new "
    "neighbours (R T L B) and a comma."
)
ENCODE_RULES = N_(
    "Write the x and y of the lowest of the leftmost black cells, then one line for each cell in the "
    "order they are named. A line names that cell's black neighbours not yet named, in the order Right, "
    "Top, Left, Bottom (R, T, L, B), and ends in a comma, or a full stop if it is the last."
)
