"""Every input gives a puzzle or our own error."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, strategies as st

from tests import samples
from tests.unit.tabs import Tab, restoring
from tests.unit.test_links import forged
from turnabout import PuzzleError
from turnabout.contest.puzzles import JUDGES
from turnabout.core.jobs import finish
from turnabout.core.puzzle import with_safe_name
from turnabout.core.svg import svg
from turnabout.core.text import load
from turnabout.draw.puzzles import EDITING
from turnabout.kinds import KINDS, LINKS, figures

TEXTS = [
    samples.LOOP,
    samples.FORK.replace("END\n", samples.TIE),
    samples.LIST,
    samples.DESCRIPTION,
]
PIECES = [
    *"0129 \n\n*,.()-NESWFLRTB\0\r\x1a\x1b\x7f\u200b²٣１\ud800{[",
    "END",
    "```",
    "100",
    "256",
    "\n0\n",
    "9" * 30,
]


def mutated(rng, text):
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(["", *PIECES]) + text[at + rng.choice([0, 1, 1, 5]) :]
    return text


def outcome(action):
    try:
        action()
    except PuzzleError as error:
        assert str(error).encode()
        return "refused"
    return "read"


def use(puzzle):
    kind = KINDS.of(puzzle)
    finish(EDITING[kind.id].verdict(puzzle))
    assert svg(figures.figure(puzzle))
    assert kind.codec.unpack(kind.codec.pack(puzzle)) == puzzle


def read_and_answer(data):
    found = samples.read(data)
    assert len(finish(found.answers())) == len(found.entries) > 0
    for entry in found.entries:
        puzzle = entry.build()
        assert LINKS.read(LINKS.fragment(puzzle)).puzzle == with_safe_name(puzzle)


@pytest.mark.slow
def test_mutated_text():
    rng = Random(1)
    outcomes = Counter(
        outcome(lambda: read_and_answer(mutated(rng, rng.choice(TEXTS)))) for _ in range(12_000)
    )
    assert min(outcomes["read"], outcomes["refused"]) > 500


@given(st.binary() | st.text())
def test_arbitrary_text(data):
    assert outcome(lambda: read_and_answer(data)) in ("read", "refused")


@pytest.mark.slow
def test_mutated_output_is_always_judged():
    rng, wrong = Random(2), 0
    for _ in range(3000):
        found = samples.read(rng.choice(TEXTS))
        output = mutated(rng, "".join(finish(found.answers()))).replace("\0", "")
        findings = finish(JUDGES[found.kind.id].check(found.entries, load(output)))
        assert len(findings) >= len(found.entries)
        wrong += any(finding.wrong for finding in findings)
    assert wrong > 1000


def test_mutated_link_bodies_behind_a_right_checksum():
    rng, outcomes = Random(3), Counter()
    for _ in range(2500):
        puzzle = samples.puzzle(rng.choice(TEXTS))
        body = bytearray(KINDS.of(puzzle).codec.pack(puzzle))
        body[rng.randrange(len(body))] = rng.choice([0, 1, 2, 255, rng.randrange(256)])
        link = forged(
            puzzle.kind, bytes(body[: rng.choice([None, None, rng.randrange(len(body))])])
        )
        outcomes[outcome(lambda link=link: use(LINKS.read(link).puzzle))] += 1
    assert min(outcomes["read"], outcomes["refused"]) > 300


def test_mutated_backups(root):
    rng, good = Random(4), (root / "tests/frozen/backup-1.json").read_text("utf-8")
    odd = [None, 1e999, -1, 10**40, "x", [], {}, [[]], [{"link": 3}], [{"link": "#", "saved": []}]]
    texts = [mutated(rng, good) for _ in range(500)] + ["[" * 100_000, "9" * 10_000]
    texts += [
        json.dumps(json.loads(good) | {key: value}) for key in json.loads(good) for value in odd
    ]
    library = Tab().library
    outcomes = Counter(
        outcome(lambda text=text: finish(restoring(library, load(text)))) for text in texts
    )
    assert min(outcomes["read"], outcomes["refused"]) > 50
    assert all(library.puzzle(item) for item in library.items())
