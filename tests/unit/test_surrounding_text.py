"""A puzzle or a link is found inside any other text, and a damaged one is never skipped."""

import json
import re
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

import turnabout
from tests import naive, samples
from tests.samples import DESCRIPTION, FORK, LIST, LOOP, LOOP_ANSWER, read
from turnabout import PuzzleError
from turnabout.core.jobs import finish
from turnabout.core.judge_text import Looks
from turnabout.kinds import LINKS
from turnabout.kinds.reading import glance, is_link
from turnabout.maze.judge_text import writer

OPEN_LOOP = LOOP.removesuffix("END\n")
PROSE = [
    "Sample Input",
    "Output",
    "样例输出",
    "Пример ввода:",
    "1008. Image Encoding",
    "816 - Abbott's Revenge",
    "2 seconds, 64 MB",
    "2026-12-26 10:15",
    "Input is a name, then 3 1 N 3 3 on one line.",
    "1 1 WL NR * means that you turn left, if you came west",
    "The first cell is at 4 5",
    "(2,1) is the entrance",
    "It's \"easy\", isn't it?",
    "https://example.org/problem?id=816#comments",
    "#include <cstdio>",
    "int dx[] = {1, 0, -1, 0};",
    "return 0;",
    "}",
    "----",
    "...",
    "مثال على الإدخال",
    "Thanks for reading.",
]


def line_prefix(prefix):
    """`prefix` is a format for the line's number."""
    return lambda text: "".join(
        f"{prefix.format(number)}{line}\n" for number, line in enumerate(text.splitlines(), 8)
    )


LINE_PREFIXES = {
    prefix: line_prefix(prefix)
    for prefix in (
        *("// ", "#", " * ", "-- ", "> > ", "+", "REM ", "注：", "... "),
        *("{:>3} ", "{}\t", "{}. ", "{:03}:", "{} | ", "{}) // ", "in.txt:{}:", "[10:15:{:02}] "),
    )
}
ENCLOSURES = {
    "comment": lambda text: f"/*{text.rstrip()}*/\n",
    "starred comment": lambda text: f"/**\n{line_prefix(' * ')(text)} */\n",
    "triple quotes": lambda text: f'data = """{text.rstrip()}"""\n',
    "block": lambda text: f'data = """\n{text}"""\n',
    "raw string": lambda text: f'auto s = R"({text})";\n',
    "template": lambda text: f"const s = `{text.rstrip()}`;\n",
    "escaped": lambda text: f"assert run({json.dumps(text)}) == expected\n",
    "single quotes": lambda text: f"run({text!r})\n",
    "concatenated": lambda text: (
        "s = " + " +\n".join(map(json.dumps, text.splitlines(True))) + ";\n"
    ),
    "list of lines": lambda text: f"lines = {json.dumps(text.splitlines(), indent=1)}\n",
    "pre": lambda text: f"<pre><code>{text.rstrip()}</code></pre>\n",
    "br": lambda text: f"<div>{text.replace(chr(10), '<br>')}</div>\n",
    "entities": lambda text: f"<p>{text.replace(' ', '&nbsp;').replace(chr(10), '<br>')}</p>\n",
    "table cell": lambda text: f"| {text.rstrip().replace(chr(10), '<br>')} | See below |\n",
    "forum": lambda text: f"[code=text]{text.rstrip()}[/code]\n",
    "string of many lines": lambda text: f'echo "{text.rstrip()}" | ./a.out\n',
    "statements": lambda text: "".join(f'puts("{line}");\n' for line in text.splitlines()),
    "fence": lambda text: f"```\n{text}```\n",
}
CLEAN = [
    (turnabout.solve, LOOP, LOOP_ANSWER),
    (turnabout.solve, OPEN_LOOP, LOOP_ANSWER),
    (turnabout.convert, LIST, DESCRIPTION),
    (turnabout.convert, DESCRIPTION, LIST),
    (turnabout.convert, "1\n7 9\n", "7 9\n.\n"),
]


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parents[1].glob("pasted/*.in")), ids=lambda path: path.stem
)
def test_pasted_texts_give_their_answers(shell, path):
    command = {"maze": "solve", "picture": "convert", "link": "text"}[path.stem.split("-")[0]]
    expected = path.with_suffix(".out").read_text("utf-8")
    assert shell(command, given=path.read_bytes())[:2] == (0, expected)


@pytest.mark.parametrize("name", LINE_PREFIXES | ENCLOSURES)
def test_each_wrapping_comes_off(name):
    for answer, text, expected in CLEAN:
        assert answer((LINE_PREFIXES | ENCLOSURES)[name](text)) == expected


def random_text(rng):
    if rng.random() < 0.5:
        mazes = [samples.random_maze(rng, 4, plain=True) for _ in range(rng.randint(1, 3))]
        text = finish(writer.export(mazes)).text.removesuffix(rng.choice(["", "END\n"]))
        return text.replace("Random", rng.choice(["Random", "42", "迷宫 1", "Easy4x4s1"]))
    return rng.choice([naive.picture_list, naive.picture_description])(
        samples.random_places(rng, rng.choice([1, 2, 4]))
    )


@pytest.mark.slow
def test_random_puzzles_come_back_from_random_prose_and_prefixes():
    rng = Random(13)
    for _ in range(2500):
        clean = random_text(rng)
        found = read(clean)
        above, below = ("".join(f"{line}\n" for line in rng.choices(PROSE, k=k)) for k in (4, 3))
        answer = "".join(finish(found.answers()))
        below += rng.choice(["", answer]) if "Solution" in answer or "(" in answer else ""
        inner = rng.choice(
            [str, rng.choice([*LINE_PREFIXES.values()]), rng.choice([*ENCLOSURES.values()])]
        )
        text = above + inner(clean) + below
        if inner in (str, ENCLOSURES["block"], ENCLOSURES["escaped"]):
            text = rng.choice([str, *LINE_PREFIXES.values()])(text)
        again = read(text)
        assert [entry.build() for entry in again.entries] == [
            entry.build() for entry in found.entries
        ], text
        assert not again.warnings, text


def test_a_damaged_line_is_an_error_at_that_line_whatever_is_around_it():
    rng = Random(14)
    for _ in range(1500):
        lines = rng.choice([FORK, LOOP, LIST, DESCRIPTION]).splitlines()
        is_maze = lines[-1] == "END"
        at = rng.randrange(is_maze, len(lines) - is_maze)
        column = rng.choice([found.start() for found in re.finditer(r"\S", lines[at])])
        # In a description, a ? for a letter is no damage.
        marks = "IOx!" if not is_maze and lines[at][column].isalpha() else "IOx?"
        lines[at] = lines[at][:column] + rng.choice(marks) + lines[at][column + 1 :]
        if lines[0] in ("I", "O", "x", "?"):
            continue  # a lone letter looks just like a heading
        above = rng.choices(PROSE, k=rng.randrange(4))
        wrap = rng.choice([str, str, LINE_PREFIXES["// "], LINE_PREFIXES["{}. "]])
        below = [*rng.choices(PROSE, k=2), *rng.choice(["", LIST, DESCRIPTION]).splitlines()]
        text = wrap("\n".join([*above, *lines, *below, ""]))
        if wrap is not str and at == 0:
            continue  # a description's only signature line is gone
        with pytest.raises(PuzzleError) as caught:
            (turnabout.solve if is_maze else turnabout.convert)(text)
        assert caught.value.line == len(above) + at + 1, text
        assert not is_maze or f'(Maze "{lines[0]}")' in caught.value.message, text


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        (LOOP, []),
        (f"```\n{LOOP}```\n", []),
        ("Page 2\n" + LOOP, ["Line 1 was passed over as other text."]),
        (
            f"a\n\nb\n{OPEN_LOOP}c\n{LOOP}d\ne",
            ["Lines 1–3, 9 and 16–17 were passed over as other text."],
        ),
        (
            f"a\nb\n{OPEN_LOOP}" * 7,
            ["Lines 1–2, 8–9, 15–16, 22–23, 29–30 and 4 more were passed over as other text."],
        ),
        (LIST + "Thanks\n", ["Line 6 was passed over as other text."]),
        (DESCRIPTION + "Thanks\n", ["Line 6 was passed over as other text."]),
        (f"a\nrun({LIST!r})\nb", ["Lines 1 and 3 were passed over as other text."]),
        (LINE_PREFIXES["// "](LOOP), ['Prefixes like "//" were left out.']),
    ],
)
def test_it_says_what_it_skipped(text, notes):
    assert (read(text).notes, read(text).warnings) == (notes, [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1008\n" + LIST, DESCRIPTION),
        ("1008\n" + DESCRIPTION, LIST),
        ("1\n2\n3\n4\n5\n" + LIST, DESCRIPTION),
        (LIST + "1\n2\n3\n4\n5\n", DESCRIPTION),
        ("Pages\n1 2 3\nenum {\nR,\nT,\n}\n" + LIST, DESCRIPTION),
        ("Test 1: 4 5\nTest 2: 4 6\n" + LIST, DESCRIPTION),
        ("It starts at\n(2, 1)\n.\nSample\n" + LIST, DESCRIPTION),
        ("Views\n120\n3 5\nSample\n" + DESCRIPTION, LIST),
        ("Figure\n3\n2\n1\n1 2 3\nSample\n" + LIST, DESCRIPTION),
        ("Input\n1\n7 9\nOutput\n7 9\n.\n", "7 9\n.\n"),
        ("Input\n4\n2 1 2 2 2 3 3 2\nOutput\n" + DESCRIPTION, DESCRIPTION),
        (f"Input: {LIST}Output: {DESCRIPTION}", DESCRIPTION),
        (f"Input: {DESCRIPTION}Output: {LIST}", LIST),
        (f"[12:03] anna: {DESCRIPTION}", LIST),
        (f"You wrote:\n{LINE_PREFIXES['> > '](DESCRIPTION)}It should give\n{LIST}", LIST),
        ("3\n1 1\n2 1\n3 1\n", "1 1\nR,\nR,\n.\n"),
        ("4\n2 1 2 2\n2 3 3 2\n", DESCRIPTION),
    ],
)
@pytest.mark.filterwarnings("ignore:.*A second picture")
def test_numbers_near_a_picture_are_not_taken_for_it_or_for_a_line_prefix(text, expected):
    assert turnabout.convert(text) == expected


@pytest.mark.parametrize("name", ["/* x */", '"3 1 N 3 3"', "<br>", "it`s", "# 1", "'A'", r"a\nb"])
def test_a_name_is_not_unwrapped(name):
    twice = "Input:\n" + (OPEN_LOOP + LOOP).replace("Loop", name)
    assert turnabout.solve(twice) == 2 * LOOP_ANSWER.replace("Loop", name)


def test_prose_may_quote_a_mazes_lines_and_its_end():
    statement = (
        "It starts\n3 1 N 3 3\nand then\nhas signs\nsuch as\n1 1 WL NR *\nuntil\nEND\nInput\n"
    )
    line_by_line = (
        "Under the name is\n3 1 N 3 3\nwhich is where you start. Then\n1 2 WL *\nis a sign, and\n0\n"
        "ends a maze. Signs come in rows:\n1 1 WL NR *\n1 2 ER *\nand so on, up to the word\nEND\nInput\n"
    )
    for prose in (statement, line_by_line):
        assert turnabout.solve(prose + LOOP) == LOOP_ANSWER


def test_plain_and_commented_mazes_are_both_answered():
    text = f"{FORK.removesuffix('END' + chr(10))}And from my code:\n{LINE_PREFIXES['// '](LOOP)}"
    assert turnabout.solve(text) == turnabout.solve(FORK) + LOOP_ANSWER


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (LOOP + FORK, "Line 7: The mazes from here on come after END, so they are not answered."),
        (LOOP + "More:\n" + FORK, "Line 8: The mazes from here on come after END"),
        (LIST + DESCRIPTION, "Line 6: A second picture starts here, perhaps the answer."),
        (LIST + "\n1\n7 9\n", "Line 7: A second picture"),
        (DESCRIPTION + "Output\n" + LIST, "Line 7: A second picture"),
    ],
)
def test_what_is_left_unanswered_gets_a_warning(text, warning):
    found = read(text)
    assert [one[: len(warning)] for one in found.warnings] == [warning]
    assert [entry.line for entry in found.entries] == [1]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (
            "A\n3 I N 3 3\n0\n" + LOOP,
            2,
            'Found "I", expected a column: a whole number from 1. (Maze "A")',
        ),
        ("Sample\n" + LOOP.replace("2 1 N 2 2\n", ""), 3, 'such as "3 1 N 3 3". (Maze "Loop")'),
        (OPEN_LOOP + "Next\n3 1 N", 7, 'Found "3 1 N", expected the entrance'),
        (OPEN_LOOP + "Next\nhello\n0\n", 7, 'Found "hello", expected the entrance'),
        (OPEN_LOOP + LOOP.replace("Loop\n", ""), 6, "expected the maze's name"),
        (f"a\nb\nrun({LOOP.replace('NR', 'NX')!r})", 3, 'Found "NX"'),
        (LINE_PREFIXES["// "](LOOP).replace("// 1 2", "/ 1 2"), 4, 'Found "/"'),
        (LIST.replace("2 3", "2 x") + "Output\n" + DESCRIPTION, 4, 'Found "X"'),
        (LIST.replace("4", "5") + "Output\n" + DESCRIPTION, 1, "The count is 5"),
        (LIST.replace("2 1", "3"), 2, "expected y"),
        ("3\n-1 1\n-1 2\n-1 3\n", 2, 'Found "-1"'),
        (DESCRIPTION + "R,\n", 6, "nothing after the full stop"),
        ("2\n1 1\n2 1 1\n", 3, "nothing after the picture's last cell"),
        (LIST + "7\n", 6, "nothing after the picture's last cell"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_damage_is_not_prose(text, line, message):
    with pytest.raises(PuzzleError) as caught:
        turnabout.link(text)
    assert (caught.value.line, message in str(caught.value)) == (line, True), caught.value


def test_a_paste_is_classified_by_what_it_holds():
    url = turnabout.link(LOOP)[0]
    texts = {
        f"看这个：{url}。\n1 2\n": (True, False),
        url[:-3]: (True, False),
        f"See {url}\n{FORK}": (False, False),
        f"https://example.org/#comments\n{LIST}": (False, False),
        LOOP_ANSWER: (False, True),
        f"{LOOP_ANSWER}is the answer to\n{LINE_PREFIXES['// '](LOOP)}": (False, False),
    }
    assert {text: (is_link(text), glance(text).looks is Looks.OUTPUT) for text in texts} == texts


AROUND_LINKS = [
    *(
        "「{}」を見て",
        "看{}吧。",
        "«{}»",
        "{}؟",
        "{}।",
        "_{}_",
        "**{}**",
        "[this]({})",
        "{}-cool",
        "{}abcdef01",
    ),
    *(
        "{}&fbclid=abc",
        "{}?utm_source=x#top",
        "{}%E3%80%82",
        "#puzzles {} #maze",
        '<a href="{}">x</a>',
    ),
]
ESCAPINGS = [
    str,
    lambda url: url.replace("#", "%23"),
    lambda url: url.replace("#", "?gclid=1.a.b.c#"),
    lambda url: url.replace(".", "%2e").replace("_", "\\_"),
    lambda url: f"https://example.net/out?u={quote(quote(url, safe=''))}&h=1",
    lambda url: f"{url[:45]}\n> {url[45:50]}\u200b{url[50:]}",
]


@pytest.mark.parametrize("around", AROUND_LINKS)
def test_a_link_ends_at_its_checksum(around):
    rng = Random(around)
    for escaped in ESCAPINGS * 5:
        puzzle = rng.choice([samples.random_maze, samples.scattered_picture])(rng)
        url = LINKS.url(puzzle, mode="play")
        assert LINKS.read(around.format(escaped(url))) == (puzzle, "play")
        with pytest.raises(PuzzleError, match="damaged"):
            LINKS.read(around.format(escaped(url[:-9] + url[-8:])))


def test_text_takes_each_link_once_and_skips_no_damaged_one(shell):
    loop, again = turnabout.link(both := OPEN_LOOP + LOOP.replace("Loop", "Again"))
    post = f"Two #mazes:\n[{loop}]({loop}), and\n{again[:50]}\n{again[50:]}!"
    assert shell("text", given=post) == (0, both, "")
    status, output, errors = shell("text", given=f"{loop[:-1]}\n{again}")
    assert (status, output, "damaged" in errors) == (1, "", True)
    assert '"turnabout text"' in shell("solve", given=post)[2]
