"""Reading text as people really write it, and each error."""

import re
from itertools import combinations

import pytest

import turnabout
from tests.samples import DESCRIPTION, LIST, LOOP, LOOP_ANSWER, puzzle, read
from turnabout import PuzzleError


def full_width(text):
    return re.sub(r"[\d*,.]", lambda found: chr(ord(found[0]) + 0xFEE0), text).replace(
        " ", "\u3000"
    )


def lower_case(text):
    return text.lower().replace("loop", "Loop")


SPELLINGS = {
    "heading": lambda text: f"Sample Input 1\n\n{text}",
    "fence": lambda text: f"```text\n{text}```\n",
    "lower case": lower_case,
    "full width": full_width,
    "indented": lambda text: re.sub("(?m)^", " \t\xa0", text),
    "tabs": lambda text: text.replace(" ", "\t"),
    "runs of spaces": lambda text: text.replace(" ", "   ").replace("\n", "  \n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "no final newline": str.rstrip,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "Ctrl-Z": lambda text: text + "\x1a",
}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
CLEAN = [
    (turnabout.solve, LOOP, LOOP_ANSWER),
    (turnabout.convert, LIST, DESCRIPTION),
    (turnabout.convert, DESCRIPTION, LIST),
]


@pytest.mark.parametrize("name", SPELLINGS)
@pytest.mark.parametrize(("answer", "text", "expected"), CLEAN)
def test_each_spelling_reads_as_the_clean_text(name, answer, text, expected):
    for encoding in ENCODINGS:
        data = SPELLINGS[name](text).encode(encoding)
        assert answer(data) == expected
        assert puzzle(data) == puzzle(text)
        assert not read(data).warnings


@pytest.mark.parametrize(("answer", "text", "expected"), CLEAN)
def test_so_does_any_mixture_of_three(answer, text, expected):
    for names in combinations(SPELLINGS, 3):
        messy = text
        for name in names:
            messy = SPELLINGS[name](messy)
        assert answer(messy.encode("utf-16")) == expected, names


@pytest.mark.parametrize(
    "text",
    [
        LOOP.replace("END\n", ""),
        LOOP + "Sample Output\n" + LOOP_ANSWER,
        LOOP + LOOP,
        LOOP.replace("END\n", "Sample Output\n" + LOOP_ANSWER),
        LOOP.replace("END\n", "Sample Output:\n" + LOOP_ANSWER),
        LOOP.replace("0\nEND", "0 END"),
        LOOP.replace("2 1 N 2 2", "(2,1) N 2,2"),
        re.sub("(?m)^", "> ", LOOP),
        LOOP.replace(" *", ""),
        LOOP.replace(" *", "*"),
        LOOP.replace("*\n1", "* 1"),
        LOOP.replace("1 2 ERF", "1 2\nER EF"),
        "# Input\nThe first one:\n" + LOOP,
    ],
)
@pytest.mark.filterwarnings("ignore:.*come after END")
def test_maze_spellings(text):
    assert turnabout.solve(text) == LOOP_ANSWER


@pytest.mark.parametrize(
    "name",
    [
        "42",
        "0",
        "ENDGAME",
        "END 2",
        "End",
        "Bob's  maze",
        "迷宫１",
        "Лабиринт",
        "Ωμέγα",
        "Hawaiʻi",
        "Şəki",
        "x" * 200,
        "2 Fast",
        "1 1 NR *",
        "(1,1) (1,2)",
        "No Solution Possible",
        "3 1 N 3 3",
    ],
)
def test_names_are_printed_as_typed(name):
    twice = LOOP.replace("END\n", LOOP).replace("Loop", name)
    assert turnabout.solve(twice) == 2 * LOOP_ANSWER.replace("Loop", name)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4\n3 2\n2 3\n2 1\n2 2", DESCRIPTION),
        ("4\n2,1\n(2,2)\n(2, 3)\n3, 2", DESCRIPTION),
        ("4\n(2,1) (2,2) (2,3) (3,2)", DESCRIPTION),
        ("4 2 1 2 2 2 3 3 2", DESCRIPTION),
        ("2 1 T, RT, , .", LIST),
        ("2 1T,RT,,.", LIST),
        ("2 1\nT,RT,,.", LIST),
        ("2 2\nBTR,\n,\n,\n.", LIST),
        ("2 1\nT，\nRT，\n，\n。", LIST),
        ("1\n7 9", "7 9\n.\n"),
        ("7 9 .", "1\n7 9\n"),
    ],
)
def test_picture_spellings(text, expected):
    assert turnabout.convert(text) == expected


@pytest.mark.parametrize(
    ("data", "clean", "warning"),
    [
        (LOOP.replace("0\nEND\n", ""), LOOP, "Line 4: .* no closing 0"),
        (LOOP.replace("0\n", ""), LOOP, "no closing 0"),
        (LIST + "2 2\n", LIST, r"Line 6: Cell \(2,2\) is listed twice"),
        (LIST.replace("4", "5") + "2 2\n", LIST, "listed twice"),
        *(
            (LOOP.replace("Loop", name).encode("gbk"), LOOP.replace("Loop", name), "GBK")
            for name in ("迷宫", "迷宮A", "第1关")
        ),
        *(
            (LOOP.replace("Loop", name).encode("cp1252"), LOOP.replace("Loop", name), "1252")
            for name in ("Café", "Größe", "Bob’s", "ÉTÉ")
        ),
    ],
)
def test_same_result_with_a_warning(data, clean, warning):
    assert puzzle(data) == puzzle(clean)
    assert re.search(warning, "".join(read(data).warnings))


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (LOOP.replace("NR", "NX"), 3, 'Found "NX", expected a sign'),
        (LOOP.replace("NR", "QR"), 3, 'Found "QR", expected a sign'),
        (LOOP.replace("NR", "N"), 3, 'Found "N", expected a sign'),
        (LOOP.replace("1 N 2", "1 Q 2"), 2, 'Found "Q", expected a heading'),
        (LOOP.replace("N 2 2", "N 2"), 2, 'Found "2 1 N 2", expected the entrance and goal'),
        (LOOP.replace("2 1 N", "0 1 N"), 2, 'Found "0", expected a row'),
        (LOOP.replace("1 2 E", "1 -2 E"), 4, 'Found "-2", expected a column'),
        (LOOP.replace("1 2 E", "1 E"), 4, 'Found "ERF", expected a column'),
        (LOOP.replace("1 2 E", "0 2 E"), 4, 'Found "0", expected a row'),
        (LOOP.replace("1 2 E", "101 2 E"), 4, "within the limit of 100"),
        (LOOP.replace("1 2 E", "9" * 5000 + " 2 E"), 4, "within the limit of 100"),
        (LOOP.replace("Loop\n", ""), 1, "expected the maze's name"),
        (LOOP.replace("Loop", "x" * 201), 1, "the limit is 200"),
        (LOOP.replace("END", "Next"), 6, 'ends after "Next"'),
        (LIST, 1, "a picture's text"),
        (DESCRIPTION, 1, "a picture's text"),
        (LOOP_ANSWER, 2, "a maze's answer"),
        ("T\n  No Solution Possible\n", 2, "a maze's answer"),
        ("42\n  (3,1) (2,1)\n", 2, "a maze's answer"),
        (" \n\n", 1, "empty"),
        ("END\n", 1, "no maze here"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_maze_errors(text, line, message):
    with pytest.raises(PuzzleError) as caught:
        turnabout.solve(text)
    assert (caught.value.line, message in str(caught.value)) == (line, True), caught.value


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (DESCRIPTION.replace("RT", "RX"), 3, 'Found "X", expected R, T, L, B'),
        (LIST.replace("2 3", "2"), 4, "Found nothing, expected y"),
        ("2\n1 1\n1 2 2", 3, 'Found "1 2 2", expected nothing after'),
        (LIST.replace("2 3", "2 0"), 4, 'Found "0", expected y'),
        (LIST.replace("2 3", "-2 3"), 4, 'Found "-2", expected x'),
        (LIST.replace("2 3", "2 b"), 4, 'Found "B", expected y'),
        (LIST.replace("2 3", "2 257"), 4, "the limit of 256"),
        ("0\n", 1, "the count of cells"),
        ("99999999999\n1 1\n", 1, "the limit of 65,536"),
        (LIST.replace("4", "5"), 1, "count is 5, but the list has 4 cells"),
        (LIST.replace("4", "3"), 1, "count is 3, but the list has 4 cells"),
        ("3\n1 1\n2 2\n5 5\n", 1, "3 separate pieces, at (1,1), (2,2) and (5,5)"),
        ("2 1\nT,\nB,\n.\n", 3, "names (2,1) twice"),
        ("2 1\nT,\nRT,\n.\n", 4, "Too few lines"),
        ("2 1\nT,\nRT,\n", 3, "Too few lines"),
        ("2 1\nT,\nRT,\n,\n,\n.\n", 5, "Too many lines"),
        ("2 1\nT\nRT,\n,\n.\n", 2, 'a line that ends in ","'),
        ("1 1\nL,\n.\n", 2, "leaves the board at (0,1)"),
        ("256 1\nR,\n.\n", 2, "the limit of 256"),
        ("2\nT,\n.\n", 1, "the x and y"),
        ("T,\n.\n", 1, "the x and y"),
        (LIST[2:], 2, "a list starts with its count"),
        (DESCRIPTION.replace(".", ". Thanks"), 5, "nothing after the full stop"),
        (LIST.replace("3 2", "3 2 Thanks"), 5, "nothing after the picture's last cell"),
        (LOOP, 2, "a maze's text"),
        (LOOP_ANSWER, 2, "a maze's answer"),
        ("", 1, "empty"),
    ],
)
def test_picture_errors(text, line, message):
    with pytest.raises(PuzzleError) as caught:
        turnabout.convert(text)
    assert (caught.value.line, message in str(caught.value)) == (line, True), caught.value


def test_a_name_may_share_its_line_with_the_last_mazes_0():
    assert turnabout.solve(LOOP.replace("0\nEND\n", "0 " + LOOP)) == 2 * LOOP_ANSWER


def test_past_16_megabytes_or_not_text_is_refused():
    with pytest.raises(PuzzleError, match="16 MB"):
        turnabout.solve(b" " * (16 * 1024 * 1024 + 1))
    with pytest.raises(PuzzleError, match="not a text file"):
        turnabout.solve(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR some image")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("NR", "NX"),
        ("2 1 N 2 2", "2 1 2 2"),
        ("2 1 N 2 2\n", ""),
        ("2 1 N 2 2", "x 1 N 2 2"),
        ("Loop\n", ""),
    ],
)
@pytest.mark.parametrize("position", [0, 1, 2])
def test_a_bad_maze_anywhere_is_named_and_the_others_are_read(old, new, position):
    mazes = [LOOP.removesuffix("END\n")] * 3
    mazes[position] = mazes[position].replace(old, new)
    entries = read("".join(mazes) + "END\n").entries
    assert [bool(entry.error) for entry in entries] == [at == position for at in range(3)]
