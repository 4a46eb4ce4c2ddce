// Frames the board as py/turnabout/app/viewport.py and play/camera.py do.
import { exported } from "./exported.js";

export const TILE = 100;

export class Camera {
  /** Pixels per tile: now, for the whole board, and for the close-up if there is one. */
  scale = 1;
  whole = 1;
  close = 0;
  size = [0, 0];
  /** @type {Point} */
  middle = [0, 0];
  fitted = true;
  /** Whether it is on its way to the car. */
  following = false;

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.lengths = [link.board.cols * TILE, link.board.rows * TILE];
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    const { kind, mode, board: { rows, cols } } = this.link, { steered, sight } = kind.modes[mode], { pixels } = exported;
    const margins = 2 * (steered ? pixels.bareMargin : pixels.margin);
    const close = Math.min(sight ? Math.min(width, height) / sight : pixels.close, pixels.zoomAtMost);
    this.size = [width, height];
    this.whole = Math.min((width - margins) / cols, (height - margins) / rows, pixels.fitAtMost);
    this.close = steered && (this.whole < pixels.readable || sight) ? Math.max(close, this.whole) : 0;
  }

  /** @param {Point} [focus] of a close-up. Without it, or if none is needed, it shows the whole board. */
  frame(focus) {
    this.fitted = !(focus && this.close);
    this.scale = this.fitted ? this.whole : this.close;
    this.middle = [this.lengths[0] / 2, this.lengths[1] / 2];
    if (focus && !this.fitted) this.follow(focus, 1, 1);
  }

  /** @param {number} pixels */
  units(pixels) {
    return (pixels * TILE) / this.scale;
  }

  /** @returns {View} */
  get view() {
    const [left, top] = this.middle.map((middle, axis) => middle - this.units(this.size[axis] / 2));
    return { left, top, scale: this.scale };
  }

  /** @param {Point} by */
  pan(by) {
    const [x, y] = this.middle.map((middle, axis) => Math.min(Math.max(middle + by[axis], 0), this.lengths[axis]));
    this.middle = [x, y];
    this.following = false;
  }

  /**
   * Pans a part of the way to having the point near the middle.
   * @param {Point} point
   * @param {number} part
   */
  follow(point, part, room = exported.game.room) {
    const [across, down] = this.middle.map((middle, axis) => {
      const half = this.units(this.size[axis] / 2), length = this.lengths[axis];
      const slack = half * (1 - room), edge = Math.min(half, length / 2);
      const near = Math.min(Math.max(middle, point[axis] - slack), point[axis] + slack);
      return Math.min(Math.max(near, edge), length - edge) - middle;
    });
    const arrives = Math.hypot(across, down) * (1 - part) < this.units(1);
    this.pan(arrives ? [across, down] : [across * part, down * part]);
    this.following = !arrives;
  }
}
