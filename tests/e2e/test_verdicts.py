"""The editor's measures, repairs, transforms and image import."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from tests import naive, samples
from tests.naive import Naive
from turnabout.core.styles import colour
from turnabout.kinds import PICTURE
from turnabout.maze import edits, model


def test_each_measure_is_explained_and_shown_on_the_board(visit):
    text = samples.FORK.replace("0\n", "3 3 SL *\n2 1 WF *\n1 1 NL *\n0\n")
    app = visit(text)
    app.unfold("Improve the maze")
    app.unfold("Measures")
    expect(app.button(re.compile("Traps 3 lanes one can get into"))).to_be_visible()
    images, trap = {app.image()}, app.lane(2, 3, "E", ahead=-70)
    for name in ("Choices 1", "Decoys 1", "Unreachable 15", "Lost arrows 3", "Traps 3"):
        app.click(re.compile(name))
        images.add(app.image())
    assert len(images) == 6
    assert app.colour_at(trap) != colour("road", False)
    app.drag((3, 3), (2, 3), (1, 3))
    app.drag((2, 2), (2, 3), (1, 3))
    expect(app.button(re.compile("Traps 1"))).to_be_visible()
    assert app.colour_at(trap) == colour("road", False)
    before = app.image()
    app.click(re.compile(r"Routes 2 a second one parts at \(2,1\)"))
    assert app.image() != before


def test_repairs_are_previewed_then_applied_as_one_step(visit):
    blank = model.blank(3, 3)
    app = visit(blank)
    assert app.colour_at(app.lane(2, 1, "N")) == colour("reached", False)
    app.click("Make it solvable")
    app.says("Add 3 arrows")
    assert (app.puzzle, app.count("route") > 0) == (blank, True)
    app.click("Cancel", "Make it solvable", "Apply")
    app.says("Solvable in 4 moves")
    app.click("Undo")
    assert app.puzzle == blank
    app.field(re.compile("^House rule")).select_option("Any turn")
    app.says("3 shortest routes")
    app.click("Make it unique", "Apply")
    app.says("Solvable in 4 moves. One shortest route.")


def test_the_whole_board_turns_and_grows(visit):
    fork = replace(samples.puzzle(samples.FORK), rule=model.Rule.NO_LEFT_TURN)
    app = visit(fork)
    app.unfold("Select, rotate")
    app.unfold("House rule and size")
    app.click(
        "Rotate",
        "Flip",
        "Add row at the top",
        "Add column on the left",
        "Remove column on the right",
    )
    assert app.puzzle == edits.reframe(edits.mirror(edits.rotate(fork)), range(-1, 3), range(-1, 2))
    expect(app.field(re.compile("^House rule")).locator(":checked")).to_have_text("No right turn")
    expect(app.page.get_by_text("House rule: No right turn")).to_be_visible()


def test_picture_tools_joining_and_a_mazes_shape(visit):
    app = visit(PICTURE.blank(10, 10))
    app.click("Rectangle")
    app.drag((8, 1), (10, 3))
    app.click("Line")
    app.drag((1, 6), (4, 6))
    app.says("13 black cells in 2 separate pieces")
    app.click("Join the pieces")
    app.says("Add 6 cells")
    app.click("Apply", "Move")
    before = naive.black_places(app.puzzle)
    app.drag((5, 5), (5, 7))
    assert naive.black_places(app.puzzle) == {(x + 2, y) for x, y in before}
    app.unfold("Import and convert")
    app.click("Use as a maze's shape")
    app.says("Solvable")
    assert len(Naive(app.puzzle).free) == 19
    app.click("Picture", "Fill")
    app.poke(10, 3)
    app.says("No black cells")


def test_an_image_is_imported_at_a_size_and_threshold(visit):
    art = visit.context().new_page()
    art.set_content(
        '<p style="width:200px;height:100px;background:linear-gradient(90deg,#009 50%,#aaa 0)">'
    )
    app = visit(samples.LIST)
    app.unfold("Import and convert")
    app.upload("Import an image", "no.png", b"not an image", "image/png")
    app.alerts("could not be read as an image")
    for kind in ("png", "jpeg"):
        app.upload(
            "Import an image",
            f"flag.{kind}",
            art.locator("p").screenshot(type=kind),
            f"image/{kind}",
        )
        app.field("Cells on the longer side").fill("8")
        app.field("Threshold").fill("220")
        app.says("32 black cells")
        app.field("Threshold").fill("100")
        app.says("8 wide, 4 high, 16 black cells")
        expect(app.page.get_by_role("img", name="Preview")).to_be_visible()
        app.click("Use this picture")
        assert naive.black_places(app.puzzle) == {(x, y) for x in range(1, 5) for y in range(1, 5)}
