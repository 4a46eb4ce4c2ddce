"""The early board, compared with what Python then shows."""

import base64
import zlib
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from tests import samples
from tests.bench import boards
from tests.e2e.driver import CONTROLLED, DESKTOP, PHONE
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import finish
from turnabout.core.links import modes
from turnabout.kinds import KINDS, LINKS, MAZE, PICTURE
from turnabout.maze import edits
from turnabout.maze.model import Rule
from turnabout.maze.repair import make_solvable
from turnabout.play import gallery

GALLERY = {puzzle.name: puzzle for puzzle in gallery.puzzles()}
MARKED = "performance.getEntriesByName('board').length"
# Counts the pixels, outside some discs on the page, that have no match within one pixel in the
# other image. That allows for how edges are smoothed and letters are placed.
_DIFFERENCE = """async (canvas, [image, discs]) => {
    const { width, height } = canvas, early = Object.assign(new Image(), { src: image });
    await early.decode();
    if (early.width !== width || early.height !== height) return "another size";
    const other = new OffscreenCanvas(width, height);
    other.getContext("2d").drawImage(early, 0, 0);
    const [a, b] = [canvas, other].map((one) => one.getContext("2d").getImageData(0, 0, width, height).data);
    const around = [0, -1, 1].flatMap((down) => [0, -1, 1].map((across) => 4 * (down * width + across)));
    const like = (one, i, two, j) => [0, 1, 2].every((part) => Math.abs(one[i + part] - two[j + part]) < 110);
    const found = (one, i, two) => around.some((step) => like(one, i, two, i + step));
    const box = canvas.getBoundingClientRect(), scale = box.width / width;
    let count = 0;
    for (let i = 0; i < a.length; i += 4) {
        if (found(a, i, b) && found(b, i, a)) continue;
        const x = box.x + ((i / 4) % width) * scale, y = box.y + Math.floor(i / 4 / width) * scale;
        count += discs.every(([across, down, radius]) => Math.hypot(x - across, y - down) > radius);
    }
    return count;
}"""


def early_image(app):
    return app.page.get_by_role("img", name="The puzzle").evaluate("canvas => canvas.toDataURL()")


def difference(app, image, discs=()):
    return app.read_board(_DIFFERENCE, [image, list(discs)])


class Twins:
    """The same links in a page that Python never reaches, and in one that it has."""

    def __init__(self, visit, scheme="light", device=DESKTOP):
        self.early = visit.before_python(device=device, color_scheme=scheme)
        self.late = visit(samples.FORK, device=device, color_scheme=scheme)
        self.late.field("Show the solution").uncheck()
        self._count = 0

    def show(self, puzzle, mode):
        self._count += 1
        # Decode hides any name but a generated one.
        is_decode = (puzzle.kind, mode) == ("picture", "play")
        puzzle = replace(puzzle, name=f"{'Picture1x' if is_decode else 'Number '}{self._count}")
        for app in (self.early, self.late):
            app.page.evaluate("link => location.hash = link", LINKS.fragment(puzzle, mode))
            expect(app.page).to_have_title(f"{KINDS.name(puzzle)} – Turnabout")
        self.late.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
        )
        return early_image(self.early)


@pytest.mark.parametrize(("scheme", "device"), [("light", DESKTOP), ("dark", PHONE)])
def test_it_matches_pythons_board_for_many_puzzles(visit, scheme, device):
    twins, rng, dark = Twins(visit, scheme, device), Random(scheme), scheme == "dark"
    for _ in range(40):
        maze, mode = samples.random_maze(rng), rng.choice(["edit", "edit", *MAZE.games])
        image = twins.show(maze, mode)
        # The early board has no flag that points to a goal out of sight.
        close_up = twins.late.button("See it all").is_visible()
        beacon = [(*twins.late.find_colour("goal", dark), 30)] if close_up else []
        assert difference(twins.late, image, beacon) == 0, LINKS.fragment(maze, mode)
    for _ in range(12):
        picture = samples.from_places(list(samples.random_places(rng, rng.randint(1, 30))))
        mode = rng.choice(["edit", *PICTURE.games])
        assert difference(twins.late, twins.show(picture, mode)) == 0, LINKS.fragment(picture, mode)


def test_it_matches_pythons_hedges(visit):
    twins, rng = Twins(visit), Random(1)
    for side in (3, 5, 7, 9, 12, 20, 30, 50):
        maze = samples.random_maze(rng, side)
        maze = replace(edits.without_signs(maze), rule=Rule(1 + side % 4))
        # Python would shade the lanes of one with no route.
        maze = finish(make_solvable(edits.resize(maze, side, side))).puzzle
        image = twins.show(maze, "edit")
        ends = [(*twins.late.find_colour(name), 14) for name in ("goal", "entrance")]
        assert difference(twins.late, image, ends) == 0, LINKS.fragment(maze)


def test_it_matches_pythons_board_from_far_off_and_in_a_large_mazes_close_up(visit):
    twins = Twins(visit)
    for side in (16, 22, 30, 50):
        maze = boards.busy_maze(side)
        image = twins.show(maze, "edit")
        # Python sizes these two for each scale.
        ends = [(*twins.late.find_colour(name), 14) for name in ("goal", "entrance")]
        assert difference(twins.late, image, ends) == 0, side
    image = twins.show(boards.open_maze(100), "play")
    assert difference(twins.late, image, [(*twins.late.find_colour("goal"), 30)]) == 0


def test_the_comparison_sees_a_single_wrong_arrow(visit):
    twins, maze = Twins(visit), GALLERY["Gridlock"]
    image, lane = twins.show(maze, "edit"), maze.signs.index(1)
    twins.show(replace(maze, signs=maze.signs[:lane] + b"\4" + maze.signs[lane + 1 :]), "edit")
    assert difference(twins.late, image) > 0


@pytest.mark.parametrize("size", [(1280, 800), (390, 720), (320, 568), (720, 340)])
@pytest.mark.parametrize(
    ("name", "mode", "title", "words"),
    [
        ("Old town", "play", "Old town", "Reach the flag"),
        ("Teacup", "encode", "Teacup", "write its x y"),
        ("Stag", "play", "Picture 10", "Paint the ringed cell"),
    ],
)
def test_nothing_moves_when_python_takes_over(visit, size, name, mode, title, words):
    device = {"viewport": dict(zip(("width", "height"), size, strict=True))}
    app = visit.before_python(LINKS.fragment(GALLERY[name], mode), device=device)
    parts = [app.page.locator("#board"), app.page.get_by_role("heading", name=title)]
    app.says(words)
    usable = app.page.get_by_role("button", disabled=False)
    expect(usable).to_have_count(4 if name == "Old town" else 0)  # the directions
    before, image = [part.bounding_box() for part in parts], early_image(app)
    app.let_python_in()
    expect(app.page.get_by_role("img", name="The puzzle")).to_be_hidden()
    assert [part.bounding_box() for part in parts] == before
    assert (difference(app, image), app.page.evaluate(MARKED)) == (0, 1)


def test_it_stays_until_a_heavy_board_has_been_painted(visit):
    context = visit.context(service_workers="block")
    # The route may be found before the first painting or after it.
    visit(samples.FORK, context=context).field("Show the solution").uncheck()
    app = visit.before_python(LINKS.fragment(boards.busy_maze(22)), context=context)
    app.page.evaluate(
        """new MutationObserver(() => { window.uncovered ??= board.toDataURL() })
            .observe(document.getElementById("early-board"), { attributeFilter: ["data-done"] })"""
    )
    app.let_python_in()
    uncovered = app.page.wait_for_function("window.uncovered").json_value()
    assert difference(app, uncovered) == 0
    assert app.count("marking") > 1000, "the signs are there"


def test_see_it_all_works_at_once_and_python_keeps_that_view(visit):
    app = visit.before_python(LINKS.fragment(GALLERY["Gridlock"], "play"), device=PHONE)
    app.tap("See it all")
    expect(app.button("Close up")).to_be_visible()
    image = early_image(app)
    app.let_python_in()
    assert difference(app, image) == 0
    app.tap("Close up")
    expect(app.button("See it all")).to_be_visible()


def test_a_board_too_large_to_read_waits_under_its_name(visit):
    app = visit.before_python(LINKS.fragment(replace(boards.open_maze(100), name="Vast")))
    expect(app.page.get_by_role("heading", name="Vast")).to_be_visible()
    assert app.page.evaluate(MARKED) == 0
    app.let_python_in()
    app.page.wait_for_function(MARKED)


def test_the_bare_address_shows_the_welcome_and_then_the_last_puzzle_as_it_is_now(visit):
    context = visit.context(service_workers="block")
    app = visit.before_python(context=context)
    expect(app.page.get_by_role("heading", name="Welcome")).to_be_visible()
    app.let_python_in()
    app.field("Name").fill("First")
    assert app.puzzle.name == "First"
    old_link = app.page.evaluate("location.href")
    name = "<b>$& Second</b>"
    other = visit(context=context)
    app.page.goto("about:blank")
    other.field("Name").fill(name)
    other.click("Help and shortcuts")
    other.page.get_by_role("combobox", name="Colours").select_option("dark")
    fresh = visit.before_python(context=context)
    app.page.route("**/*.wasm", lambda route: None)
    app.page.go_back()
    expect(app.page).to_have_url(old_link)
    for page in (fresh.page, app.page):
        expect(page.get_by_role("heading", name=name)).to_be_visible()
        expect(page).to_have_title(f"{name} – Turnabout")
        expect(page.locator("body")).to_have_css("background-color", "rgb(29, 37, 41)")


def test_it_shows_offline_too(visit):
    app = visit(samples.FORK, "play", context=visit.context())
    app.page.wait_for_function(CONTROLLED)
    app.page.context.set_offline(True)
    marks = app.reload().page.evaluate(
        "performance.getEntriesByType('mark').map((mark) => mark.name)"
    )
    assert marks == ["board", "playable", "ready"]
    assert app.page.evaluate("document.getElementById('early-board').width") > 300


def test_a_damaged_link_says_so_at_once_and_shows_no_puzzle(visit):
    link = LINKS.fragment(samples.puzzle(samples.FORK), "play")
    app = visit.before_python(link)
    app.says("Reach the flag")
    app.page.evaluate("link => location.hash = link", link[:-1])
    expect(app.page.get_by_role("heading", name="Fork")).to_be_hidden()
    expect(app.page.get_by_role("img", name="The puzzle")).to_be_hidden()
    app.alerts("cut short or damaged")
    app.page.go_back()
    app.says("Reach the flag")
    expect(app.page.get_by_role("alert")).to_have_count(0)
    app.page.go_forward()
    app.let_python_in()
    app.alerts("cut short or damaged")
    app.click("Dismiss")
    expect(app.page.get_by_role("alert")).to_have_count(0)


def _sealed(version, kind, mode, packed):
    text = f"{version}.{kind}.{mode}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
    return f"#{text}{zlib.crc32(text.encode()):08x}"


def _damaged_links(rng):
    """Most have a right checksum, over bytes that may or may not be a puzzle."""
    for _ in range(2500):
        puzzle = (
            samples.random_maze(rng, 3) if rng.random() < 0.8 else samples.scattered_picture(rng)
        )
        kind = KINDS.of(puzzle)
        version, kind_id, body = rng.choice([1, 1, 1, 2, 2, 3]), kind.id, kind.codec.pack(puzzle)
        if version == 3:
            fitting = (puzzle.cells.count(1) + 7) // 8 if kind is PICTURE else 0
            mask = rng.randbytes(rng.choice([fitting, fitting, fitting, 0, 2]))
            body = len(mask).to_bytes(2) + mask + body
        if version > 1:
            body = (
                rng.choice([b"Ann\nHi\n"] * 6 + [b"x" * 101 + b"\n\n", b"\n" + b"x" * 201 + b"\n"])
                + body
            )
        if version > 1 and rng.random() < 0.5:
            one = f"{kind.id}\n".encode() + len(body).to_bytes(2) + body
            kind_id, body = "set", b"\1Title\nplay\n" + one * rng.choice([1, 2, 2, 3, 100, 101])
        body = bytearray(body)
        for _ in range(rng.randrange(3)):
            body[rng.randrange(len(body))] ^= 1 << rng.randrange(8)
        body = body[: rng.randrange(len(body))] if rng.random() < 0.1 else body
        body += rng.choice(
            [b""] * 12 + [b"\n", b"\x1b", b"x" * 195, "é".encode() * 190, bytes(30_000)]
        )
        packed = zlib.compress(body, wbits=-15)
        packed = rng.choice([packed] * 12 + [packed[:-1], packed + b"\0"])
        link = _sealed(
            version, kind_id, rng.choice([*modes(kind) * 4, "encode", "constructor"]), packed
        )
        after = rng.choice([").", "abc", "_", "-x.y.z", "&fbclid=a", "%E3%80%82"])
        others = [link[:-1], link + after, link.replace(".", "%2E"), link[:20] + "A" + link[21:]]
        yield rng.choice([link] * 12 + others)


def test_it_opens_just_the_links_that_python_opens(visit, root):
    app, links = visit.before_python(), list(_damaged_links(Random(12)))
    folder = root / "static/startup"
    app.page.route(
        "**/startup/*", lambda route: route.fulfill(path=folder / route.request.url.split("/")[-1])
    )
    names, damaged = app.page.evaluate(
        """async (links) => {
            const { readLink, isDamaged } = await import("./startup/links.js");
            const names = links.map(async (link) => (await readLink(link))?.name ?? null);
            return [await Promise.all(names), links.filter(isDamaged)];
        }""",
        links,
    )
    opened = [link and link.puzzle.name for link in map(LINKS.try_read, links)]
    assert 500 < opened.count(None) < 2000
    assert (
        sum(name is not None for name, link in zip(opened, links, strict=True) if ".set." in link)
        > 30
    )
    assert names == opened
    assert len(damaged) > 100
    for link in damaged:
        with pytest.raises(PuzzleError, match="cut short or damaged"):
            LINKS.read(link)
