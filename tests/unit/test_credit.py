"""Authors and notes, and the links that hold them or a whole set."""

import base64
import json
import zlib
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, strategies as st

import turnabout
from tests import samples
from tests.unit.tabs import playing
from turnabout import PuzzleError
from turnabout.core.jobs import finish
from turnabout.core.puzzle import credited, one_line
from turnabout.core.sets import Member, PuzzleSet
from turnabout.draw.maze.sign_partner import keep_walls
from turnabout.draw.maze.wall_partner import keep_rule
from turnabout.draw.picture.notation import redrawn
from turnabout.draw.picture.shaped_maze import maze_shaped_like
from turnabout.draw.puzzles import EDITING
from turnabout.kinds import KINDS, LINKS, PICTURE
from turnabout.maze import codec, model
from turnabout.maze.generate.mazes import Recipe, generate
from turnabout.maze.model import Rule

FORK = samples.puzzle(samples.FORK)
texts = st.text(max_size=100).map(one_line)
boards = (
    st.integers()
    .map(Random)
    .flatmap(
        lambda rng: st.sampled_from([samples.random_maze(rng), samples.scattered_picture(rng)])
    )
)
puzzles = st.builds(replace, boards, name=texts, author=texts, note=texts)


def forged(head, body):
    text = f"{head}.{base64.urlsafe_b64encode(zlib.compress(body, wbits=-15)).decode().rstrip('=')}"
    return f"#{text}{zlib.crc32(text.encode()):08x}"


def entry(kind=b"maze"):
    body = b"\n\n" + codec.pack(FORK)
    return kind + b"\n" + len(body).to_bytes(2) + body


@pytest.mark.slow
@given(puzzles)
def test_only_a_puzzle_with_an_author_or_a_note_gets_the_new_version(puzzle):
    link = LINKS.fragment(puzzle, "play")
    assert LINKS.read_with_set(link) == ((puzzle, "play"), None)
    assert link.startswith("#2." if puzzle.author or puzzle.note else "#1.")
    assert LINKS.fragment(credited(puzzle, "", "")) == forged(
        f"1.{puzzle.kind}.edit", KINDS.of(puzzle).codec.pack(puzzle)
    )


@given(texts, st.lists(puzzles, min_size=1, max_size=5), st.integers(0, 4))
def test_a_sets_link_round_trips(title, members, at):
    member = Member(PuzzleSet(title, tuple(members)), at % len(members))
    link = f"See https://example.org/{LINKS.member_fragment(member, 'play')}, and enjoy."
    assert LINKS.read_with_set(link) == ((member.puzzle, "play"), member)


def test_frozen_links_of_version_2_still_open(root):
    for example in json.loads((root / "tests/frozen/links-2.json").read_text("utf-8")):
        (puzzle, mode), found = LINKS.read(example["link"]), LINKS.read_all(example["link"])
        assert [mode, found.title, found.game] == [example[x] for x in ("mode", "title", "game")]
        assert puzzle == found.puzzles[example["at"]]
        assert example["puzzles"] == [
            {
                "name": one.name,
                "author": one.author,
                "note": one.note,
                "text": turnabout.text(LINKS.fragment(one)),
            }
            for one in found.puzzles
        ]


def test_thirty_5x5_mazes_fit_4000_characters_even_if_their_signs_are_noise():
    rng = Random(1)
    mazes = (
        replace(
            model.blank(5, 5),
            signs=bytes(rng.randrange(17) for _ in range(100)),
            name=f"Expert5x5s{rng.randrange(10**6)}",
        )
        for _ in range(30)
    )
    link = LINKS.set_url(PuzzleSet("Week 1", tuple(mazes)), "https://example.org/turnabout/")
    assert len(link) <= 4000


def test_the_largest_puzzle_and_the_largest_sets_fit():
    rng, signs = Random(1), lambda side: bytes(rng.randrange(17) for _ in range(4 * side * side))
    vast = replace(model.blank(100, 100), signs=signs(100), name="😀" * 200)
    vast = credited(vast, "😀" * 100, "😀" * 200)
    assert LINKS.read(LINKS.fragment(vast)).puzzle == vast
    many = tuple(replace(model.blank(18, 18), signs=signs(18)) for _ in range(100))
    for members in ((vast,) * 3, many):
        assert LINKS.read_all(LINKS.set_url(PuzzleSet("", members))).puzzles == members
    for members, message in (
        ((vast,) * 4, "under 100 kB"),
        ((FORK,) * 101, "1 to 100"),
        ((), "1 to"),
    ):
        with pytest.raises(PuzzleError, match=message):
            LINKS.set_url(PuzzleSet("", members))


def test_every_cut_of_a_sets_link_is_refused():
    link = LINKS.set_url(PuzzleSet("Two", (FORK, FORK)), "")
    for end in range(2, len(link)):
        with pytest.raises(PuzzleError, match="cut short or damaged"):
            LINKS.read(link[:end])


@pytest.mark.parametrize(
    ("head", "body", "message"),
    [
        ("2.maze.play", b"no line feed", "damaged"),
        ("2.maze.play", b"x" * 101 + b"\n\n" + codec.pack(FORK), "up to 100"),
        ("2.maze.play", b"\xff\n\n" + codec.pack(FORK), "damaged"),
        ("2.set.play", b"", "damaged"),
        ("2.set.play", b"\0Empty\nplay\n", "damaged"),
        ("2.set.play", b"\1Past its end\nplay\n" + entry(), "damaged"),
        ("2.set.play", b"\0Cut\nplay\n" + entry()[:-1], "damaged"),
        ("2.set.play", b"\0Too many\nplay\n" + entry() * 101, "damaged"),
        ("2.set.play", b"\0Unknown\nplay\n" + entry() + entry(kind=b"sudoku"), "newer"),
        ("2.set.encode", b"\0No such game\nplay\n" + entry(), "newer"),
        ("1.set.play", b"\0Too early\nplay\n" + entry(), "newer"),
        ("2.set.play", bytes(20_000_000), "past the limits"),
    ],
    ids=lambda value: repr(value[:16]),
)
def test_refusals_say_why(head, body, message):
    with pytest.raises(PuzzleError, match=message):
        LINKS.read(forged(head, body))


def test_credit_is_an_edit_that_keeps_the_seed_and_the_progress():
    maze = finish(generate(Recipe(4, 4, 7, "easy")))
    tab = playing(maze).move_by_move().press("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft")
    walked = tab.walked
    tab.workspace.set_mode("edit")
    for typed in ("A", "An", "Ann\n"):
        tab.editor.edits.set_author(typed)
    tab.editor.edits.set_note("Mind the gap")
    assert tab.settle().reload().puzzle == replace(maze, author="Ann", note="Mind the gap")
    tab.workspace.play()
    assert tab.settle().walked == walked != ""
    tab.workspace.set_mode("edit")
    for typed in ("B", "Bo"):
        tab.editor.edits.set_author(typed)
    tab.undo()
    assert tab.puzzle.author == "Ann"


@pytest.mark.parametrize("kind", list(KINDS), ids=lambda kind: kind.id)
def test_credit_outlasts_every_change_of_the_board(kind):
    puzzle = credited(LINKS.read(kind.welcome.link).puzzle, "Ann", "Hello")
    changed = [transform(puzzle) for transform in EDITING[kind.id].transforms.values()]
    changed.append(EDITING[kind.id].resize(puzzle, 3, 3))
    if kind is PICTURE:
        changed += finish(maze_shaped_like(puzzle)), finish(redrawn(puzzle, samples.LIST))[0]
    else:
        changed.append(finish(keep_walls(puzzle, "easy", 1)))
        changed.append(finish(keep_rule(replace(puzzle, rule=Rule.ANY_TURN), "easy", 1)))
    assert {(one.author, one.note) for one in changed} == {("Ann", "Hello")}
