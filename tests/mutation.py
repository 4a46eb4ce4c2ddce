"""Measures the packs, and the naming of causes, on mutants of the right solutions."""

from functools import cache, partial

from tests import mutants, random_inputs, samples, solutions
from turnabout.contest import packs, stress
from turnabout.contest.causes import cause_of
from turnabout.contest.puzzles import JUDGES
from turnabout.contest.runs import TIME
from turnabout.core.jobs import finish
from turnabout.core.text import load

# Random inputs on which a program must behave as a mistake, for that to be its cause.
_PROOF = {"maze": 30, "picture": 300}
# Mutants that make a listed mistake in an unlisted way, which `makes` cannot tell. Model-labelled,
# from their source, and given by the start of their label.
_VARIANTS = {
    "axes-swapped": (
        "arrays, line 41: (r0, c0, heading, goal_r, goal_c) -> (c0, r0,",
        "arrays, line 50: bfs(signs, int(r0), int(c0), DIRS.index(heading), int(goal_r), "
        "int(goal_c)) -> bfs(signs, int(c0), int(r0),",
        "cells, line 43: (x, y) -> (y, x)",
    ),
    "old-signs": ("flat, line 51: allowed[state(r, c, d)] = 0 -> pass",),
    "neighbour-order": ("cells, line 49: (('R', SIDE), ('T', 1), ('L', -SIDE), ('B', -1)) -> ",),
    "start-cell": ("grid, line 16: ",),  # the line that chooses it
}


@cache
def pack(kind, seed):
    judge = JUDGES[kind]
    return [
        case._replace(answer=finish(packs.answer(judge, case.text)))
        for case in finish(stress.pack(judge, seed))
    ]


def stress_test_of(kind, source):
    def ready(seed):
        yield None
        return pack(kind, seed)

    return stress.StressTest(JUDGES[kind], partial(mutants.run, source), ready)


def fault_on(kind, source, cases):
    """The first fault, as `stress` would report it."""
    finish((stress_test := stress_test_of(kind, source)).try_cases(cases))
    return stress_test.found and stress_test.found.outcome.fault


def default_cases(kind):
    return [case for seed in stress.SEEDS for case in pack(kind, seed)]


def designed_cases(kind, seed):
    """Without the inputs that hold random puzzles, so that nothing is caught by luck."""
    by_luck = ("random", "all-in-any-order", "very-long")
    return [case for case in pack(kind, seed) if not case.title.startswith(by_luck)]


def _passing_variants(kind, cases):
    """The bug variants that would print the right answer to each of these."""
    known = JUDGES[kind].mistakes
    left = known.variants
    for case in cases:
        for test_case in known.test_cases(_read(case.text).entries):
            right = finish(test_case.answer(None))
            left = [one for one in left if finish(test_case.answer(one)) == right]
    return left


def passing_faults(kind, cases):
    """The labels of all the known faults, modelled or written as programs, that pass these."""
    programs = [(one[0], *one[2:]) for one in solutions.MISTAKEN]
    programs += [one[:3] for one in (*solutions.UNLISTED, *solutions.RARE)]
    return [f"{one.mistake.id} {one.behaviour}" for one in _passing_variants(kind, cases)] + [
        label
        for its, label, source in programs
        if its == kind and not fault_on(kind, source, cases)
    ]


@cache
def _read(text):
    return samples.read(text)


def _findings(text, output):
    return finish(JUDGES[_read(text).kind.id].check(_read(text).entries, load(output)))


@cache
def _cause_of(text, output):
    cause, _advice = finish(cause_of(JUDGES[_read(text).kind.id], _findings(text, output)))
    return cause and cause.variant.mistake.id


def named_by_checks(source, texts):
    """The causes that `check` names from the output for any one of these, up to the first hang."""
    causes = set()
    for text in texts:
        if (outcome := mutants.outcome(source, text)).fault == TIME:
            break
        if not outcome.fault:
            causes.add(_cause_of(text, outcome.output))
    return causes - {None}


def named_by_stress(kind, source, seed=1):
    finish((stress_test := stress_test_of(kind, source)).try_packs([seed]))
    finish(stress_test.explain())
    return stress_test.cause and stress_test.cause.variant.mistake.id


@cache
def makes(kind, source, mistake):
    """Whether it prints what one variant of the mistake would, on each random input it ends on.

    Each form of input has its own code, so a form that it always gets right is left out.
    """
    known, left, wrong = JUDGES[kind].mistakes, {}, set()
    variants = [one for one in known.variants if one.mistake.id == mistake]
    for text, answer in random_inputs.pairs(kind, _PROOF[kind]):
        if (outcome := mutants.outcome(source, text)).fault:
            continue
        findings = [one for one in _findings(text, outcome.output) if one.entry]
        form = findings[0].entry.form
        if outcome.output != answer:
            wrong.add(form)
        test_cases = known.test_cases(one.entry for one in findings)
        for finding, test_case in zip(findings, test_cases, strict=True):
            left[form] = [
                one
                for one in left.get(form, variants)
                if finish(test_case.fits(one, finding.printed))
            ]
        if form in wrong and not left[form]:
            return False
    return bool(wrong)


def is_variant(label, mistake):
    return label.startswith(_VARIANTS.get(mistake, ()))


def is_false(kind, label, source, cause):
    return bool(cause) and not (is_variant(label, cause) or makes(kind, source, cause))


@cache
def small_inputs(kind):
    """Such as a person would type: a puzzle or three, with few lines."""
    texts = [text for text, _answer in random_inputs.pairs(kind, _PROOF[kind])]
    if kind == "picture":
        return [samples.LIST, samples.DESCRIPTION, *[t for t in texts if t.count("\n") < 16][:60]]
    mazes = [
        f"{maze}\n0\n"
        for text in texts
        for maze in text.split("\n0\n")[:-1]
        if 3 <= maze.count("\n") <= 12
    ]
    few = [*mazes[:12], *("".join(mazes[at : at + 3]) for at in range(12, 36, 3))]
    return [samples.LOOP, samples.FORK, samples.ROUND, *(f"{text}END\n" for text in few)]
