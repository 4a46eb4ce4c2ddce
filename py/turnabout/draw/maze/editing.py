"""What the editor offers for a maze."""

from turnabout.core.messages import N_
from turnabout.draw.editing import Editing
from turnabout.draw.maze import measure_list, selection, speech, tools, verdict
from turnabout.maze import edits, grades
from turnabout.maze.drawing import overlays

EDITING = Editing(
    tools=tools.TOOLS,
    verdict=verdict.verdict,
    describe=speech.describe,
    invitation=N_("You can draw on this one: drag along the roads to add arrows."),
    solution_label=N_("Show the solution"),
    solution_shown=True,
    resize=edits.resize,
    reframe=edits.reframe,
    lift=selection.lift,
    transforms={"rotate": edits.rotate, "mirror": edits.mirror, "clear": edits.clear},
    first_tool=lambda maze: int(maze.is_hedged),  # a hedge maze is drawn with the Wall tool
    grade=grades.grade,
    measures=measure_list.measure_list,
    private_marks=overlays.pins,
)
