"""Takes the pictures in docs/images from the built page, and the one for link previews."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import compiled
from tests.browser import Host, launch
from tests.e2e.conftest import Visitor
from tests.e2e.driver import PHONE
from turnabout.build.page import LINK_PREVIEW
from turnabout.build.paths import STATIC
from turnabout.build.site import build
from turnabout.core.jobs import finish
from turnabout.core.links import PLAY
from turnabout.core.printing import Look
from turnabout.core.sets import PuzzleSet
from turnabout.core.styles import colour
from turnabout.core.svg import data_uri
from turnabout.kinds import LINKS, MAZE, PICTURE, figures
from turnabout.maze.generate.mazes import NO_LEFT_TURN, Recipe, generate
from turnabout.publish import cards, pages, worksheet

IMAGES = Path(__file__).parents[1] / "docs/images"
GALLERY = [LINKS.read(example.link).puzzle for example in MAZE.examples]


def settled(app):
    app.page.mouse.move(0, 0)
    app.page.wait_for_timeout(1000)
    return app.page.screenshot()


def drawing(visit):
    return settled(visit())


def playing(visit):
    phone, images = PHONE | {"viewport": {"width": 390, "height": 720}}, []
    for locale in ("en", "zh-CN"):
        app = visit(GALLERY[5], "play", device=phone, locale=locale)
        app.page.locator("#go-north").tap()
        images.append("data:image/png;base64," + base64.b64encode(settled(app)).decode())
    return side_by_side(visit, images, 828, 752, "#cfd6d4")


def smudged(visit):
    app = visit(LINKS.read(PICTURE.examples[10].link).puzzle, "play")
    app.press(*"h" * 10)
    return settled(app)


def watching(visit):
    app = visit(GALLERY[6], "watch")
    app.says("The first move")
    app.click(*["Forward a layer"] * 7)
    return settled(app)


def lesson(visit):
    app = visit(url=visit.site + "#learn/visited/compare")
    app.click(*["Next step"] * 5)
    return settled(app)


def checking(visit):
    app = visit()
    app.paste_program(
        compiled.changed("maze.cpp", "at.heading >= 0;", "at.row != row || at.col != col;")
    )
    app.click("Run the tests")
    app.button("Small case").wait_for(timeout=120_000)
    return settled(app)


def worksheet_page(visit):
    laid_out = worksheet.lay_out(PuzzleSet("Week 1", GALLERY[3:7]), worksheet.Options(4))
    page = visit.context().new_page()
    page.set_content(pages.document("", finish(laid_out)))
    return page.locator(".sheet").screenshot()


def hedges(visit):
    maze = finish(generate(Recipe(7, 7, 3, "expert", NO_LEFT_TURN)))
    looks = [(Look(coordinates=False), False), (Look(line_art=True, coordinates=False), True)]
    images = [data_uri(cards.card(maze, PLAY, *one)) for one in looks]
    return side_by_side(visit, images, 1100, 720, "#cfd6d4")


def link_preview(visit):
    look = Look(coordinates=False)
    mazes = GALLERY[6], finish(generate(Recipe(5, 5, 2, "expert", NO_LEFT_TURN)))
    boards = (figures.bare("", m, figures.printout_of(m, PLAY, look).unsolved, look) for m in mazes)
    return side_by_side(visit, map(data_uri, boards), 1200, 630, colour("ground", False))


def side_by_side(visit, images, width, height, ground):
    page = visit.context({"viewport": {"width": width, "height": height}}).new_page()
    tags = "".join(f'<img style="flex:1;min-width:0;object-fit:contain" src="{x}">' for x in images)
    style = f"display:flex;gap:16px;height:{height - 32}px;margin:16px;background:{ground}"
    page.set_content(f'<body style="{style}">{tags}')
    return page.screenshot()


SCENES = {
    "hedges": hedges,
    "drawing": drawing,
    "playing": playing,
    "smudged": smudged,
    "watching": watching,
    "lesson": lesson,
    "checking": checking,
    "worksheet": worksheet_page,
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as site, Host(site) as host, sync_playwright() as playwright:
        build(Path(site))
        visitor = Visitor(launch(playwright), host.url)
        for name, scene in SCENES.items():
            (IMAGES / f"{name}.png").write_bytes(scene(visitor))
        (STATIC / LINK_PREVIEW).write_bytes(link_preview(visitor))
