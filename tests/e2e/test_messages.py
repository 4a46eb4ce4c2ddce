"""A made-up language finds any text that does not go through gettext, or that Babel misses."""

import io
import re
import subprocess
import sys
from dataclasses import replace
from gettext import GNUTranslations, NullTranslations

import pytest
from babel.messages import mofile, pofile

from tests import samples, solutions
from tests.browser import Host
from turnabout.core import messages
from turnabout.site.build import build

# Every text and text attribute, shown or not, but for what the user typed and the judge's words.
_TEXTS = """() => {
    const found = [], walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    const exempt = "script, style, textarea, [translate=no], #excerpt, #gallery b, .lines, #queue, #print pre";
    while (walker.nextNode())
        if (!walker.currentNode.parentElement.closest(exempt)) found.push(walker.currentNode.data);
    for (const name of ["alt", "aria-label", "placeholder", "title"])
        for (const element of document.querySelectorAll(`[${name}]`)) found.push(element.getAttribute(name));
    return found;
}"""
_WIDE = {code: code + 0xFEE0 for code in range(128) if chr(code).isalpha()}


def wide(text):
    """The made-up language is English in full-width letters."""
    return re.sub(
        r"\{[^}]*\}|[^{]+",
        lambda part: part[0] if "{" in part[0] else part[0].translate(_WIDE),
        text,
    )


@pytest.fixture(scope="module")
def catalogue(root, tmp_path_factory):
    """Compiled from what the command in docs/architecture.md extracts."""
    template = tmp_path_factory.mktemp("messages") / "turnabout.pot"
    command = "babel.messages.frontend -q extract -F pyproject.toml --ignore-dirs .* -o"
    subprocess.run(
        [sys.executable, "-m", *command.split(), template, "."],
        cwd=root,
        env={"PYTHONPATH": "py"},
        check=True,
    )
    with template.open("rb") as file:
        found = pofile.read_po(file, locale="en")
    for message in found:
        if message.id:
            message.string = (
                tuple(map(wide, message.id)) if message.pluralizable else wide(message.id)
            )
    compiled = io.BytesIO()
    mofile.write_mo(compiled, found)
    return compiled.getvalue()


def test_no_english_is_left_in_any_mode_panel_or_dialog(visit, catalogue, tmp_path):
    messages.use(GNUTranslations(io.BytesIO(catalogue)))
    try:
        build(tmp_path)
    finally:
        messages.use(NullTranslations())
    code = (
        "import gettext, io\nfrom turnabout.core import messages\n"
        f"messages.use(gettext.GNUTranslations(io.BytesIO(bytes.fromhex('{catalogue.hex()}'))))"
    )
    english = set()

    def look(*buttons, until=""):
        app.click(*map(wide, buttons))
        if until:
            app.says(wide(until))
        texts = " ".join(app.page.evaluate(_TEXTS))
        english.update(re.findall(r"[A-Za-z]{2,}", texts))

    with Host(tmp_path) as host:
        visit.site = host.url
        maze = replace(samples.puzzle(samples.TIE), name="")
        app = visit(maze, context=visit.with_code(code))
        app.board = app.page.get_by_role("application")
        look(until="Solvable")
        app.unfold(wide("Measures"))
        app.page.mouse.click(*app.lane(2, 2, "N"))
        look()
        look("Make it unique", until="Remove")
        look("Apply", "Wall")
        app.poke(2.5, 2)
        app.press("ArrowUp")
        look(until="No route")
        look("Undo", "Play", "Hint", until="Hint")
        look("Give up")
        look("Watch", "Forward a layer")
        look("Library", until="puzzle")
        look("Duplicate Untitled maze", "Delete Untitled maze", until="Deleted")
        look("Close", "Share", "Copy link", until="Link copied")
        app.page.pdf()
        look("Print…", "Answer key", until="page")
        look("Walk-through kit", until="pages")
        app.page.pdf()
        look("Close", "Library", "New set", until="No puzzles")
        app.page.locator("#set-offers button").first.click()
        look("Play and share", until="solved")
        look("Close", "Help and shortcuts")
        app.press("Escape")
        app.click(wide("New"), wide("Generate"))
        app.says(wide("Seed"))
        app.field(wide("Rows")).fill("40")
        look("Generate", until="Generated mazes")
        bad = samples.LOOP.replace("Loop", "1").replace("END\n", "2\n1 1 Q 1 1\n0\n")
        app.drop(app.board, {"1.in": bad, "1.out": "1\n(2,1) (2,2)\n"})
        look(until="Wrong answer")
        app.drop(app.board, {"1.in": samples.LIST, "1.out": "2 1 \nT,\n"})
        app.says(wide("given as a list"))
        look(until="Wrong answer")
        look("Draw", "Copy list")
        look("Play", "Check", until="Line")
        look("Encode", "Check", until="Start with")
        look("Watch", "Forward a layer")
        look("Present", "Depth-first")
        app.press("Escape")
        app.paste(solutions.with_mistake("picture", "y-downwards"))
        look("Run the tests", until="Wrong answer")
        look("Watch it go wrong", until="Wrong")
        look("New")
    # All that is left is data: generated names, dates, keys and lines of a description.
    data = {
        "Medium",
        "AM",
        "PM",
        "Backspace",
        "RT",
        *["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"],
    }
    assert english - data == set()
