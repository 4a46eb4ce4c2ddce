"""Driving before Python runs, and Python's taking over."""

import json
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from tests import samples
from tests.browser import GzipHandler, Host
from tests.e2e.driver import DESKTOP, PHONE, READY, WAYS, App
from tests.e2e.test_early_board import GALLERY, Twins, difference, early_image
from tests.naive import Naive
from tests.unit.tabs import MemoryStorage, Tab, playing
from turnabout.app.storage.progress import SavedGame
from turnabout.core.drawing import Point
from turnabout.core.sets import PuzzleSet
from turnabout.kinds import LINKS, MAZE
from turnabout.maze import model
from turnabout.maze.drawing import shapes
from turnabout.play import player

OPEN = replace(
    model.blank(3, 3), rule=model.Rule.ANY_TURN, name="Open"
)  # from (3,1) north to (1,3)
ARROWS = [key for _name, key in WAYS.values()]
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
_REPLAY = """async (games) => {
    const names = ["links", "game", "controls", "gestures", "progress", "view"];
    const { readLink, Game, Controls, Press, Clock, Camera } =
        Object.assign({}, ...(await Promise.all(names.map((name) => import(`./startup/${name}.js`)))));
    const found = [];
    for (const { fragment, unassisted, actions } of games) {
        localStorage.clear();
        localStorage["turnabout:settings"] = JSON.stringify({ version: 1, unassisted });
        const link = await readLink(fragment), camera = new Camera(link);
        const game = new Game(link, link.board.streets, new Clock(), () => {});
        const controls = new Controls(game, camera, () => {}, AbortSignal.abort());
        camera.resize(800, 600);
        camera.frame();
        found.push(actions.map(([now, action]) => {
            performance.now = () => now;
            if (typeof action === "string") controls.key(action);
            else {
                controls.press = new Press(game, camera, action[0]);
                for (const point of action.slice(1)) controls.press.drag(point);
                controls.release();
            }
            const { state, earlier, effort } = game.progress.record;
            return [state, earlier, effort.undone ?? 0];
        }));
    }
    return found;
}"""


def _random_action(rng, trip):
    """A key, a tap, a swipe, or a drag that wanders from the car."""
    maze, sort = trip.maze, rng.random()

    def near(cell, spread):
        x, y = shapes.middle(maze, cell)
        return Point(x + rng.uniform(-spread, spread), y + rng.uniform(-spread, spread))

    if sort < 0.4:
        return rng.choice([*(ARROWS[way] for way in trip.exits() * 4), *ARROWS, "Backspace", "r"])
    if sort < 0.6:
        return [near(model.cell_of(rng.choice([4 * trip.cell, *trip.trail])), 60)]
    if sort < 0.7:
        return [near(cell := rng.randrange(len(maze.marks)), 20), near(cell, 60)]
    cell, points = trip.cell, [near(trip.cell, 45)]
    for _ in range(rng.randint(1, 6)):
        ahead = maze.neighbour(cell, rng.randrange(4))
        points.append(near(cell := cell if ahead is None else ahead, 45))
    return points


def test_it_makes_pythons_moves_on_random_mazes(visit, root, monkeypatch):
    rng, games, expected, milliseconds = Random(30), [], [], 0
    monkeypatch.setattr(player, "monotonic", lambda: milliseconds / 1000)
    lessons = [GALLERY["Three rights make a left"]] * 4
    for maze in lessons + [samples.random_maze(rng) for _ in range(400)]:
        tab, actions, states = playing(maze, mode := rng.choice([*MAZE.games])), [], []
        tab.viewport.fit()
        tab.settings.set_assisted(rng.random() < 0.5)
        while len(actions) < 30 and not tab.mode.game.won:
            milliseconds += rng.choice([150, 1000])
            actions.append([milliseconds, action := _random_action(rng, tab.mode.game.trip)])
            if isinstance(action, str):
                tab.press(action)
            else:
                tab.mode.press(action[0])
                for point in action[1:]:
                    tab.mode.drag(point)
                tab.mode.release()
            saved = SavedGame(tab.store, MAZE, maze, mode).read()
            states.append([saved.current, [*saved.earlier], saved.effort.undone])
        fragment, unassisted = LINKS.fragment(maze, mode), not tab.settings.assisted
        games.append({"fragment": fragment, "unassisted": unassisted, "actions": actions})
        expected.append(states)
    app, folder = visit.before_python(), root / "static/startup"
    app.page.route(
        "**/startup/*", lambda route: route.fulfill(path=folder / route.request.url.split("/")[-1])
    )
    found = app.page.evaluate(_REPLAY, json.loads(json.dumps(games)))
    for game, early, late in zip(games, found, expected, strict=True):
        for action, one, other in zip(game["actions"], early, late, strict=True):
            assert one == other, (game["fragment"], action)
    ends = [states[-1] for states in expected]
    assert sum(len(states) < 30 for states in expected) > 30, "arrivals"
    assert sum(bool(earlier and undone) for _state, earlier, undone in ends) > 100


@pytest.mark.parametrize(("scheme", "device"), [("light", DESKTOP), ("dark", PHONE)])
def test_it_draws_and_says_what_python_does_after_moves(visit, scheme, device):
    twins, rng = Twins(visit, scheme, device), Random(scheme)
    for app in (twins.early, twins.late):
        app.page.emulate_media(reduced_motion="reduce")
    mazes = [GALLERY[name] for name in ("First steps", "Corner shop", "Old town", "Gridlock")]
    for maze in [
        *mazes,
        replace(OPEN, rows=4, cols=4, signs=bytes(64), marks=bytes(16), entrance=12),
    ]:
        for mode in MAZE.games:
            twins.show(maze, mode)
            route = Naive(maze).route()
            for moves in (len(route) // 2, len(route)):
                keys = ["Backspace"] * rng.randint(1, 2) * (moves < len(route))
                for app in (twins.early, twins.late):
                    app.drive(route, moves=moves)
                    app.press(*keys)
                close_up = twins.late.button("See it all").is_visible()
                beacon = (
                    [(*twins.late.find_colour("goal", scheme == "dark"), 30)] if close_up else []
                )
                assert difference(twins.late, early_image(twins.early), beacon) == 0, (
                    maze.name,
                    mode,
                )
                assert twins.early.moves == twins.late.moves
                assert not keys or twins.early.status == twins.late.status


def test_a_maze_is_finished_on_a_slow_phone_before_ready_and_its_result_is_true(visit, built):
    maze = GALLERY["Corner shop"]
    route = Naive(maze).route()
    with Host(built, GzipHandler) as host:
        visit.site = host.url
        app = App(visit.context(PHONE, service_workers="block").new_page())
        app.throttle(1.6, 150)
        app.page.goto(LINKS.url(maze, host.url, "play"), wait_until="commit")
        app.page.wait_for_function("performance.getEntriesByName('playable').length")
        app.page.wait_for_timeout(2000)
        app.drive(route, by_touch=True, moves=1)
        undone = app.moves
        app.tap("Restart")
        app.drive(route, by_touch=True)
        app.says("You reached the flag")
        seconds = (
            app.page.evaluate(
                "performance.now() - performance.getEntriesByName('playable')[0].startTime"
            )
            / 1000
        )
        assert not app.page.evaluate(READY)
        app.throttle(100, 0)
        app.wait().says(
            f"You found the shortest route, of {len(route)} moves, after taking back {undone}."
        )
        app.tap("Share my result")
        time, rest = app.clipboard().split("\n")[1].removeprefix("✓ Solved in 0:").split(". ", 1)
    assert rest == f"{undone} {'move' if undone == 1 else 'moves'} taken back. No hints."
    assert 2 <= int(time) <= seconds + 1


@pytest.mark.parametrize("blocked", [False, True])
def test_python_takes_over_in_the_middle_of_a_drag(visit, blocked):
    context = visit.context(PHONE, service_workers="block")
    if blocked:
        context.add_init_script(BLOCK_STORAGE)
    app = visit.before_python(LINKS.fragment(OPEN, "play"), context=context)
    app.says("You can go north")
    app.shown = OPEN
    app.tap("Go north")
    start, *places = app.at((2, 1), (2, 2), (3, 2), (2, 2), (2, 3), (1, 3))
    app.touch("Start", start)
    for place in places[:3]:
        app.touch("Move", place)
    expect(app.page.locator("#counter")).to_have_text("2 moves")
    app.let_python_in()
    assert app.moves == 2
    for place in places[3:]:
        app.touch("Move", place)
    app.touch("End")
    app.says("You found the shortest route, of 4 moves, after taking back 1.")


def test_a_button_that_is_held_while_python_takes_over_still_works(visit):
    app = visit.before_python(LINKS.fragment(OPEN, "play"))
    app.click("Go north", "Go east")
    app.button("Step back").hover()
    app.page.mouse.down()
    app.let_python_in()
    app.page.mouse.up()
    expect(app.page.locator("#counter")).to_have_text("1 move")


@pytest.mark.parametrize("size", [(1280, 800), (390, 720), (320, 568), (720, 340)])
def test_no_control_and_no_close_up_moves_when_python_takes_over(visit, size):
    maze, device = (
        GALLERY["Gridlock"],
        {"viewport": dict(zip(("width", "height"), size, strict=True))},
    )
    app = visit.before_python(LINKS.fragment(maze, "play"), device=device, reduced_motion="reduce")
    app.says("Reach the flag")
    app.drive(Naive(maze).route(), moves=14)
    parts = [app.board, *map(app.button, ("Step back", "Restart", "Go north", "Go east"))]
    before, image = [part.bounding_box() for part in parts], early_image(app)
    app.let_python_in()
    assert [part.bounding_box() for part in parts] == before
    assert difference(app, image, [(*app.find_colour("goal"), 30)]) == 0


def test_moves_marks_and_time_survive_reloads_with_and_without_python(visit):
    context, link = visit.context(service_workers="block"), LINKS.fragment(OPEN, "play")
    late = visit(OPEN, "play", context=context)
    late.press("ArrowUp", "ArrowUp", "Backspace", "h", "p", "ArrowDown", "p")
    expect(late.page.locator("#counter")).to_have_text("1 move")
    late.page.wait_for_timeout(300)
    image = late.image()
    app = visit.before_python(link, context=context)
    app.says("You can go north or east")
    assert difference(late, early_image(app)) == 0, "the trail, the lane left and the pencil's mark"
    app.press("ArrowRight")
    expect(late.page.locator("#counter")).to_have_text("2 moves")
    assert late.image() != image
    late.page.close()
    app.page.route("**/*.wasm", lambda route: None, times=1)
    app.page.wait_for_timeout(2000)
    app.page.reload()
    expect(app.page.locator("#counter")).to_have_text("2 moves")
    app.press("ArrowRight", "ArrowUp")
    app.says("You reached the flag")
    app.reload().says("You reached the goal in 4 moves, with 1 hint.")
    assert int(app.page.locator("#result dd").nth(2).inner_text().partition(":")[2]) >= 2


def test_an_early_win_after_an_edit_link_has_seen_the_answer(visit):
    context = visit.context(service_workers="block")
    visit(OPEN, context=context).page.close()
    app = visit.before_python(LINKS.fragment(OPEN, "play"), context=context)
    app.click("Go north", "Go north", "Go east")
    app.says("You reached the flag")
    app.let_python_in()
    app.says("after seeing the answer")


def test_what_cannot_be_read_is_not_overwritten(visit):
    context = visit.context(service_workers="block")
    key = f"turnabout:progress:{SavedGame(playing(OPEN).store, MAZE, OPEN, 'play').id}"
    context.add_init_script(f"""if (location.host) localStorage[{key!r}] ??= '{{"version": 9}}'""")
    app = visit.before_python(LINKS.fragment(OPEN, "play"), context=context)
    app.click("Go north")
    app.let_python_in()
    stored = app.page.evaluate("({ ...localStorage })")
    assert [text for name, text in stored.items() if "unreadable" in name] == ['{"version": 9}']
    assert app.moves == 1


def test_a_sets_link_is_driven_early_and_goes_on_to_its_next_puzzle(visit):
    generated = replace(OPEN, name="Medium3x3s738067")
    app = visit.before_python(
        LINKS.set_url(PuzzleSet("Week 1", (generated, GALLERY["Old town"])), "")
    )
    expect(app.page.get_by_role("heading", name="Medium 3×3 maze")).to_be_visible()
    app.click("Go north", "Go west")
    app.says("Not that way. You can go north or east.")
    app.click("Go north", "Go east")
    app.let_python_in()
    app.says("That is the shortest!")
    app.click("Next puzzle", "2 of 2")
    app.says("1 of 2 solved")


def test_a_lesson_teaches_from_the_first_move(visit):
    app = visit.before_python(LINKS.fragment(GALLERY["Keep right"], "play"))
    expect(app.page.get_by_role("heading", name="Drive on the right")).to_be_visible()
    app.click("Go east")
    app.says("You drive on the right")
    assert app.moves == 1


def test_a_slow_drag_in_a_close_up_looks_around_and_makes_no_move(visit):
    app = visit.before_python(LINKS.fragment(GALLERY["Gridlock"], "foot"), device=PHONE)
    app.says("On foot")
    before = early_image(app)
    app.touch("Start", (20, 70))
    app.page.wait_for_timeout(400)
    for pixel in ((60, 130), (120, 190)):
        app.touch("Move", pixel)
    app.touch("End")
    looked = early_image(app)
    assert (looked != before, app.moves) == (True, 0)
    app.let_python_in()
    assert difference(app, looked, [(*app.find_colour("goal"), 30)]) == 0


@pytest.mark.parametrize(("mode", "seen"), [("edit", True), ("encode", True), ("play", False)])
def test_a_picture_that_only_the_early_board_has_shown_counts_as_seen(visit, mode, seen):
    context, picture = visit.context(service_workers="block"), GALLERY["Teacup"]
    early = visit.before_python(LINKS.fragment(picture, mode), context=context)
    early.page.wait_for_function("performance.getEntriesByName('board').length")
    stored = early.page.evaluate("({ ...localStorage })")
    spoilers = Tab(MemoryStorage(stored)).spoilers
    assert [spoilers.has_seen(picture, game) for game in ("play", "encode")] == [seen, False]


@pytest.mark.parametrize(("moves", "met_by"), [(1, "Open"), (3, "Daily maze")])
def test_a_game_that_python_never_saw_is_the_last_game(visit, moves, met_by):
    context = visit.context(service_workers="block")
    early = visit.before_python(LINKS.fragment(OPEN, "play"), context=context)
    early.click(*["Go north", "Go north", "Go east"][:moves])
    early.page.close()
    expect(visit(context=context).page.get_by_role("heading", name=met_by)).to_be_visible()


def test_another_tabs_moves_do_not_empty_a_game_whose_storage_is_blocked(visit):
    context = visit.context(service_workers="block")
    context.add_init_script(BLOCK_STORAGE)
    app = visit.before_python(LINKS.fragment(OPEN, "play"), context=context)
    app.click("Go north")
    key = f"turnabout:progress:{SavedGame(playing(OPEN).store, MAZE, OPEN, 'play').id}"
    app.page.evaluate("key => dispatchEvent(new StorageEvent('storage', { key }))", key)
    assert app.moves == 1
