"""Worksheets, keys, kits and images, and the commands that make them."""

import re
from dataclasses import replace
from html import unescape
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given, strategies as st

from tests import naive, samples
from tests.unit.tabs import Tab, playing, win
from turnabout import PuzzleError
from turnabout.core.file_names import file_name
from turnabout.core.jobs import finish
from turnabout.core.printing import Look
from turnabout.core.puzzle import one_line
from turnabout.core.sets import PuzzleSet
from turnabout.core.svg import svg
from turnabout.core.wrapping import width_of, wrapped
from turnabout.kinds import LINKS, figures
from turnabout.maze import model
from turnabout.maze.model import Rule
from turnabout.picture.generate import generate as generate_picture
from turnabout.publish import cards, kit, maze_kit, worksheet
from turnabout.publish.printing import Paper

FORK, LOOP, PICTURED = map(samples.puzzle, (samples.FORK, samples.LOOP, samples.LIST))
LINE_ART = Look(line_art=True)
HOSTILE = '</title></h3><script>alert("&")</script>'
HINDI = "हिन्दी भूलभुलैया"


def laid_out(*puzzles, title="", **options):
    return finish(worksheet.lay_out(PuzzleSet(title, puzzles), worksheet.Options(**options)))


def words(markup):
    return unescape(re.sub("<[^>]*>", " ", markup))


def captions(svg):
    return [text.text for text in ElementTree.fromstring(svg) if text.tag.endswith("text")]


def image(puzzle, *options):
    return svg(figures.figure(puzzle, *options))


# Worksheets


@pytest.mark.parametrize(("per_page", "count"), [(1, 13), (2, 7), (4, 4), (6, 3)])
def test_each_page_has_the_rules_once_a_name_line_and_its_numbered_puzzles(per_page, count):
    sheets = laid_out(*[FORK] * 13, title="Week 1", per_page=per_page).sheets
    assert len(sheets) == count
    for sheet in sheets:
        assert [sheet.count(part) for part in ("Drive on the right", "Name:", "Week 1")] == [
            1,
            1,
            1,
        ]
    assert re.findall(r"<h3>(\d+)\. Fork", "".join(sheets)) == [str(n) for n in range(1, 14)]


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("line_art", [False, True])
def test_the_rules_say_which_side_to_drive_on_and_each_house_rule_stands_by_its_maze(
    rule, line_art
):
    maze = replace(model.blank(3, 3), rule=rule)
    (sheet,) = laid_out(FORK, maze, per_page=2, look=Look(line_art)).sheets
    rules, first, second = sheet.split('class="cell"')
    assert ("Drive on the right" in rules, "House rule" in first) == (True, False)
    assert (f"House rule: {rule.label}" in second) == (rule is not Rule.DEAD_END)


def test_only_the_key_has_answers():
    look = Look(line_art=True, coordinates=True)
    (sheet,), (key,) = (laid_out(FORK, look=look, answers=x).sheets for x in (False, True))
    route, thick_line = "(3,1) (2,1) (1,1) (1,2) (1,3)", 'stroke-width="6"'
    assert [part in sheet for part in (route, thick_line, "4 moves", "Name:")] == [0, 0, 0, 1]
    assert [part in key for part in (route, thick_line, "4 moves", "Name:")] == [1, 1, 1, 0]


@pytest.mark.parametrize(
    ("mode", "answers", "has_text", "has_cells"),
    [("play", False, 1, 0), ("play", True, 0, 1), ("encode", False, 0, 1), ("encode", True, 1, 1)],
)
def test_a_picture_is_an_exercise_either_way(mode, answers, has_text, has_cells):
    (sheet,) = laid_out(PICTURED, mode=mode, answers=answers).sheets
    found = (
        "2 1 / T, / RT, / , / ." in sheet,
        '<path fill="#000000"' in sheet,
        ">x</text>" in sheet,
    )
    assert found == (has_text, has_cells, True)


def test_a_long_description_gets_room_and_is_never_cut():
    long, longer = (finish(generate_picture(side, side, 1, 50)) for side in (20, 90))
    pages = laid_out(FORK, long, FORK, FORK, longer, per_page=6)
    assert [sheet.count('class="cell"') for sheet in pages.sheets] == [1, 1, 2, 1]
    for sheet, picture in ((pages.sheets[1], long), (pages.sheets[3], longer)):
        assert (
            " / ".join(naive.picture_description(naive.black_places(picture)).splitlines()) in sheet
        )
    assert pages.notes == (
        "Too small to read easily: puzzle 5.",
        "Too much text to share a page: puzzle 2.",
        "Running over to more pages: puzzle 5.",
    )


@pytest.mark.parametrize(
    ("side", "count", "per_page"), [(5, 30, 4), (5, 2, 2), (5, 1, 1), (15, 30, 1)]
)
def test_by_default_a_page_has_as_many_as_stay_readable(side, count, per_page):
    assert laid_out(*[model.blank(side, side)] * count).per_page == per_page


def test_what_cannot_be_solved_read_or_scanned_is_reported():
    rng = Random(1)
    noise = replace(
        model.blank(20, 20), signs=bytes(rng.randrange(16) for _ in range(1600)), heading=2
    )
    pages = laid_out(FORK, noise, per_page=6, site="https://example.org/")
    assert pages.sheets[0].count('class="code"') == 1
    assert [note.rpartition(": ")[2] for note in pages.notes] == ["puzzle 2."] * 3


def test_names_authors_notes_and_titles_stay_text():
    maze = replace(FORK, name=HOSTILE, author=HOSTILE, note=HOSTILE)
    sheets = laid_out(maze, title=HOSTILE).sheets + finish(kit.lay_out(maze)).sheets
    assert not any("<script" in sheet for sheet in sheets)
    assert words(sheets[0]).count(HOSTILE) == 5  # with the image's title
    assert "".join(captions(image(maze))).replace(" ", "").count(HOSTILE) == 3


# Images


@given(st.integers().map(Random), st.booleans(), st.sampled_from(["play", "edit"]))
def test_line_art_is_black_and_white_and_nothing_else(rng, solved, mode):
    for puzzle in (samples.random_maze(rng), samples.scattered_picture(rng), PICTURED):
        svg = image(puzzle, mode, LINE_ART, solved)
        assert set(re.findall(r'(?:fill|stroke)="([^"]*)', svg)) <= {"#000000", "#ffffff", "none"}
        assert "opacity" not in svg
        assert puzzle.kind == "picture" or (">START<" in svg and ">FINISH<" in svg)


def test_line_art_shows_every_difference_that_matters():
    def changed(cells, at, value):
        return cells[:at] + bytes([value]) + cells[at + 1 :]

    plain, middle = model.blank(3, 3), model.state_at(4, 0)
    signs = [model.SIGN_CODES[turns] for turns in ("F", "L", "R", "FL", "FR", "LR", "FLR")]
    mazes = [
        replace(plain, signs=changed(plain.signs, middle + way, code))
        for way in range(4)
        for code in [*signs, model.DEAD_END]
    ]
    mazes += [replace(plain, marks=changed(plain.marks, 4, mark)) for mark in (1, 2, 4)]
    mazes += [replace(plain, heading=way) for way in range(4)] + [replace(plain, goal=6)]
    assert len({image(maze, "play", LINE_ART) for maze in mazes}) == len(mazes)


@pytest.mark.parametrize("look", [Look(), LINE_ART])
def test_an_image_carries_its_name_author_note_and_house_rule(look):
    maze = replace(model.blank(6, 6), name="Lefty", author="Ann", note="Hi", rule=Rule.NO_LEFT_TURN)
    wanted = ["Lefty", "By Ann", "House rule: No left turn", "Hi"]
    assert captions(image(maze, "play", look)) == wanted
    with_numbers = [
        ">6</text>" in image(maze, "play", look._replace(coordinates=x)) for x in (1, 0)
    ]
    assert with_numbers == [True, False]


@given(st.text(max_size=200).map(one_line), st.integers(1, 9))
def test_a_name_is_wrapped_and_never_cut(name, side):
    lines = captions(image(replace(model.blank(side, side), name=name)))
    assert "".join("".join(lines).split()) == "".join(name.split())


def test_lines_break_at_spaces_or_else_between_whole_letters():
    assert wrapped("one two three", 6) == ["one two", "three"]
    assert wrapped("迷宫" * 3, 4.5) == ["迷宫迷宫", "迷宫"]
    assert wrapped("हिन्दीहिन्दी", 3.5) == ["हि", "न्दी", "हि", "न्दी"]
    assert max(map(width_of, wrapped("W" * 200, 15))) <= 15


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        (HINDI, "maze-हिन्दी-भूलभुलैया"),
        ("เขาวงกตที่ ๑", "maze-เขาวงกตที่-๑"),
        ("Cafe\u0301: 迷宫 ❤️", "maze-Cafe\u0301-迷宫"),
        ("..\\CON\u202egvs.exe", "maze-CON-gvs-exe"),
        ("𠀀" * 200, "maze-" + "𠀀" * 45),
        ("***", "maze"),
    ],
)
def test_file_names_keep_any_script(name, stem):
    assert file_name(replace(FORK, name=name), ".svg") == stem + ".svg"


# The kit

_STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


def walk_the_lawn(posters, rule, is_open):
    """The fewest moves for one who has only the posted signs, read from their labels."""
    ways, signs = list(_STEPS), {}
    start, finish_line = (tuple(map(int, re.findall(r"\d+", one.where))) for one in posters[:2])
    for poster in posters[2:]:
        side, row, col, facing = re.match(
            r"Stands just (\w+) of \((\d+),(\d+)\). Faces (\w+)", poster.where
        ).groups()
        assert side == facing
        signs[int(row), int(col), ways[ways.index(facing) - 2]] = poster.words.lower()
    front, seen = [(*start, re.search(r"points (\w+)", posters[0].where)[1])], set()
    for moves in range(1, 500):
        arrived = {
            (r + _STEPS[way][0], c + _STEPS[way][1], way)
            for r, c, way in front
            if is_open(r, c, way)
        }
        if any(state[:2] == finish_line for state in arrived):
            return moves
        front = []
        for row, col, way in arrived - seen:
            allowed = signs.get((row, col, way), rule)
            assert allowed, "a walker has come to a lane with no sign"
            for word, turn in (("forward", 0), ("right", 1), ("left", -1)):
                front += [(row, col, ways[(ways.index(way) + turn) % 4])] * (word in allowed)
        seen |= arrived
    return 0


@given(st.integers().map(Random))
def test_a_walker_who_follows_the_posted_signs_is_in_the_same_maze(rng):
    maze = samples.random_maze(rng, 5)

    def is_open(row, col, way):
        step = replace(
            maze, entrance=(row - 1) * maze.cols + col - 1, heading=list(_STEPS).index(way)
        )
        return bool(naive.Naive(step).first())

    rule = " ".join(model.TURN_NAMES[turn] for turn in maze.rule.turns)
    moves = walk_the_lawn(maze_kit.kit(maze).posters, rule, is_open)
    assert moves == len(naive.Naive(maze).route() or [])


def test_the_kit_has_a_plan_with_every_signs_number_and_then_a_sign_a_page():
    plan, check, *signs = finish(kit.lay_out(FORK)).sheets
    assert [re.search("<h2>(.*?)</h2>", sign)[1] for sign in signs] == [
        *("START", "FINISH", "Right", "Forward", "Forward or right", "Forward", "Right", "Dead end")
    ]
    assert "Sign 5. Stands just south of (2,1). Faces south, for walkers heading north." in signs[4]
    numbers = re.search(r'<g fill="#000000" font-size="15">(.*?)</g>', plan)[1]
    assert (words(numbers).split(), "Check the signs" in check) == ([*"345678"], True)
    for puzzle, message in ((model.blank(16, 3), "15×15"), (PICTURED, "no walk-through")):
        with pytest.raises(PuzzleError, match=message):
            finish(kit.lay_out(puzzle))


@pytest.mark.parametrize(
    ("signs", "rule", "said"),
    [
        (FORK.signs, Rule.DEAD_END, "faces you. There are no U-turns."),
        (FORK.signs, Rule.NO_LEFT_TURN, "faces you. Where there is no sign: Never turn left"),
        (bytes(36), Rule.NO_LEFT_TURN, "find FINISH. Never turn left or make a U-turn."),
    ],
    ids=["signs", "both", "house rule"],
)
def test_the_start_sign_gives_the_rules_of_this_maze(signs, rule, said):
    assert said in maze_kit.kit(replace(FORK, signs=signs, rule=rule)).posters[0].detail


# In the page


def test_the_browsers_own_print_adds_no_answer():
    for mode in ("edit", "play", "watch"):
        (sheet,) = playing(FORK, mode).features.publish.sheets_to_print()
        assert ("Name:" in sheet, "4 moves" in sheet) == (True, False)


def test_the_dialog_prints_what_it_shows_and_never_opens_on_the_key():
    tab, puzzles = Tab(), PuzzleSet("Week 1", (FORK,) * 7)
    tab.printing.show(puzzles)
    tab.printing.choose(Paper.KEY)
    tab.printing.agree()
    tab.printing.set_options(tab.printing.request.options._replace(per_page=6))
    at_once = tab.features.publish.sheets_to_print()
    assert at_once == tab.settle().printing.pages.sheets
    assert [("Answer key: Week 1" in sheet) for sheet in at_once] == [True, True]
    tab.printing.show(puzzles)
    assert not any("Answer key" in sheet for sheet in tab.features.publish.sheets_to_print())
    tab.workspace.set_dialog(None)
    assert "Week 1" not in "".join(tab.features.publish.sheets_to_print())


# On the command line

TWO = samples.FORK.removesuffix("END\n") + samples.LOOP


@pytest.mark.slow
def test_sheet_prints_the_pages_own_layout_from_text_links_or_a_set(shell):
    links, set_link = (shell("link", *flags, given=TWO)[1] for flags in ([], ["--set", ""]))
    for flags, answers in (([], False), (["--answers"], True)):
        wanted = "".join(laid_out(FORK, LOOP, per_page=1, answers=answers).sheets)
        for text in (TWO, links, set_link):
            status, output, errors = shell("sheet", "--per-page", 1, *flags, given=text)
            assert (status, errors, wanted in output) == (0, "", True)
    assert output.startswith("<!doctype html>")
    assert not re.search(r"<script|<link|src=|href=|url\(", output)


def test_qr_codes_for_this_computer_alone_get_a_warning(shell):
    assert "only on this computer" in shell("sheet", "--qr", given=TWO)[2]
    assert shell("sheet", "--qr", "--base", "https://a.example/", given=TWO)[2] == ""


@pytest.mark.slow
def test_link_makes_a_set_that_text_and_sheet_read(shell):
    status, link, _errors = shell(
        "link", "--set", HOSTILE, "--base", "https://a.example/", given=TWO
    )
    assert (status, link.count("\n"), link.startswith("https://a.example/#2.set.play.")) == (
        0,
        1,
        True,
    )
    assert LINKS.read_all(link) == PuzzleSet(HOSTILE, (FORK, LOOP))
    assert shell("text", given=link)[1] == shell("text", given=shell("link", given=TWO)[1])[1]
    document = shell("sheet", given=link)[1]
    assert ("<script" in document, words(document).count(HOSTILE)) == (False, 2)
    joined = shell("link", "--set", "More", given=link + LINKS.url(PICTURED))[1]
    assert LINKS.read_all(joined).puzzles == (FORK, LOOP, PICTURED)


def test_svg_writes_a_file_for_each_even_of_one_name(shell, tmp_path):
    maze = replace(FORK, name=f"../{HINDI}", author="Ann")
    status, output, _errors = shell("svg", "--out", "a/b", given=f"{LINKS.url(maze)}\n" * 2)
    files = sorted(path for path in tmp_path.rglob("*") if path.is_file())
    assert [file.name for file in files] == [f"{n}-maze-हिन्दी-भूलभुलैया.svg" for n in (1, 2)]
    assert (status, [tmp_path / line for line in output.splitlines()]) == (0, files)
    assert files[0].read_text("utf-8") == svg(cards.card(maze, "edit", Look(), solved=False))


@pytest.mark.parametrize(
    "text", [TWO.replace("2 1 N 2 2", "2 1 Q 2 2"), f"{LINKS.url(FORK)}\n{LINKS.url(LOOP)[:-3]}\n"]
)
def test_a_bad_puzzle_is_named_and_the_rest_are_printed(shell, text):
    status, output, errors = shell("sheet", given=text)
    assert (status, re.findall("<h3>(.*?)</h3>", output)) == (1, ["1. Fork"])
    assert re.match("error: (Line 10|Link 2): ", errors)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "text", "status", "message"),
    [
        (["sheet", "--per-page", 3], TWO, 2, "choose from"),
        (["sheet", "--kit"], TWO, 1, "one maze"),
        (["sheet"], "", 1, "empty"),
        (["sheet"], LINKS.url(FORK)[:-1], 1, "damaged"),
        (["svg"], TWO, 2, "--out"),
        (["svg", "--out", "taken"], TWO, 1, "Cannot write"),
        (["link", "--set", "T"], samples.FORK.removesuffix("END\n") * 101, 1, "1 to 100"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_refusals_say_why_and_print_nothing(shell, tmp_path, arguments, text, status, message):
    (tmp_path / "taken").touch()
    result = shell(*arguments, given=text)
    assert (*result[:2], message in result[2]) == (status, "", True)


@pytest.mark.parametrize("with_solution", [False, True])
def test_an_image_with_the_solution_counts_as_seeing_the_answer(with_solution):
    tab = playing(FORK)
    tab.sharing.show()
    tab.sharing.with_solution = with_solution
    tab.sharing.figure()
    assert win(tab.settle().reload()).mode.game.effort.answer_seen == with_solution
