"""Every pack, whatever its seed, is legal input and fails every program that is known to be wrong."""

import re
from random import Random

import pytest

from tests import mutants, mutation, random_inputs, samples, solutions
from tests.naive import Naive
from turnabout.contest import stress
from turnabout.contest.runs import RunInput
from turnabout.core.jobs import finish

KINDS = list(solutions.STYLES)
# The benchmark's part "mutants" tries many more.
SEEDS = [-7, 0, 1, 4, 816]


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", KINDS)
def test_a_pack_catches_every_known_fault_without_its_random_puzzles(kind, seed):
    assert mutation.passing_faults(kind, mutation.designed_cases(kind, seed)) == []


@pytest.mark.parametrize(
    ("kind", "source", "text"),
    [pytest.param(one[0], *one[2:], id=one[1]) for one in solutions.RARE],
)
def test_a_rare_fault_shows_on_its_small_input_but_not_on_a_plain_one(kind, source, text):
    plain = {"maze": "A\n2 1 N 1 2\n1 1 NR *\n2 2 SR *\n0\nEND\n", "picture": samples.LIST}[kind]
    assert mutation.fault_on(kind, source, [RunInput(text)])
    assert not mutation.fault_on(kind, source, [RunInput(plain)])


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_judge_could_give_every_maze(seed):
    sign_line = r"[1-9] [1-9]( [NESW][FLR]{1,3}){1,4} \*\n"
    form = (
        rf"((?!END\n)[A-Za-z0-9]{{1,20}}\n[1-9] [1-9] [NESW] [1-9] [1-9]\n({sign_line})*0\n)+END\n"
    )
    for case in mutation.pack("maze", seed):
        assert re.fullmatch(form, case.text)
        for entry in samples.read(case.text).entries:
            board = Naive(entry.build())
            assert board.count_routes() <= 1
            moves = [(*board.entrance, board.heading, "F")]
            moves += [(*state, turn) for state, turns in board.drawn.items() for turn in turns]
            assert all(stays_on_the_board(*move) for move in moves)


def stays_on_the_board(row, col, heading, turn):
    ahead = "NESW"[("NESW".index(heading) + "FR.L".index(turn)) % 4]
    return {"N": row > 1, "S": row < 9, "W": col > 1, "E": col < 9}[ahead]


@pytest.mark.slow
@pytest.mark.parametrize(("style", "kind"), solutions.KIND.items())
def test_a_right_program_passes_the_packs_and_the_random_inputs(style, kind):
    source = solutions.RIGHT[kind][style]
    assert not mutation.fault_on(kind, source, mutation.default_cases(kind))
    assert not mutants.fails(source, random_inputs.pairs(kind, 10))


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "count"), [("maze", 42), ("picture", 64)])
def test_the_default_packs_take_few_runs_and_none_twice(kind, count):
    stress_test = mutation.stress_test_of(kind, next(iter(solutions.RIGHT[kind].values())))
    finish(stress_test.try_packs(stress.SEEDS))
    assert len(stress_test.passed) == len({one.case.text for one in stress_test.passed}) <= count


def some_mutants(kind, count):
    return Random(1).sample(mutants.mutants(kind), count)


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "inputs"), [("maze", 30), ("picture", 300)])
def test_one_pack_catches_the_mutants_that_random_inputs_catch(kind, inputs):
    chosen, cases = some_mutants(kind, 150), mutation.pack(kind, 1)
    passing = [one for one in chosen if not mutation.fault_on(kind, one[1], cases)]
    assert len(passing) < len(chosen) / 5
    pairs = random_inputs.pairs(kind, inputs)
    assert [label for label, source in passing if mutants.fails(source, pairs)] == []


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_no_mutant_gets_a_false_cause_from_a_small_input(kind):
    for label, source in some_mutants(kind, 60):
        for cause in mutation.named_by_checks(source, mutation.small_inputs(kind)):
            assert not mutation.is_false(kind, label, source, cause), (label, cause)
