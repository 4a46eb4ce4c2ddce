"""Smudged descriptions: making, solving, reading and sharing them, against a naive solver."""

import json
import re
from collections import Counter
from dataclasses import replace
from random import Random
from statistics import median

import pytest

import turnabout
from tests import naive, samples
from tests.naive import Smudged
from tests.unit.tabs import Tab, playing
from turnabout import PuzzleError
from turnabout.app import incoming
from turnabout.core.jobs import finish
from turnabout.core.sets import PuzzleSet
from turnabout.core.text import load
from turnabout.kinds import LINKS, PICTURE
from turnabout.picture import edits
from turnabout.picture.generate import generate
from turnabout.picture.model import from_places
from turnabout.picture.smudged.generate import smudge, smudged_picture
from turnabout.picture.smudged.solve import difficulty
from turnabout.play import gallery
from turnabout.publish.printing import Paper

COURSE = [one for one in gallery.puzzles() if one.kind == "picture" and one.hidden]
STAG = next(one for one in COURSE if one.name == "Stag")
PLAIN_STAG = replace(STAG, hidden=frozenset())
STAG_LIST = naive.picture_list(naive.black_places(STAG))
BLOCK = naive.picture_list({(x, y) for x in range(1, 11) for y in range(1, 11)})


def level_of(forks):
    assert max(forks, default=0) <= 8
    return "hard" if max(forks, default=0) > 3 else "medium" if forks else "easy"


def forks_at(level, picture, seed):
    """None if it is refused."""
    try:
        made = finish(smudge(picture, level, seed))
    except PuzzleError as error:
        refusal = error.message
    else:
        solver = naive.smudged(made)
        assert [set(one) for one in solver.pictures()] == [naive.black_places(picture)]
        assert made.hidden
        forks = solver.forks()
        assert finish(difficulty(made)) == (level, len(forks))
        assert level_of(forks) == level
        return len(forks)
    assert "too plain" in refusal
    return None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "least", "most"), [("easy", 0, 0), ("medium", 2, 4), ("hard", 7, 44)]
)
def test_generated_pictures_of_45_cells_have_one_answer_and_their_levels_forks(level, least, most):
    found = [forks_at(level, finish(generate(10, 10, seed, 45)), seed) for seed in range(60)]
    assert found.count(None) <= 3
    assert least <= median(one or 0 for one in found) <= max(one or 0 for one in found) <= most


@pytest.mark.slow
def test_any_picture_on_any_board_is_smudged_rightly_or_refused():
    rng, made = Random(1), Counter()
    for seed in range(150):
        places = samples.random_places(rng, side := rng.randint(1, 10))
        if seed % 2:
            places = naive.black_places(finish(generate(side, side, seed, rng.randint(20, 60))))
        picture = from_places(list(places), side + rng.randrange(8), side + rng.randrange(8))
        level = rng.choice(["easy", "medium", "hard"])
        made[level] += forks_at(level, picture, seed) is not None
    assert min(made.values()) >= 5


@pytest.mark.parametrize(("rows", "cols"), [(7, 7), (4, 16), (13, 13), (15, 9)])
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_puzzles_text_is_solved_though_it_does_not_give_the_board(rows, cols, level):
    picture = finish(smudged_picture(rows, cols, 1, 40, level))
    listed = naive.picture_list(naive.black_places(picture))
    shown = Tab(address=LINKS.fragment(picture)).editor.notations.text("description")
    assert shown.count("?") == len(picture.hidden)
    assert turnabout.convert(shown) == listed
    text = turnabout.smudge(listed, level, seed=1)
    width, height = map(max, zip(*naive.black_places(picture), strict=True))
    board = (10, 10) if max(width, height) <= 10 else (width, height)
    assert (level_of(Smudged(text, *board).forks()), turnabout.convert(text)) == (level, listed)


def test_the_reader_finds_as_many_pictures_as_the_naive_solver():
    rng, outcomes = Random(2), Counter()
    for _ in range(500):
        text = naive.picture_description(samples.random_places(rng, 4))
        text = re.sub(
            "[RTLB]", lambda found: rng.choices([found[0], "?", "T"], (20, 12, 1))[0], text
        )
        if "?" not in text:
            continue
        found = Smudged(text).pictures() or Smudged(text, 30, 30).pictures()
        outcomes[min(len(found), 2)] += 1
        if len(found) == 1:
            assert turnabout.convert(text) == naive.picture_list(found[0])
        else:
            none = "no picture|twice|leaves the board"
            with pytest.raises(PuzzleError, match="several pictures" if found else none):
                turnabout.convert(text)
    assert min(outcomes[count] for count in range(3)) > 20


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("2 2\nR,\n?,\n.", 3, r"several pictures: this line can name \(4,2\) or \(3,3\)"),
        ("1 1\n??,\nB,\n,\n.", 3, "no picture"),
        ("1 1\n??,\n.", 3, "expected 1 more line, the next for cell 3"),
        ("1 1\n?,\n,\n.", 3, "Too many lines"),
        ("1 1\n?????,\n.", 2, "at most four letters"),
        ("1 1\n?\n.", 2, "a line that ends in"),
    ],
)
def test_a_fault_is_named_with_its_line(text, line, message):
    with pytest.raises(PuzzleError, match=message) as caught:
        turnabout.convert(text)
    assert caught.value.line == line


@pytest.mark.slow
def test_the_search_of_a_text_is_bounded():
    with pytest.raises(PuzzleError, match="Too many letters are hidden"):
        turnabout.convert("1 1\n" + "?,\n" * 60 + "????,\n,\n,\n,\n.\n")


@pytest.mark.parametrize(
    "typed",
    [
        "1 1 ??, T, , .",
        "1 1\r\n？？，\r\nＴ，\r\n，\r\n。",
        "Can you solve this?\n```\n1 1\n??,\nt,\n,\n.\n```\nWell?",
    ],
)
def test_it_is_read_as_people_type_it(typed):
    assert turnabout.convert(typed) == "4\n1 1\n1 2\n2 1\n2 2\n"


def test_refusals_say_too_large_or_too_plain():
    block = naive.picture_list({(x, y) for x in range(1, 22) for y in range(1, 21)})
    with pytest.raises(PuzzleError, match="420 black cells, and the limit is 400"):
        turnabout.smudge(block, "easy")
    for listed, level in (("1\n1 1", "easy"), ("2\n1 1\n1 2", "easy"), (BLOCK, "hard")):
        with pytest.raises(PuzzleError, match="too plain"):
            turnabout.smudge(listed, level)
    with pytest.raises(PuzzleError, match="Try 10×10"):
        finish(smudged_picture(2, 2, 1, 50, "hard"))


def test_the_command_prints_what_its_seed_gives_and_convert_solves_it(shell):
    status, text, note = shell("smudge", "--level", "hard", given=STAG_LIST)
    seed = re.fullmatch(r"note: --seed (\d+) .*\n", note)[1]
    assert (status, level_of(Smudged(text).forks())) == (0, "hard")
    assert shell("smudge", "--level=hard", "--seed", seed, given=LINKS.url(STAG)) == (0, text, "")
    assert shell("convert", given=text) == (0, STAG_LIST, "")
    link = shell("link", "--play", given=text)[1]
    assert len(LINKS.read(link).puzzle.hidden) == text.count("?")
    status, output, error = shell("smudge", given=samples.LOOP)
    assert (status, output, "expected a picture" in error) == (1, "", True)


def test_the_course_rises_and_each_picture_has_one_answer():
    forks = [naive.smudged(one).forks() for one in COURSE]
    levels = [level_of(one) for one in forks]
    assert levels == ["easy", "medium", *["easy"] * 3, *["medium"] * 4, *["hard"] * 3]
    assert [gallery.puzzles()[one].lower() for one in COURSE[2:]] == levels[2:]
    assert [len(one) for one in forks[2:]] == sorted(map(len, forks[2:]))


# Links


def test_links_hold_any_choice_of_hidden_letters():
    rng = Random(3)
    for _ in range(100):
        picture = from_places(list(samples.random_places(rng)))
        hidden = frozenset(cell for cell in picture.black()[1:] if rng.random() < 0.5)
        picture = replace(picture, hidden=hidden, author=rng.choice(["", "Ann"]), name="A")
        link = LINKS.fragment(picture, "play")
        assert (LINKS.read(link).puzzle, link[1] == "3") == (picture, bool(hidden))
        both = PuzzleSet("Week", (samples.puzzle(samples.FORK), picture))
        link = LINKS.set_url(both, "")
        assert (LINKS.read_all(link), link[1]) == (both, "3" if hidden else "2")


def test_frozen_links_of_version_3_still_open(root):
    for example in json.loads((root / "tests/frozen/links-3.json").read_text("utf-8")):
        found = LINKS.read_all(example["link"])
        assert (LINKS.read(example["link"]).mode, found.title) == (
            example["mode"],
            example["title"],
        )
        assert example["puzzles"] == [
            {
                "name": one.name,
                "author": one.author,
                "size": [one.rows, one.cols],
                "lines": naive.smudged(one).lines if one.kind == "picture" else None,
                "text": turnabout.text(LINKS.fragment(one)),
            }
            for one in found.puzzles
        ]


# In the page


def test_a_level_is_an_undo_step_that_a_change_of_the_picture_takes_away():
    tab = Tab(address=LINKS.fragment(PLAIN_STAG))
    smudging = tab.editor.smudging
    smudging.choose("hard")
    made = tab.settle().puzzle
    assert (level_of(naive.smudged(made).forks()), smudging.level) == ("hard", "hard")
    assert tab.name("Deer").puzzle.hidden == made.hidden
    assert not tab.stroke((1, 2)).hidden
    assert (smudging.level, "Undo hides them again" in tab.notices.toast.text) == ("", True)
    tab.stroke((1, 2))
    smudging.choose("hard")
    assert tab.settle().puzzle.hidden == made.hidden
    for _ in range(3):
        tab.undo()
    assert tab.settle().reload().puzzle == replace(made, name="Deer")
    assert tab.editor.smudging.level == "hard"
    elsewhere = Tab()
    elsewhere.restore(tab.back_up())
    assert list(elsewhere.saved().values()) == [tab.puzzle]


@pytest.mark.parametrize(
    "change", [edits.rotate, edits.clear, lambda one: edits.resize(one, one.rows + 1, one.cols)]
)
def test_hidden_letters_outlive_no_change_of_the_board(change):
    assert not change(STAG).hidden


def test_smudging_that_is_stopped_refused_or_left_changes_nothing():
    tab = Tab(address=LINKS.fragment(PLAIN_STAG))
    tab.editor.smudging.choose("hard")
    tab.jobs.run(0)
    assert tab.editor.smudging.is_working
    tab.editor.smudging.stop()
    tab.settle().editor.smudging.choose("hard")
    tab.follow_link(LINKS.fragment(samples.puzzle(BLOCK))).editor.smudging.choose("hard")
    assert "too plain" in tab.settle().editor.smudging.refusal
    assert (tab.saved(), tab.go(-1).puzzle, tab.editor.smudging.refusal) == ({}, PLAIN_STAG, "")


def test_a_paste_solves_it_and_keeps_its_hidden_letters():
    tab, text = Tab(), turnabout.smudge(STAG_LIST, "hard", seed=1)
    incoming.take(tab.app, [("", load(text))])
    assert tab.settle().judging.solved.output == STAG_LIST
    assert naive.smudged(tab.puzzle).lines == Smudged(text).lines


def test_it_is_shared_to_decode_even_after_a_game_of_encode():
    tab = playing(samples.LIST, "encode").follow_link(LINKS.fragment(STAG))
    tab.features.publish.share()
    assert LINKS.read(tab.sharing.url("")) == (STAG, "play")
    tab.sharing.choose(to_play=False)
    assert (tab.sharing.image_name, "??," in str(tab.sharing.figure())) == ("Picture 10", True)


def test_nothing_that_a_solver_is_handed_has_the_name_and_the_key_does():
    picture = replace(STAG, name="Secret")
    tab = playing(picture)
    tab.features.publish.share()
    tab.overview.show(PuzzleSet("", (picture,), "foot"))
    handed = [
        tab.mode.name,
        tab.sharing.embed_code(""),
        tab.sharing.image_name,
        tab.sharing.figure(),
    ]
    handed.append(tab.overview.entries[0].name)
    tab.features.publish.print_board()
    sheet = "".join(tab.settle().printing.pages.sheets)
    assert not any("Secret" in str(one) for one in [*handed, sheet])
    assert "1 7 1:??, 2:?, 3:," in " ".join(re.sub("</?span>", "", sheet).split())
    tab.printing.choose(Paper.KEY)
    tab.printing.agree()
    key = "".join(tab.settle().printing.pages.sheets)
    assert ("Secret" in key, "1:RT, 2:R, 3:," in " ".join(key.split())) == (True, True)


def test_the_gallery_names_a_picture_only_once_it_is_solved():
    tab = playing(COURSE[0])
    tab.gallery.show()
    numbered = [f"Picture {at}" for at in range(1, len(PICTURE.examples) + 1)]
    assert [entry.name for entry in tab.settle().gallery.listed] == numbered
    assert tab.press(*"RTRTTT").mode.name == "Horseshoe"
    assert tab.features.play.result("").startswith("Turnabout: Picture 1\n★")
    tab.gallery.show()
    assert [entry.name for entry in tab.gallery.listed[:2]] == ["Horseshoe", "Picture 2"]


def test_one_that_is_generated_to_play_is_decoded_even_after_a_game_of_encode():
    tab = playing(samples.LIST, "encode")
    form = {"rows": "8", "cols": "8", "seed": "1", "fill": "40", "smudged": "easy"}
    tab.generating.generate_to_play(form)
    assert (bool(tab.settle().puzzle.hidden), tab.workspace.screen.mode) == (True, "play")


def test_the_next_puzzle_is_of_the_same_level():
    tab = playing(finish(smudged_picture(8, 8, 1, 40, "medium"))).press("g")
    before = tab.puzzle
    tab.features.play.next_puzzle()
    assert tab.settle().puzzle != before
    assert level_of(naive.smudged(tab.puzzle).forks()) == "medium"
