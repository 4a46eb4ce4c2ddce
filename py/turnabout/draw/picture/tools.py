"""The picture's drawing tools."""

from turnabout.core.drawing import Layer, Point, nearest_tile
from turnabout.core.messages import N_
from turnabout.draw.editing import Tool
from turnabout.picture import board, edits
from turnabout.picture.model import Picture


class _Paint:
    """The first cell touched decides whether the stroke paints or erases."""

    def __init__(self, picture: Picture, start: Point, erase: bool) -> None:
        self.picture, self.cells = picture, bytearray(picture.cells)
        self.black: bool | None = False if erase else None
        self.reach(start)

    def reach(self, point: Point) -> None:
        if (cell := board.cell_at(self.picture, point)) is not None:
            if self.black is None:
                self.black = not self.cells[cell]
            self.cells[cell] = self.black

    def result(self) -> Picture:
        return self.picture.with_cells(bytes(self.cells))


class _Span:
    """A stroke of which only the two ends count."""

    def __init__(self, picture: Picture, start: Point, erase: bool) -> None:
        self.picture, self.black = picture, not erase
        self.on_board = board.cell_at(picture, start) is not None
        self.start = self.end = nearest_tile(start, picture.rows, picture.cols)

    def reach(self, point: Point) -> None:
        self.end = nearest_tile(point, self.picture.rows, self.picture.cols)

    def result(self) -> Picture:
        return self.changed() if self.on_board or self.start != self.end else self.picture

    def changed(self) -> Picture:
        raise NotImplementedError


class _Line(_Span):
    def changed(self) -> Picture:
        """Steps by sides, never by corners, so that the line is one piece."""
        (row, col), (last_row, last_col) = self.start, self.end
        tall, wide = abs(last_row - row), abs(last_col - col)
        cells, down, across = [self.picture.cell_on_screen(row, col)], 0, 0
        for _ in range(tall + wide):
            if (2 * across + 1) * tall < (2 * down + 1) * wide:
                across, col = across + 1, col + (1 if last_col > col else -1)
            else:
                down, row = down + 1, row + (1 if last_row > row else -1)
            cells.append(self.picture.cell_on_screen(row, col))
        return edits.painted(self.picture, cells, self.black)


class _Rectangle(_Span):
    def changed(self) -> Picture:
        (top, bottom), (left, right) = (
            sorted(ends) for ends in zip(self.start, self.end, strict=True)
        )
        cells, height = bytearray(self.picture.cells), bottom - top + 1
        for col in range(left, right + 1):
            low = self.picture.cell_on_screen(bottom, col)
            cells[low : low + height] = bytes([self.black]) * height
        return self.picture.with_cells(bytes(cells))


class _Move(_Span):
    def changed(self) -> Picture:
        """Stops at the edges, so that no cell is lost."""
        picture = self.picture
        if 1 not in picture.cells:
            return picture
        frame = []
        sides = (picture.rows, picture.cols)
        for used, side, start, end in zip(
            edits.bounds(picture), sides, self.start, self.end, strict=True
        ):
            shift = min(max(end - start, -used.start), side - used.stop)
            frame.append(range(-shift, side - shift))
        return edits.reframe(picture, *frame)


class _Fill:
    """Flips the whole area of the cell clicked, a run up a column at a time."""

    def __init__(self, picture: Picture, start: Point, erase: bool) -> None:
        self.picture, seed = picture, board.cell_at(picture, start)
        if seed is None or (erase and not picture.cells[seed]):
            return
        cells, rows, old, seeds = (
            bytearray(picture.cells),
            picture.rows,
            picture.cells[seed],
            [seed],
        )
        for cell in seeds:
            if cells[cell] != old:
                continue
            foot = cell - cell % rows
            low = max(foot, cells.rfind(1 - old, foot, cell) + 1)
            high = _find(cells, 1 - old, cell, foot + rows)
            cells[low:high] = bytes([1 - old]) * (high - low)
            for side in (-rows, rows):
                at, stop = low + side, high + side
                while 0 <= at < len(cells) and (at := _find(cells, old, at, stop)) < stop:
                    seeds.append(at)
                    at = _find(cells, 1 - old, at, stop)
        self.picture = picture.with_cells(bytes(cells))

    def reach(self, point: Point) -> None:
        """Only the press counts."""

    def result(self) -> Picture:
        return self.picture


def _find(cells: bytearray, value: int, start: int, stop: int) -> int:
    found = cells.find(value, start, stop)
    return stop if found < 0 else found


def _hover(picture: Picture, point: Point) -> list[Layer]:
    cell = board.cell_at(picture, point)
    return (
        []
        if cell is None
        else [Layer(style, board.square(picture, cell)) for style in ("hover", "hover-edge")]
    )


def _eraser(picture: Picture, start: Point, erase: bool) -> _Paint:
    return _Paint(picture, start, True)


TOOLS: tuple[Tool[Picture], ...] = (
    Tool(
        "paint",
        N_("Paint"),
        N_("Tap or drag to paint cells. Start on a black cell to erase."),
        _Paint,
        _hover,
    ),
    # Translators: a drawing tool.
    Tool("line", N_("Line"), N_("Drag from one end of a line to the other."), _Line, _hover),
    Tool(
        "rectangle",
        N_("Rectangle"),
        N_("Drag from one corner to the opposite one."),
        _Rectangle,
        _hover,
    ),
    Tool(
        "fill",
        # Translators: a drawing tool.
        N_("Fill"),
        N_("Tap a white area to fill it, or a black one to clear it."),
        _Fill,
        _hover,
    ),
    # Translators: a drawing tool.
    Tool("move", N_("Move"), N_("Drag to slide the whole picture."), _Move, _hover, erases=False),
    Tool("eraser", N_("Eraser"), N_("Tap or drag to erase cells."), _eraser, _hover),
)
