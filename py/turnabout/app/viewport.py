"""Pan and zoom: between pixels on the canvas and points on the board."""

from math import dist

from turnabout.core.drawing import TILE, BoardView, Point

# Pixels per tile.
FIT_AT_MOST, ZOOM_AT_MOST = 190, 360
# Pixels round a fitted board, with row and column numbers and without.
MARGIN, BARE_MARGIN = 27, 2
ROOM = 0.8  # how near the middle a followed point is kept


class Viewport:
    def __init__(self) -> None:
        self.width, self.height = 800.0, 600.0
        self.rows = self.cols = 1
        self._margin, self._rim, self._fit_at_most = MARGIN, 0, FIT_AT_MOST
        self.fit()

    def _fitting_scale(self) -> float:
        across, down = ((side - 2 * self._margin) for side in (self.width, self.height))
        cols, rows = self.cols + 2 * self._rim, self.rows + 2 * self._rim
        return max(0.25, min(across / cols, down / rows, self._fit_at_most))

    def fit(self) -> None:
        self.scale, self.fitted = self._fitting_scale(), True
        self.middle = Point(self.cols * TILE / 2, self.rows * TILE / 2)

    def let_fill(self, fill: bool) -> None:
        """Whether a small board may take all the room that there is."""
        self._fit_at_most = ZOOM_AT_MOST if fill else FIT_AT_MOST
        self.fit()

    def set_size(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        if self.fitted:
            self.fit()

    def set_board(self, rows: int, cols: int, has_rulers: bool = True, rim: int = 0) -> None:
        """`rim` is how many tiles beyond each edge are fitted too."""
        board = rows, cols, MARGIN if has_rulers else BARE_MARGIN, rim
        if board != (self.rows, self.cols, self._margin, self._rim):
            self.rows, self.cols, self._margin, self._rim = board
            self.fit()

    @property
    def view(self) -> BoardView:
        return BoardView(*self.to_board(0, 0), *self.to_board(self.width, self.height), self.scale)

    def to_board(self, x: float, y: float) -> Point:
        units = TILE / self.scale
        return Point(
            self.middle.x + (x - self.width / 2) * units,
            self.middle.y + (y - self.height / 2) * units,
        )

    def to_screen(self, point: Point) -> Point:
        pixels = self.scale / TILE
        return Point(
            (point.x - self.middle.x) * pixels + self.width / 2,
            (point.y - self.middle.y) * pixels + self.height / 2,
        )

    def pan(self, across: float, down: float) -> None:
        """Move the board by so many pixels. Its edge stops at the middle, so it is never lost."""
        x, y = self.to_board(self.width / 2 - across, self.height / 2 - down)
        self.middle = Point(min(max(x, 0), self.cols * TILE), min(max(y, 0), self.rows * TILE))
        self.fitted = False

    def zoom(self, factor: float, about: Point | None = None) -> None:
        """The point under the pixel `about`, or else the middle, stays where it is."""
        about = about or Point(self.width / 2, self.height / 2)
        held = self.to_board(*about)
        self.scale = min(max(self.scale * factor, self._fitting_scale() / 2), ZOOM_AT_MOST)
        x, y = self.to_screen(held)
        self.pan(about.x - x, about.y - y)

    def follow(self, point: Point, part: float = 1, room: float = ROOM) -> bool:
        """Pan a `part` of the way to having the point near the middle. True if there is more to go.

        `room` is how near, from 0 for anywhere in view. No more is shown beyond an edge than must be.
        """
        goal = []
        for at, middle, pixels, tiles in zip(
            point, self.middle, (self.width, self.height), (self.cols, self.rows), strict=True
        ):
            half, length = self.view.pixels(pixels / 2), tiles * TILE
            slack, edge = half * (1 - room), min(half, length / 2)
            near = min(max(middle, at - slack), at + slack)
            goal.append(min(max(near, edge), length - edge))
        (x, y), (to_x, to_y) = self.middle, goal
        arrived = dist(self.middle, goal) * (1 - part) < self.view.pixels(1)
        self.middle = (
            Point(*goal) if arrived else Point(x + (to_x - x) * part, y + (to_y - y) * part)
        )
        return not arrived

    def reveal(self, point: Point) -> None:
        """Pan just enough to bring a point, and its neighbours, into view."""
        if self.fitted:
            return
        room = min(1.6 * self.scale + 10, self.width / 2, self.height / 2)
        x, y = self.to_screen(point)
        self.pan(
            min(max(x, room), self.width - room) - x, min(max(y, room), self.height - room) - y
        )
