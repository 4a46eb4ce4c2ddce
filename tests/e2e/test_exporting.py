"""Exporting images, QR codes and printouts."""

import base64
import re
from dataclasses import replace
from pathlib import Path
from random import Random
from xml.etree import ElementTree

from playwright.sync_api import expect

from tests import samples
from turnabout.core.styles import colour
from turnabout.maze import model
from turnabout.publish import qr

_HAS_COLOUR = """async ([data, rgb]) => {
    const image = await createImageBitmap(await (await fetch("data:image/png;base64," + data)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const p = context.getImageData(0, 0, image.width, image.height).data;
    return p.some((_, i) => i % 4 === 0 && (p[i] << 16 | p[i + 1] << 8 | p[i + 2]) === rgb);
}"""


def test_png_and_svg_come_with_or_without_the_solution(visit):
    app = visit(replace(samples.puzzle(samples.FORK), name="a/<b>"), color_scheme="dark")
    route = colour("car", False)
    app.click("Share")
    for solved in (False, True):
        app.page.get_by_label("With the solution").set_checked(solved)
        stem = "maze-a-b-answer" if solved else "maze-a-b"
        svg, png = app.download("Download SVG"), app.download("Download PNG")
        assert (svg.suggested_filename, png.suggested_filename) == (f"{stem}.svg", f"{stem}.png")
        image = ElementTree.parse(svg.path()).getroot()
        assert (image[0].text, any(part.get("stroke") == route for part in image)) == (
            "a/<b>",
            solved,
        )
        data = base64.b64encode(Path(png.path()).read_bytes()).decode()
        assert app.page.evaluate(_HAS_COLOUR, [data, int(route[1:], 16)]) == solved


def test_an_image_shows_its_house_rule_and_comes_in_line_art(visit):
    app, images = visit(model.blank(4, 4)), set()
    for rule in ("Any turn", "No left turn"):
        app.field(re.compile("^House rule")).select_option(rule)
        app.click("Share")
        for line_art in (False, True):
            app.field("Black-and-white line art").set_checked(line_art)
            assert rule in Path(app.download("Download SVG").path()).read_text()
            data = base64.b64encode(Path(app.download("Download PNG").path()).read_bytes()).decode()
            has_goal = app.page.evaluate(_HAS_COLOUR, [data, int(colour("goal", False)[1:], 16)])
            assert has_goal != line_art
            images.add(data)
        app.click("Close")
    assert len(images) == 4


def test_the_browsers_own_print_has_the_rules_and_no_answer(visit):
    app = visit(samples.FORK)
    for kind, rules, answer in (
        ("Maze", "reach the flag", "(3,1) (2,1) (1,1)"),
        ("Picture", "leftmost", "RT,"),
    ):
        app.click(kind)
        assert len(re.findall(rb"/Type /Page\b", app.page.pdf())) == 1
        printed = app.page.locator("#print section").text_content()
        assert (rules in printed, answer in printed) == (True, False)


def test_a_qr_code_loads_on_demand_and_says_when_the_link_is_too_long(visit):
    app, fetched = (
        visit(samples.FORK),
        "performance.getEntries().some((e) => e.name.endsWith('qr.zip'))",
    )
    app.click("Share")
    assert not app.page.evaluate(fetched)
    app.click("QR code")
    code = app.page.get_by_role("img", name="QR code")
    expect(code).to_have_attribute("src", qr.data_uri(app.box("Link").input_value()))
    rng = Random(1)
    app = visit(replace(model.blank(40, 40), signs=bytes(rng.randrange(16) for _ in range(6400))))
    app.click("Share", "QR code")
    app.says("a QR code holds at most")
    app.click("Copy link")
    app.field("QR code, to play").click()
    app.says("a QR code holds at most")
    expect(app.field("QR code, to play")).not_to_be_checked()


def test_a_picture_to_decode_goes_on_paper_as_its_description(visit):
    app = visit(samples.LIST, "play")
    app.click("Share")
    image = Path(app.download("Download SVG").path()).read_text()
    assert ("RT," in image, f'<path fill="{colour("solid", False)}"' in image) == (True, False)
    app.page.get_by_label("With the solution").check()
    assert (
        f'<path fill="{colour("solid", False)}"'
        in Path(app.download("Download SVG").path()).read_text()
    )
