// Frames the board as py/turnabout/app/viewport.py and play/camera.py do at the start.
import { exported } from "./exported.js";

export const TILE = 100;

/**
 * The whole board, and the close-up that a game starts in if it has one.
 * @param {Link} link
 * @param {number} width
 * @param {number} height
 * @returns {{ whole: View, closeUp?: View }}
 */
export function views({ kind, mode, board: { rows, cols, entrance } }, width, height) {
  const { starts, sight } = kind.modes[mode], { pixels } = exported;
  const margins = 2 * (starts.length ? pixels.bareMargin : pixels.margin);
  const fit = Math.min((width - margins) / cols, (height - margins) / rows, pixels.fitAtMost);

  /** @type {(scale: number, x: number, y: number) => View} */
  function around(scale, x, y) {
    const [left, top] = [[x, width, cols], [y, height, rows]].map(([middle, side, tiles]) => {
      const half = (side / 2) * (TILE / scale), edge = Math.min(half, (tiles * TILE) / 2);
      return Math.min(Math.max(middle, edge), tiles * TILE - edge) - half;
    });
    return { left, top, scale };
  }
  const whole = around(fit, 0, 0);
  if (!entrance || !starts.length || (fit >= pixels.readable && !sight)) return { whole };
  const close = Math.min(sight ? Math.min(width, height) / sight : pixels.close, pixels.zoomAtMost);
  const [x, y] = starts[entrance.heading];
  return { whole, closeUp: around(Math.max(close, fit), entrance.col * TILE + x, entrance.row * TILE + y) };
}
