"""What the editor offers for a picture."""

from turnabout.core.messages import N_
from turnabout.draw.editing import Editing
from turnabout.draw.picture import selection, speech, tools, verdict
from turnabout.picture import edits

EDITING = Editing(
    tools=tools.TOOLS,
    verdict=verdict.verdict,
    describe=speech.describe,
    invitation=N_("You can draw on this one: paint cells, and its texts follow."),
    solution_label=N_("Number the cells in order"),
    solution_shown=False,
    resize=edits.resize,
    reframe=edits.reframe,
    lift=selection.lift,
    transforms={"rotate": edits.rotate, "mirror": edits.mirror, "clear": edits.clear},
)
