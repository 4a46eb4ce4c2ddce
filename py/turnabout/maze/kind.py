"""The maze as a `Kind`."""

from turnabout.core.kind import Codec, GameName, Kind, Words
from turnabout.core.messages import N_
from turnabout.maze import codec
from turnabout.maze.drawing import board
from turnabout.maze.examples import DAILY_NAME, EXAMPLES, WELCOME
from turnabout.maze.model import LARGEST_SIDE, Maze, blank

KIND: Kind[Maze] = Kind(
    id=Maze.kind,
    words=Words(
        N_("Maze"),
        N_("Untitled maze"),
        N_("{rows}×{cols} maze"),
        (N_("Rows"), N_("Columns")),
        N_(
            "In an arrow maze you drive on the right from the entrance to the flag. The arrows in "
            "your lane say which ways you may turn, so it matters which way you came. Arrow "
            "mazes are Robert Abbott's invention, and the subject of the contest problem UVa 816, "
            "Abbott's Revenge."
        ),
        {name: name for name in (WELCOME.name, DAILY_NAME)}
        | {example.name: example.shown_as or example.name for example in EXAMPLES},
        {
            "Easy": N_("Easy {rows}×{cols} maze"),
            "Medium": N_("Medium {rows}×{cols} maze"),
            "Hard": N_("Hard {rows}×{cols} maze"),
            "Expert": N_("Expert {rows}×{cols} maze"),
            "Picture": N_("{rows}×{cols} maze"),  # in the shape of a generated picture
        },
    ),
    codec=Codec(codec.pack, codec.unpack, codec.private, codec.with_private),
    blank=blank,
    largest_side=LARGEST_SIDE,
    draw=board.draw,
    games={"play": GameName(N_("From above")), "foot": GameName(N_("On foot"))},
    examples=EXAMPLES,
    welcome=WELCOME,
)
