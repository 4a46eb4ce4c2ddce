"""What the editor offers for a maze."""

from turnabout.core.messages import N_
from turnabout.draw.editing import Editing
from turnabout.draw.maze import measure_list, selection, speech, tools, verdict
from turnabout.maze import edits
from turnabout.maze.drawing import overlays

EDITING = Editing(
    tools=tools.TOOLS,
    verdict=verdict.verdict,
    describe=speech.describe,
    invitation=N_("You can draw on this one: drag along the roads to add arrows."),
    solution_label=N_("Show the route"),
    solution_shown=True,
    resize=edits.resize,
    reframe=edits.reframe,
    lift=selection.lift,
    transforms={"rotate": edits.rotate, "mirror": edits.mirror, "clear": edits.clear},
    measures=measure_list.measure_list,
    private_marks=overlays.pins,
)
