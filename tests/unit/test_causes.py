"""Mistakes are named for programs that were written without sight of the code that names them."""

from functools import cache, partial

import pytest

import turnabout
from tests import in_process, mutation, samples, solutions
from turnabout.contest import stress
from turnabout.contest.causes import cause_of
from turnabout.contest.findings import first_wrong
from turnabout.contest.puzzles import JUDGES
from turnabout.contest.runs import WRONG, Outcome, RunInput
from turnabout.core.drawing import BoardView
from turnabout.core.jobs import finish
from turnabout.core.text import load
from turnabout.kinds import KINDS

VIEW = BoardView(0, 0, 1000, 1000, 80)
# Of the known mistakes, only swapped rows and columns miss this route. So do many other faults.
STRAIGHT = "Up\n3 1 N 1 1\n3 1 NF *\n2 1 NF *\n0\nEND\n"


@cache
def _pack(kind, seed):
    return finish(stress.pack(JUDGES[kind], seed))


def pack(kind, seed):
    yield None
    return _pack(kind, seed)


def stressed(kind, source, packs=pack):
    run = partial(in_process.Runner().run, source)
    stress_test = stress.StressTest(JUDGES[kind], run, partial(packs, kind))
    finish(stress_test.try_packs(stress.SEEDS))
    finish(stress_test.explain())
    return stress_test


def named(text, output):
    found = samples.read(text)
    findings = finish(JUDGES[found.kind.id].check(found.entries, load(output)))
    cause, advice = finish(cause_of(JUDGES[found.kind.id], findings))
    if advice:
        return "several" if advice.startswith("Several") else "too little"
    return cause and cause.variant.mistake.id


def checked(source, text):
    return named(text, in_process.printed(source, text))


def unlisted(label):
    return next(source for _kind, known, source in solutions.UNLISTED if known == label)


def test_every_mistake_has_programs_that_make_it():
    known = {
        (kind.id, one.mistake.id) for kind in KINDS for one in JUDGES[kind.id].mistakes.variants
    }
    assert known == {(kind, mistake) for kind, mistake, *_rest in solutions.MISTAKEN}
    assert len(known) == 15


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "mistake", "source"),
    [pytest.param(*one[:2], one[3], id=" ".join(one[:3])) for one in solutions.MISTAKEN],
)
def test_a_listed_mistake_is_named_and_goes_wrong_in_watch(kind, mistake, source):
    stress_test = stressed(kind, source)
    assert stress_test.cause.variant.mistake.id == mistake
    assert stress_test.smallest.case.text.count("\n") <= 18
    replay = finish(stress_test.cause.replay(first_wrong(stress_test.smallest.findings)))
    assert "Wrong" in replay.caption(replay.last)
    assert replay.mistake.code in replay.pseudocode().values()
    for step in range(replay.last + 1):
        assert replay.caption(step)
        assert replay.code_at(step) in replay.pseudocode()
        assert replay.scene(step, VIEW, tree=True).still


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "source"),
    [pytest.param(kind, source, id=label) for kind, label, source in solutions.UNLISTED],
)
def test_an_unlisted_mistake_is_caught_but_gets_no_cause(kind, source):
    stress_test = stressed(kind, source)
    assert (stress_test.smallest.outcome.fault, stress_test.cause) == (WRONG, None)


@pytest.mark.slow
@pytest.mark.parametrize(("style", "kind"), solutions.KIND.items())
def test_a_right_program_gets_no_cause(style, kind):
    source = solutions.RIGHT[kind][style]
    stress_test = stressed(kind, source)
    assert (stress_test.found, stress_test.cause) == (None, None)
    text = _pack(kind, 1)[-1].text
    assert named(text, in_process.printed(source, text)) is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mistake", "source"),
    [pytest.param(one[1], one[3], id=one[2]) for one in solutions.MISTAKEN if one[0] == "maze"],
)
def test_one_output_names_it_however_the_program_breaks_ties(mistake, source):
    ties = samples.TIE.removesuffix("END\n") + samples.TIE.replace("NLF", "NFL")
    text = "".join(case.text.removesuffix("END\n") for case in _pack("maze", 2)[:-1]) + ties
    assert named(text, in_process.printed(source, text)) == mistake


def test_a_mistake_that_explains_only_some_answers_is_not_named():
    text = _pack("maze", 1)[-1].text
    output = in_process.printed(solutions.with_mistake("maze", "solved-at-start"), text)
    assert named(text, output) == named(text, output.replace(" ", "\xa0")) == "solved-at-start"
    assert named(text, output.replace("No Solution Possible", "(1,1) (1,2)", 1)) is None


def test_missed_routes_alone_do_not_name_a_cause():
    assert checked(unlisted("dicts: north and south swapped"), STRAIGHT) == "too little"
    assert checked(solutions.with_mistake("maze", "axes-swapped"), STRAIGHT) == "too little"


def test_north_and_south_swapped_gets_no_cause_on_a_public_input(public_cases):
    text = (public_cases / "maze/community9.in").read_text()
    assert checked(unlisted("dicts: north and south swapped"), text) == "too little"
    for mistake in ("solved-at-start", "entrance-closed", "old-signs"):
        assert checked(solutions.with_mistake("maze", mistake), text) == mistake


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "source"),
    [pytest.param(kind, source, id=label) for kind, label, source in solutions.UNLISTED],
)
def test_no_single_output_gets_an_unlisted_mistake_a_cause(kind, source):
    texts = [*mutation.small_inputs(kind), *(case.text for case in _pack(kind, 1))]
    assert mutation.named_by_checks(source, texts) == set()


def test_a_route_of_just_the_entrance_names_its_cause_where_no_way_leads_back():
    ring = "Ring\n1 1 E 1 1\n1 2 ER *\n2 2 SR *\n2 1 WR *\n0\nEND\n"
    assert named(ring, "Ring\n  (1,1)\n") == "too little"
    assert named(ring.replace("2 1 WR *\n", ""), "Ring\n  (1,1)\n") == "solved-at-start"


def test_one_route_with_the_column_first_names_its_cause_unless_it_may_be_backwards():
    assert named(samples.FORK, "Fork\n  (1,3) (1,2) (1,1) (2,1) (3,1)\n") == "too little"
    assert named(samples.LOOP, "Loop\n  (1,2) (1,1) (2,1) (2,2)\n") == "axes-swapped"


def test_a_picture_names_a_mistake_in_directions_only_if_it_leads_enough_ways():
    source = solutions.with_mistake("picture", "y-downwards")
    assert checked(source, "2 2\nT,\n.\n") == "too little"
    assert checked(source, "2 3\nRT,\nB,\n,\n.\n") == "y-downwards"


def test_a_fault_outside_the_search_is_not_blamed_on_a_mistake_that_happens_to_agree():
    assert named(samples.LOOP, samples.LOOP_ANSWER.replace("Loop", "Maze 1")) is None
    assert named(samples.LIST, samples.DESCRIPTION.replace(".", ",")) is None


@pytest.mark.slow
def test_mistakes_that_print_the_same_are_distinguished_by_inputs_on_which_they_differ():
    assert named(samples.ROUND, "Round\n  No Solution Possible\n") == "several"

    def one_maze_first(kind, seed):
        yield None
        return [RunInput(samples.ROUND, "round", 1)] if seed == 1 else _pack(kind, seed)

    for mistake in ("heading-forgotten", "sides-swapped"):
        stress_test = stressed("maze", solutions.with_mistake("maze", mistake), one_maze_first)
        assert (stress_test.found.case.title, stress_test.cause.variant.mistake.id) == (
            "round",
            mistake,
        )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ("sides-swapped", "it reads L as R"),
        ("axes-swapped", "it looks up the sign of"),
        ("missing-sign-open", "there is no sign, yet it goes on"),
        ("old-signs", "it follows an old sign"),
    ],
)
def test_watch_says_what_the_program_makes_of_a_sign(mistake, words):
    stress_test = stressed("maze", solutions.with_mistake("maze", mistake))
    replay = finish(stress_test.cause.replay(first_wrong(stress_test.smallest.findings)))
    assert words in " ".join(map(replay.caption, range(replay.last + 1)))


@pytest.mark.parametrize("is_slow_to_start", [False, True])
def test_a_hang_is_shrunk_with_a_short_limit_and_confirmed_with_the_full_one(is_slow_to_start):
    waits = []

    def run(cases):
        yield None
        text, time_share = cases[0].text, cases[0].time_share
        if text.count("\n") > 3 or (is_slow_to_start and time_share < 1):
            waits.append(time_share)
            return [Outcome().out_of_time(time_share)]
        return [Outcome(output=turnabout.convert(text))]

    stress_test = stress.StressTest(JUDGES[KINDS["picture"].id], run, None)
    finish(stress_test.try_cases([RunInput("5\n3 3\n3 4\n3 5\n3 6\n3 7\n")]))
    finish(stress_test.explain())
    assert stress_test.smallest.case == RunInput("3\n1 1\n1 2\n1 3\n")
    assert waits.count(1) == (3 if is_slow_to_start else 2)


def test_a_wrong_start_is_named_whichever_cell_it_is():
    assert named(samples.LIST, "2 2\nRTB,\n,\n,\n.\n") == "start-cell"


@pytest.mark.slow
def test_check_names_the_cause_or_says_how_to_find_it(shell, tmp_path):
    (tmp_path / "in").write_text(text := _pack("maze", 1)[-1].text)
    output = in_process.printed(solutions.with_mistake("maze", "sides-swapped"), text)
    status, report, _errors = shell("check", "in", "-", given=output)
    assert status == 1
    assert report.splitlines()[-2].startswith("Likely cause: left and right are swapped.")
    (tmp_path / "in").write_text(samples.ROUND)
    _status, report, errors = shell("check", "in", "-", given="Round\n  No Solution Possible\n")
    assert ("Likely" in report, "note: Several known mistakes" in errors) == (False, True)
    (tmp_path / "in").write_text(STRAIGHT)
    _status, report, errors = shell("check", "in", "-", given="Up\n  No Solution Possible\n")
    assert ("Likely" in report, "note: This output shows too little" in errors) == (False, True)
