"""The rules in words, and why a move is not allowed. The game and the checker share them."""

from turnabout.core.grid import heading_name
from turnabout.core.messages import N_, _, ngettext, one_of, sentences
from turnabout.maze.model import BLACK, TURN_NAMES, Maze, Rule, cell_of, turn_between

_RULES = {
    Rule.DEAD_END: N_("Drive on the right. At each intersection, follow an arrow in your lane."),
    Rule.ANY_TURN: N_("Take any turn but a U-turn."),
    Rule.NO_LEFT_TURN: N_("Never turn left or make a U-turn."),
    Rule.NO_RIGHT_TURN: N_("Never turn right or make a U-turn."),
    Rule.MUST_TURN: N_("Turn left or right at every intersection."),
}
_RULES_WITH_SIGNS = _RULES | {
    Rule.ANY_TURN: N_("Take any turn but a U-turn, unless arrows in your lane say otherwise."),
    Rule.NO_LEFT_TURN: N_(
        "Never turn left or make a U-turn, unless arrows in your lane say otherwise."
    ),
    Rule.NO_RIGHT_TURN: N_(
        "Never turn right or make a U-turn, unless arrows in your lane say otherwise."
    ),
    Rule.MUST_TURN: N_(
        "Turn left or right at every intersection, unless arrows in your lane say otherwise."
    ),
}


def in_words(maze: Maze) -> str:
    return sentences(aim(), _rule(maze))


def aim() -> str:
    return _("Leave the entrance the way it points and reach the flag.")


def without_signs(rule: Rule) -> str:
    return _(_RULES[rule])


def in_brief(maze: Maze, by_foot: bool) -> str:
    return sentences(on_foot() if by_foot else _("Reach the flag."), _rule(maze))


def _rule(maze: Maze) -> str:
    return _((_RULES_WITH_SIGNS if any(maze.signs) else _RULES)[maze.rule])


def house_rule(maze: Maze) -> str:
    if maze.rule is Rule.DEAD_END:
        return ""
    text = _("House rule: {rule}")
    if any(maze.signs):
        text = _("House rule: {rule}, in lanes with no arrow")
    return text.format(rule=_(maze.rule.label))


def on_foot() -> str:
    return _("On foot you see only your own lane's arrows.")


def turns_in_words(turns: str) -> str:
    # Translators: stands for a list of turns, as in "This lane: dead end."
    return one_of([_(TURN_NAMES[turn]) for turn in turns]) or _("dead end")


def moves_in_words(count: int) -> str:
    return ngettext("{count:,} move", "{count:,} moves", count).format(count=count)


def why_illegal(maze: Maze, state: int | None, heading: int) -> str:
    """Words for a move that `legal_headings` has refused. The state None is the entrance.

    It is a clause with no full stop, as the checker goes on to name the sign.
    """
    if state is None:
        if heading != maze.heading:
            return _("The first move must go {heading}").format(heading=heading_name(maze.heading))
    elif not (turn := turn_between(state, heading)):
        return _("There are no U-turns")
    elif turn not in (turns := maze.turns(state)):
        if not turns:
            return _("This lane is a dead end")
        reason = (
            _("This sign allows only {turns}")
            if maze.signs[state]
            else _("The house rule allows only {turns}")
        )
        return reason.format(turns=turns_in_words(turns))
    ahead = maze.neighbour(maze.entrance if state is None else cell_of(state), heading)
    if ahead is None:
        return _("That way leaves the board")
    return (
        _("A black cell is in the way") if maze.marks[ahead] & BLACK else _("A wall is in the way")
    )
