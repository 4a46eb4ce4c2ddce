"""What the editor offers for a maze."""

from dataclasses import replace

from turnabout.core.messages import N_
from turnabout.draw.editing import Choice, Editing, Partner, Transform
from turnabout.draw.maze import measure_list, selection, speech, tools, verdict
from turnabout.maze import edits
from turnabout.maze.drawing import overlays
from turnabout.maze.model import Maze, Rule


def _partner() -> Partner[Maze]:
    # It needs most of the generator, which the first screen should not wait for.
    from turnabout.draw.maze.partner import PARTNER

    return PARTNER


_HOUSE_RULE: Choice[Maze] = Choice(
    N_("House rule"),
    N_("(what a lane with no sign allows)"),
    tuple(rule.label for rule in Rule),
    read=lambda maze: int(maze.rule),
    write=lambda maze, option: replace(maze, rule=Rule(option)),
)

EDITING = Editing[Maze](
    tools=tools.TOOLS,
    verdict=verdict.verdict,
    describe=speech.describe,
    invitation=N_("You can draw on this one: drag along the roads to add arrows."),
    solution_label=N_("Show the route"),
    solution_shown=True,
    resize=edits.resize,
    reframe=edits.reframe,
    lift=selection.lift,
    transforms=(
        Transform(N_("Rotate"), edits.rotate),
        Transform(N_("Mirror"), edits.mirror),
        Transform(N_("Clear"), edits.clear),
    ),
    measures=measure_list.measure_list,
    partner=_partner,
    private_marks=overlays.pins,
    choices=(_HOUSE_RULE,),
)
