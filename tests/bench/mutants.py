"""The packs and the naming of causes, on mutants of the right solutions. They need no page."""

from random import Random

from tests import mutation, random_inputs, solutions
from tests.bench.lab import row
from tests.mutants import fails, mutants as all_mutants
from turnabout.contest.runs import WRONG

# Each has over 25 times the text of the default packs.
_RANDOM_INPUTS = {"maze": 600, "picture": 5000}
_SEEDS = range(1, 101)
# To name the causes of them all would take hours.
_NAMED_MUTANTS = 200


def mutants(_lab):
    for kind in solutions.STYLES:
        _catching(kind, _faults(kind, all_mutants(kind)))
        _seeds(kind)


def causes(_lab):
    for kind in solutions.STYLES:
        _naming(kind, _faults(kind, Random(2).sample(all_mutants(kind), _NAMED_MUTANTS)))


def _faults(kind, chosen):
    cases = mutation.default_cases(kind)
    return {one: mutation.fault_on(kind, one[1], cases) for one in chosen}


def _catching(kind, faults):
    pairs = random_inputs.pairs(kind, _RANDOM_INPUTS[kind])
    by_packs = {one for one, fault in faults.items() if fault}
    at_random = {one for one in faults if fails(one[1], pairs)}
    row(
        f"Of {len(faults):,} {kind} mutants, caught by the default packs",
        f"{len(by_packs):,}, and {len(at_random - by_packs)} missed",
        f"{len(at_random):,} by {len(pairs):,} random inputs",
        "none missed",
        at_random <= by_packs,
    )


def _naming(kind, faults):
    texts = [*mutation.small_inputs(kind), *(case.text for case in mutation.pack(kind, 1))]
    by_check = [
        (*one, cause)
        for one, fault in faults.items()
        if fault
        for cause in mutation.named_by_checks(one[1], texts)
    ]
    by_stress = [
        (*one, cause)
        for one, fault in faults.items()
        if fault == WRONG and (cause := mutation.named_by_stress(kind, one[1]))
    ]
    for how, named in ((f"`check` on {len(texts)} inputs", by_check), ("`stress`", by_stress)):
        false = sum(mutation.is_false(kind, *one) for one in named)
        what = f"Causes named for {len(faults)} {kind} mutants, by {how}"
        row(what, f"{len(named)}, {false} false", "", "none false", not false)


def _seeds(kind):
    missing = sum(
        bool(mutation.passing_faults(kind, mutation.designed_cases(kind, seed))) for seed in _SEEDS
    )
    what = f"Of {len(_SEEDS)} {kind} packs, less their random puzzles: pass a known fault"
    row(what, missing, "", "0", not missing)
