"""Every input gives a puzzle or our own error."""

import json
from collections import Counter
from random import Random

from hypothesis import given, strategies as st

from tests import samples
from tests.unit.stores import new_studio
from tests.unit.test_links import forged
from turnabout import PuzzleError
from turnabout.core.jobs import finish
from turnabout.core.text import load
from turnabout.studio import intake, links, paper
from turnabout.studio.kinds import kind_of

TEXTS = [
    samples.LOOP,
    samples.FORK.replace("END\n", samples.TIE),
    samples.LIST,
    samples.DESCRIPTION,
]
PIECES = [
    *"0129 \n\n*,.()-NESWFLRTB\0\r\x1a²٣１\ud800{[",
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
    kind = kind_of(puzzle)
    finish(kind.study(puzzle))
    assert paper.svg(paper.figure(puzzle))
    assert kind.unpack(kind.pack(puzzle)) == puzzle


def read_and_answer(data):
    document = samples.read(data)
    assert len(finish(intake.answers(document))) == len(document.entries) > 0
    for entry in document.entries:
        puzzle = entry.build()
        assert links.read(links.fragment(puzzle)).puzzle == puzzle


def test_mutated_text():
    rng = Random(1)
    outcomes = Counter(
        outcome(lambda: read_and_answer(mutated(rng, rng.choice(TEXTS)))) for _ in range(12_000)
    )
    assert min(outcomes["read"], outcomes["refused"]) > 500


@given(st.binary() | st.text())
def test_arbitrary_text(data):
    assert outcome(lambda: read_and_answer(data)) in ("read", "refused")


def test_mutated_output_is_always_judged():
    rng, wrong = Random(2), 0
    for _ in range(3000):
        document = samples.read(rng.choice(TEXTS))
        output = mutated(rng, "".join(finish(intake.answers(document)))).replace("\0", "")
        findings = finish(document.kind.check(document.entries, load(output)))
        assert len(findings) >= len(document.entries)
        wrong += any(finding.wrong for finding in findings)
    assert wrong > 1000


def test_mutated_link_bodies_behind_a_right_checksum():
    rng, outcomes = Random(3), Counter()
    for _ in range(2500):
        puzzle = samples.puzzle(rng.choice(TEXTS))
        body = bytearray(kind_of(puzzle).pack(puzzle))
        body[rng.randrange(len(body))] = rng.choice([0, 1, 2, 255, rng.randrange(256)])
        link = forged(
            puzzle.kind, bytes(body[: rng.choice([None, None, rng.randrange(len(body))])])
        )
        outcomes[outcome(lambda link=link: use(links.read(link).puzzle))] += 1
    assert min(outcomes["read"], outcomes["refused"]) > 300


def test_mutated_backups(root):
    rng, good = Random(4), (root / "tests/frozen/backup-1.json").read_text("utf-8")
    odd = [None, 1e999, -1, 10**40, "x", [], {}, [[]], [{"link": 3}], [{"link": "#", "saved": []}]]
    texts = [mutated(rng, good) for _ in range(500)] + ["[" * 100_000, "9" * 10_000]
    texts += [
        json.dumps(json.loads(good) | {key: value}) for key in json.loads(good) for value in odd
    ]
    library = new_studio().library
    outcomes = Counter(
        outcome(lambda text=text: finish(library.restore(load(text)))) for text in texts
    )
    assert min(outcomes["read"], outcomes["refused"]) > 50
    assert all(library.open(item) for item in library.items())
