"""What a player sees of the board: all of it, or a part that follows them."""

from math import exp

from turnabout.app.handover import Handover
from turnabout.app.viewport import Viewport
from turnabout.core.drawing import Point
from turnabout.play.game import Game

# Pixels per tile: the least at which a board can be played whole, and that of a close-up.
FOR_SIGNS, _FOR_TILES = (52, 80), (18, 36)
EASING_SECONDS = 0.12


class Camera:
    def __init__(self, viewport: Viewport, game: Game) -> None:
        self._viewport, self._game = viewport, game
        self._readable, self._close = FOR_SIGNS if game.steered else _FOR_TILES
        self._framed_for: object = None
        self._followed: Point | None = None  # once it is in view, the player may look elsewhere
        self._wants_whole: bool | None = None

    @property
    def has_choice(self) -> bool:
        viewport = self._viewport
        return not viewport.fitted or viewport.scale < self._readable or bool(self._game.sight)

    def switch(self) -> None:
        """Switches between the whole board and a close-up."""
        self._wants_whole = not self._viewport.fitted
        self._frame(self._wants_whole)

    def take_over(self, handover: Handover, game_moving: bool) -> None:
        """Starts with the view that the early board had."""
        self._wants_whole = handover.whole or None
        self.tick(0, game_moving)
        if handover.middle and not self._viewport.fitted:
            self._viewport.middle = handover.middle
            self._followed = None if handover.following else self._game.focus()

    def _frame(self, whole: bool) -> None:
        viewport, sight, focus = self._viewport, self._game.sight, self._game.focus()
        viewport.fit()
        if not whole:
            scale = min(viewport.width, viewport.height) / sight if sight else self._close
            viewport.zoom(max(scale / viewport.scale, 1))
            if focus:
                viewport.follow(focus, room=1)

    def tick(self, seconds: float, game_moving: bool) -> bool:
        """True while the view is still on its way."""
        viewport, game, focus = self._viewport, self._game, self._game.focus()
        if not game.steered:
            if focus and focus != self._followed:
                viewport.reveal(focus)
            self._followed = focus
            return False
        over = game.gave_up or (game.won and not game_moving)
        if (wanted := (viewport.width, viewport.height, over)) != self._framed_for:
            self._framed_for = wanted
            viewport.fit()
            whole = not self.has_choice if self._wants_whole is None else self._wants_whole
            self._frame(over or whole)
        if focus and focus != self._followed and not viewport.fitted:
            if viewport.follow(focus, part=1 - exp(-seconds / EASING_SECONDS)):
                return True
            self._followed = focus
        return False
