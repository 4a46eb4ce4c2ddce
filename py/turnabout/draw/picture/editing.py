"""What the editor offers for a picture."""

from turnabout.core.jobs import Job
from turnabout.core.messages import N_
from turnabout.draw.editing import Conversion, Editing, Notation, Transform
from turnabout.draw.picture import selection, shaped_maze, speech, tools, verdict
from turnabout.picture import edits
from turnabout.picture.model import Picture


def _redrawn(picture: Picture, text: str) -> Job[tuple[Picture, list[str]]]:
    # It needs both readers of judge text, which the first screen should not wait for.
    from turnabout.draw.picture.notation import redrawn

    return redrawn(picture, text)


EDITING = Editing[Picture](
    tools=tools.TOOLS,
    verdict=verdict.verdict,
    describe=speech.describe,
    invitation=N_("You can draw on this one: paint cells, and its texts follow."),
    solution_label=N_("Number the cells in order"),
    solution_shown=False,
    resize=edits.resize,
    reframe=edits.reframe,
    lift=selection.lift,
    transforms=(
        Transform(N_("Rotate"), edits.rotate),
        Transform(N_("Mirror"), edits.mirror),
        Transform(N_("Clear"), edits.clear),
    ),
    notations=(
        Notation("list", N_("List"), N_("Copy list"), _redrawn),
        Notation("description", N_("Description"), N_("Copy description"), _redrawn),
    ),
    conversions=(Conversion(N_("Use as a maze's shape"), shaped_maze.maze_shaped_like),),
    imports_images=True,
)
