"""The lesson's exercises as a student answers them, worked out from the pages' own words."""

import re

from turnabout.core.lesson import Page

# The right ones, in order.
ANSWERS = {
    Page.QUEUE: ["(1,2)", "(2,2)", "(1,3)", "(3,2)", "(2,3)", "(2,1)", "(4,2)", "(2,4)"],
    Page.LAYERS: ["4s, then 5s"],
    Page.READING: ["(3,2)", "(2,3)", "(4,2)", "(3,1)", "(2,4)", "(4,3)"],
    Page.DRIVING: ["(2,2)", "(1,2)", "(1,3)", "(2,3)", "(2,2)", "(2,1)"],
    Page.COMPARING: [*["Next step"] * 5, "Only the right", *["Next step"] * 5],
    Page.STATES: ["324"],
    Page.GRAPH: [
        *("(2,2)N", "(1,2)N", "(1,1)W", "(1,3)E", "(2,3)S", "(3,3)S", "(2,2)W", "(3,2)W", "(2,1)W")
    ],
    Page.TURNING: ["(3,2)", "(1,2)", "(2,1)", "(2,3)"],
    Page.FIRST_MOVE: ["(1,2)N"],
    Page.PARENTS: ["(2,2)W", "(2,3)S", "(1,3)E", "(1,2)N", "(2,2)N"],
    Page.OUTPUT: ["2"],
}
# After how many right answers, a wrong one, and the message that it gets.
SLIPS = {
    Page.QUEUE: (
        1,
        "(1,3)",
        "{name} is in the queue, but {front} joined it earlier, and so goes first.",
    ),
    Page.LAYERS: (0, "Only 4s", "Each 4 that is taken puts its new neighbours at the back."),
    Page.READING: (2, "(3,3)", "The front of the queue is {cell}, which is now outlined."),
    Page.DRIVING: (1, "(2,1)", "This sign allows only {turns}"),
    Page.STATES: (0, "81", "That is the number of intersections."),
    Page.GRAPH: (2, "(2,2)W", "{name} is not in the queue. Those that are waiting are orange."),
    Page.TURNING: (
        0,
        "(1,2)",
        "Add that heading's `DR` to the row and its `DC` to the column of (2,2).",
    ),
    Page.FIRST_MOVE: (0, "(2,3)E", "That obeys the entrance's sign, and the first move must not."),
    Page.PARENTS: (
        0,
        "(2,2)N",
        "That lane is {tapped}. The parent of {state} is {parent}: the lane that leads *into* {lane}.",
    ),
    Page.OUTPUT: (0, "3", "A full line is not followed by an empty one. Try it with the slider."),
}


def pattern(message):
    """Matches the message as it is shown, whatever its fields hold."""
    parts = re.split(r"\{\w+\}", re.sub("[`*]", "", message))
    return re.compile(".+".join(map(re.escape, parts)))
