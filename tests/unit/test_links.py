"""Links round-trip, fit their limits, and are refused when damaged."""

import base64
import json
import zlib
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, strategies as st

import turnabout
from tests import naive, samples
from turnabout import PuzzleError
from turnabout.core.jobs import finish
from turnabout.core.links import holds_link
from turnabout.core.puzzle import one_line
from turnabout.kinds import LINKS
from turnabout.maze import codec, edits, model
from turnabout.maze.judge_text import writer
from turnabout.picture.model import Picture

names = st.text(max_size=200).map(one_line)
rngs = st.integers().map(Random)
mazes = st.builds(lambda rng, name: replace(samples.random_maze(rng, 12), name=name), rngs, names)


@st.composite
def pictures(draw):
    rows, cols, rng = draw(st.integers(1, 256)), draw(st.integers(1, 12)), draw(rngs)
    return Picture(rows, cols, bytes(rng.getrandbits(1) for _ in range(rows * cols)), draw(names))


def forged(kind, body):
    """A link with a right checksum around any bytes."""
    packed = base64.urlsafe_b64encode(zlib.compress(body, wbits=-15)).decode().rstrip("=")
    text = f"1.{kind}.edit.{packed}"
    return f"#{text}{zlib.crc32(text.encode()):08x}"


@given(mazes | pictures(), st.sampled_from(["edit", "play", "watch"]))
def test_links_round_trip(puzzle, mode):
    assert LINKS.read(LINKS.url(puzzle, "https://example.org/a/#old", mode)) == (puzzle, mode)


@given(rngs, names)
def test_maze_text_round_trips_through_a_link(rng, name):
    maze = replace(samples.random_maze(rng, plain=True), name=name)
    text = finish(writer.export([maze])).text
    again = samples.puzzle(text)
    assert naive.Naive(again).drawn == naive.Naive(maze).drawn
    assert again.name == writer.judge_name(name)
    assert turnabout.text(*turnabout.link(text)) == text


@given(rngs)
def test_picture_text_round_trips_through_a_link(rng):
    places = samples.random_places(rng)
    assert turnabout.text(*turnabout.link(naive.picture_description(places))) == naive.picture_list(
        places
    )


def test_any_9x9_fragment_is_within_350_characters():
    rng = Random(1)
    for _ in range(300):
        signs = bytes(rng.choice([16, *range(17)]) for _ in range(324))
        draft = edits.Draft(replace(model.blank(9, 9), signs=signs))
        for cell in range(81):
            draft.set_black(cell, rng.random() < 0.5)
            draft.set_wall(cell, 1, rng.random() < 0.5)
            draft.set_wall(cell, 2, rng.random() < 0.5)
        assert len(LINKS.fragment(draft.result(), "watch")) <= 350
    # The body has one length, and deflate never does worse than it does on noise.
    noise = rng.randbytes(len(codec.pack(model.blank(9, 9))))
    assert len(forged("maze", noise)) + 1 <= 350


def test_the_largest_puzzles_fit():
    rng, name = Random(1), "😀" * 200
    maze = replace(
        model.blank(100, 100), signs=bytes(rng.randrange(17) for _ in range(40_000)), name=name
    )
    picture = Picture(256, 256, bytes(rng.getrandbits(1) for _ in range(65_536)), name)
    for puzzle in (maze, picture):
        assert LINKS.read(LINKS.fragment(puzzle)).puzzle == puzzle


@pytest.mark.parametrize("text", [samples.TIE, samples.LIST])
def test_every_cut_and_every_changed_character_is_refused(text):
    good = LINKS.fragment(samples.puzzle(text))
    bad = [good[:end] for end in range(2, len(good))]
    bad += [
        good[:at] + new + good[at + 1 :]
        for at in range(1, len(good))
        for new in ("", "A", "b", "7", "-")
    ]
    for link in set(bad) - {good}:
        with pytest.raises(PuzzleError, match="damaged"):
            LINKS.read(link)


def test_a_link_survives_mail_and_sentences():
    puzzle = samples.puzzle(samples.TIE)
    url = LINKS.url(puzzle)
    assert LINKS.read(f"(<{url[:50]}\r\n  {url[50:]}>).").puzzle == puzzle
    assert holds_link(f"Try this: {url}, it is fun")
    assert LINKS.read(f"Try this: {url}, it is fun").puzzle == puzzle


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("#4.maze.edit.AAAA00000000", "newer"),
        ("https://example.org/", "after # is missing"),
        (forged("maze", bytes(20_000_000)), "past the limits"),
        (forged("maze", bytes([101, 1, 1, 1, 1, 1, 0])), "100×100"),
        (forged("picture", b"\0\0\x80" + b"x" * 201), "limit is 200"),
        (forged("picture", b"\0\0\x80two\nlines"), "damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_say_why(link, message):
    with pytest.raises(PuzzleError, match=message):
        LINKS.read(link)


def test_frozen_links_of_version_1_still_open(root):
    for example in json.loads((root / "tests/frozen/links-1.json").read_text("utf-8")):
        puzzle, mode = LINKS.read(example["link"])
        fields = {name: getattr(puzzle, name) for name in example["puzzle"]}
        assert {k: v.hex() if isinstance(v, bytes) else v for k, v in fields.items()} == example[
            "puzzle"
        ]
        assert (mode, turnabout.text(example["link"])) == (example["mode"], example["text"])
