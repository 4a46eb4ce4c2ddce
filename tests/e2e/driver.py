"""Acts on the page as a person does: real pointer and key events, controls by role and name."""

import json

from playwright.sync_api import expect

from turnabout.app.viewport import Viewport
from turnabout.core.drawing import Point
from turnabout.core.styles import colour
from turnabout.kinds import LINKS
from turnabout.maze.drawing import shapes

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"
READY = "performance.getEntriesByName('ready').length > 0"
_LOADED = "document.getElementById('app')?.hasAttribute('data-loading') === false"
_ADDRESS = """() => {
    let link = location.hash;
    try { link = JSON.parse(sessionStorage["turnabout:place"]).link } catch {}
    return location.hash === "#daily" ? link : link.startsWith(location.hash) && location.hash;
}"""
# The page's loop posts itself a message for each slice of work.
_HOLD_JOBS = """{
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (...message) {
        const held = window.holdWhile && document.body.innerText.includes(window.holdWhile);
        held ? setTimeout(() => this.postMessage(...message), 20) : post.apply(this, message);
    };
}"""
WAYS = {
    "N": ("north", "ArrowUp"),
    "E": ("east", "ArrowRight"),
    "S": ("south", "ArrowDown"),
    "W": ("west", "ArrowLeft"),
}


class App:
    """Places are (row, column) on the screen, from 1, and assume that the board is fitted."""

    def __init__(self, page):
        self.page = page
        self.board = page.get_by_role("application", name="Board")
        self._touch = None
        self.shown = None  # the puzzle, if the address does not tell

    def wait(self):
        # Not for the mark, as Playwright's moved clock keeps none.
        self.page.wait_for_function(_LOADED, timeout=60_000)
        return self

    def reload(self):
        self.page.reload()
        return self.wait()

    def hold_jobs(self, text):
        """While the page shows this text, so that a test of Stop is no race. It reloads the page."""
        self.page.add_init_script(_HOLD_JOBS)
        self.reload().page.evaluate("text => window.holdWhile = text", text)
        return self

    def release_jobs(self):
        self.page.evaluate("delete window.holdWhile")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def click(self, *names):
        for name in names:
            self.find(name).click()

    def tap(self, *names):
        for name in names:
            self.find(name).tap()

    def find(self, name):
        """A button, with the menu or the game's options opened if it is folded away there."""
        for flyout, opener in (("#more", "#open-more"), ("#options", "#open-options")):
            inside = self.page.locator(flyout).get_by_role(
                "button", name=name, exact=isinstance(name, str), include_hidden=True
            )
            folded = inside.count() and not self.button(name).count()
            if folded and self.page.locator(opener).is_visible():
                self.page.locator(opener).click()
            if inside.count() and self.button(name).count() > 1:  # The welcome has one too.
                return inside
        return self.button(name)

    def open_help(self):
        """In any language."""
        for button in ("#open-more", "#open-help"):
            self.page.locator(button).click()

    def field(self, name):
        """With the part of the drawing panel opened that it is folded away in."""
        labelled = self.page.get_by_label(name, exact=isinstance(name, str))
        fold = self.page.locator("#draw-panel:visible > details").filter(has=labelled)
        if not labelled.locator("visible=true").count() and fold.count():
            self._past_the_welcome()
            if fold.first.get_attribute("open") is None:
                fold.first.locator("> summary").click()
        return labelled.locator("visible=true")

    def _past_the_welcome(self):
        if (more := self.page.locator("#more-options")).is_visible():
            more.click()

    def box(self, name):
        return self.page.get_by_role("textbox", name=name, exact=True)

    def unfold(self, title):
        self._past_the_welcome()
        self.page.locator("summary:visible", has_text=title).click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def says(self, text):
        expect(self.page.get_by_role("status").filter(has_text=text)).to_be_visible(timeout=20_000)

    def alerts(self, text):
        expect(self.page.get_by_role("alert").filter(has_text=text)).to_be_visible()

    @property
    def status(self):
        return self.page.get_by_role("status").first.inner_text()

    @property
    def moves(self):
        """As the counter gives them."""
        return int(self.page.locator("#counter").inner_text().split()[0])

    def drive(self, route, by_touch=False, moves=None):
        """Along a naive solver's route, to its end or for at least so many moves."""
        while (done := self.moves) < (moves or len(route)):
            name, key = WAYS[route[done][2]]
            self.tap(f"Go {name}") if by_touch else self.press(key)

    @property
    def puzzle(self):
        """What the address bar holds, once it has caught up."""
        return LINKS.read(self.page.wait_for_function(_ADDRESS).json_value()).puzzle

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.press("Control+v")

    def paste_program(self, code):
        """Over all that the editor holds, or anywhere if it is not open."""
        editor = self.box("Your program")
        (editor if editor.is_visible() else self.board).focus()
        if editor.is_visible():
            self.press("Control+a")
        self.paste(code)
        editor.wait_for()

    def drop(self, target, files):
        """`files` are texts by name."""
        data = self.page.evaluate_handle(
            """files => {
                const data = new DataTransfer();
                for (const [name, text] of files) data.items.add(new File([text], name));
                return data;
            }""",
            [list(file) for file in files.items()],
        )
        target.dispatch_event("drop", {"dataTransfer": data})

    def lists(self, *names):
        """Open the library, and see just these puzzles in it."""
        if not self.page.get_by_role("dialog").is_visible():
            self.click("Library")
        rows = self.page.get_by_role("dialog").get_by_role("textbox", disabled=False)
        expect(rows).to_have_count(len(names))
        assert sorted(row.input_value() for row in rows.all()) == sorted(names)

    def download(self, name):
        with self.page.expect_download() as event:
            self.click(name)
        return event.value

    def upload(self, name, file_name, content, media_type="text/plain"):
        with self.page.expect_file_chooser() as event:
            self.click(name)
        event.value.set_files({"name": file_name, "mimeType": media_type, "buffer": content})

    # The board

    def pixels(self, *points):
        puzzle, box, viewport = self.shown or self.puzzle, self.board.bounding_box(), Viewport()
        viewport.set_board(
            puzzle.rows, puzzle.cols, not self.page.locator("[data-steered]:visible").count()
        )
        viewport.set_size(box["width"], box["height"])
        return [(box["x"] + x, box["y"] + y) for x, y in map(viewport.to_screen, points)]

    def at(self, *places):
        return self.pixels(*(Point(100 * col - 50, 100 * row - 50) for row, col in places))

    def lane(self, row, col, heading, ahead=shapes.SIGN_AT, right=shapes.LANE):
        across, down = shapes.offset("NESW".index(heading), ahead, right)
        return self.pixels(Point(100 * col - 50 + across, 100 * row - 50 + down))[0]

    def poke(self, row, col, **options):
        self.page.mouse.click(*self.at((row, col))[0], **options)

    def drag(self, *places, button="left"):
        first, *rest = self.at(*places)
        self.page.mouse.move(*first)
        self.page.mouse.down(button=button)
        for pixel in rest:
            self.page.mouse.move(*pixel, steps=3)
        self.page.mouse.up(button=button)

    def send(self, method, **parameters):
        self._touch = self._touch or self.page.context.new_cdp_session(self.page)
        return self._touch.send(method, parameters)

    def throttle(self, megabits, latency):
        speeds = dict.fromkeys(("downloadThroughput", "uploadThroughput"), megabits * 1e6 / 8)
        self.send("Network.enable")
        self.send("Network.emulateNetworkConditions", offline=False, latency=latency, **speeds)

    def touch(self, phase, *fingers):
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(fingers)]
        self.send("Input.dispatchTouchEvent", type=f"touch{phase}", touchPoints=points)

    def swipe(self, *pixels):
        """One finger through these pixels; a tap if there is just one."""
        self.touch("Start", pixels[0])
        for pixel in pixels[1:]:
            self.touch("Move", pixel)
        self.touch("End")

    def read_board(self, script, argument=None):
        """On a busy machine even a small board is painted in slices, behind the last picture."""
        expect(self.board).not_to_have_attribute("data-painting", "")
        return self.board.evaluate(script, argument)

    def colour_at(self, pixel):
        return self.read_board(
            """(canvas, [x, y]) => {
                const box = canvas.getBoundingClientRect(), scale = canvas.width / box.width;
                const rgb = canvas.getContext("2d")
                    .getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1);
                return "#" + [...rgb.data.slice(0, 3)].map((v) => v.toString(16).padStart(2, "0")).join("");
            }""",
            list(pixel),
        )

    def count(self, name, dark=False):
        """How many of the canvas's pixels have one of the palette's colours."""
        return self.read_board(
            """(canvas, rgb) => {
                const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
                let count = 0;
                for (let i = 0; i < data.length; i += 4)
                    count += (data[i] << 16 | data[i + 1] << 8 | data[i + 2]) === rgb;
                return count;
            }""",
            int(colour(name, dark)[1:], 16),
        )

    def find_colour(self, name, dark=False):
        """The middle of the canvas's pixels of one colour, on the page."""
        return self.read_board(
            """(canvas, rgb) => {
                const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
                const box = canvas.getBoundingClientRect(), scale = box.width / width;
                let count = 0, x = 0, y = 0;
                for (let i = 0; i < data.length; i += 4)
                    if ((data[i] << 16 | data[i + 1] << 8 | data[i + 2]) === rgb)
                        [count, x, y] = [count + 1, x + i / 4 % width, y + Math.floor(i / 4 / width)];
                return count ? [box.x + x / count * scale, box.y + y / count * scale] : null;
            }""",
            int(colour(name, dark)[1:], 16),
        )

    def python(self, code):
        """Run code in the page's own interpreter, and give the JSON value it leaves in `result`."""
        script = (
            f"import js, json, traceback\nscope = {{}}\ntry:\n    exec({code!r}, scope)\n"
            "    js.window.outcome = json.dumps([True, scope['result']])\n"
            "except Exception:\n    js.window.outcome = json.dumps([False, traceback.format_exc()])"
        )
        self.page.evaluate(
            """text => {
                window.outcome = null;
                document.body.append(Object.assign(document.createElement("script"), { type: "py", text }));
            }""",
            script,
        )
        worked, value = json.loads(
            self.page.wait_for_function("outcome", timeout=600_000).json_value()
        )
        assert worked, value
        return value

    def image(self):
        return self.read_board("canvas => canvas.toDataURL()")
