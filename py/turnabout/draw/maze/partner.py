"""The ways to improve a drawn maze, by what each keeps; and what an improvement has changed."""

from collections.abc import Callable
from dataclasses import replace

from turnabout.core.drawing import Proposal
from turnabout.core.jobs import Job
from turnabout.core.messages import _, ngettext, sentences
from turnabout.draw.maze import sign_partner, wall_partner
from turnabout.draw.maze.keeping import Keep
from turnabout.maze import grades, measures, solve
from turnabout.maze.drawing import overlays
from turnabout.maze.generate.walls import aim_with_walls
from turnabout.maze.model import SIGNS, Maze, Rule
from turnabout.maze.moves import graph_of
from turnabout.maze.rules import moves_in_words

# Each takes a maze, a level and a seed.
IMPROVEMENTS: dict[Keep, Callable[[Maze, str, int], Job[Maze]]] = {
    Keep.ROUTE: sign_partner.keep_route,
    Keep.WALLS: sign_partner.keep_walls,
    Keep.RULE: wall_partner.keep_rule,
    Keep.RULE_AND_ROUTE: wall_partner.keep_rule_and_route,
}


def _only_adds(before: Maze, after: Maze) -> bool:
    pairs = set(zip(before.signs, after.signs, strict=True))
    return all(set(SIGNS[old]) <= set(SIGNS[new]) for old, new in pairs)


def _shortfall(maze: Maze, found: measures.Measures, level: str) -> str:
    """Walls have less to work with than signs, and a cramped board may have no room for forks."""
    forks = min(len(found.deep_forks), len(found.deep_forks_backwards))
    if not maze.is_hedged or 3 * forks >= 2 * aim_with_walls(maze, level).forks:
        return ""
    return _("That falls short of the level. Try again, keep less, or give it more room.")


def compare(before: Maze, after: Maze, level: str) -> Job[Proposal[Maze]]:
    """The new maze, with what has changed in its measures."""
    old, new = (yield from measures.measure(before)), (yield from measures.measure(after))
    by_signs = yield from solve.search(graph_of(replace(before, rule=Rule.DEAD_END)))
    kept = new.route in (old.route, by_signs.route)
    route = _("The same route, {moves}.") if kept else _("A new route, {moves}.")
    counts = _("Deep forks: {old} → {new}, and {old_back} → {new_back} backwards.")
    if before.is_hedged and len(old.deep_forks) > grades.most_that_mislead(before, len(old.route)):
        # An open board has many, which are no measure of it.
        counts = _("Deep forks: {new}, and {new_back} backwards.")
    forks = counts.format(
        old=len(old.deep_forks),
        new=len(new.deep_forks),
        old_back=len(old.deep_forks_backwards),
        new_back=len(new.deep_forks_backwards),
    )
    traps = ngettext(
        "{count:,} lane is a trap, because of an arrow that had to stay.",
        "{count:,} lanes are traps, because of arrows that had to stay.",
        len(new.traps),
    )
    summary = sentences(
        route.format(moves=moves_in_words(len(new.route))),
        (yield from grades.grade(after)),
        forks,
        _shortfall(after, new, level),
        _("It is the shortest way through your arrows, and the rest stay as false ways.")
        if kept and old.choices and not before.rule and _only_adds(before, after)
        else "",
        traps.format(count=len(new.traps)) if new.traps and not after.is_hedged else "",
        _("The signs are erased.") if any(before.signs) and after.is_hedged else "",
        _("The house rule becomes dead end.") if before.rule != after.rule else "",
    )
    return Proposal(after, summary, overlays.route(after, new.route))
