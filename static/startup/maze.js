// A maze's link body as tiles and streets. docs/formats.md gives the layout.
import { bit } from "./bits.js";
import { TILE } from "./view.js";

const HEADER = 7, LARGEST_SIDE = 100, HOUSE_RULES = 5, DEAD_END = 16;
const HEADINGS = [0, 1, 2, 3];

/**
 * Null for any body that the Python codec refuses.
 * @param {Uint8Array} body
 * @returns {Board | null}
 */
export function readMaze(body) {
  const [rows, cols, entranceRow, entranceCol, goalRow, goalCol, last] = body;
  const cells = rows * cols, planes = HEADER + 2 * cells, nameAt = planes + Math.ceil((7 * cells) / 8);
  const rule = last >> 2, heading = last & 3;
  if (!(rows <= LARGEST_SIDE && cols <= LARGEST_SIDE && rule < HOUSE_RULES && nameAt <= body.length)) return null;

  const [black, wallEast, wallSouth] = [4, 5, 6].map(
    (plane) => (/** @type {number} */ cell) => bit(body, planes, plane * cells + cell),
  );
  const signs = Array.from({ length: 4 * cells }, (_, lane) => {
    const turns = (body[HEADER + (lane >> 1)] >> (lane % 2 ? 0 : 4)) & 15;
    return turns + (bit(body, planes, lane) ? DEAD_END : 0);
  });
  const [entrance, goal] = [[entranceRow, entranceCol], [goalRow, goalCol]].map(([row, col]) =>
    row && row <= rows && col && col <= cols ? (row - 1) * cols + col - 1 : -1,
  );
  if ([entrance, goal].some((cell) => cell < 0 || black(cell)) || signs.some((sign) => sign > DEAD_END)) return null;
  for (let cell = 0; cell < cells; cell++) {
    if ((cell % cols === cols - 1 && wallEast(cell)) || (cell >= cells - cols && wallSouth(cell))) return null;
  }

  const hasSigns = signs.some(Boolean), hedged = rule > 0 && !hasSigns;
  /** @param {string} mode */
  const hasHedges = (mode) => hedged && mode !== "watch";
  /** @type {(row: number, col: number) => number} */
  const cellIn = (row, col) => (row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1);
  /** @type {Streets["neighbour"]} */
  const neighbour = (cell, way) => cellIn(Math.floor(cell / cols) + [-1, 0, 1, 0][way], (cell % cols) + [0, 1, 0, -1][way]);

  /** @type {Streets["sides"]} */
  function sides(cell) {
    return HEADINGS.reduce((open, way) => {
      const next = neighbour(cell, way), wall = way % 2 ? wallEast : wallSouth;
      return next < 0 || black(cell) || black(next) || wall(Math.min(cell, next)) ? open : open | (1 << way);
    }, 0);
  }

  /** @type {Board["tiles"]} */
  function tiles(row, col, mode, game) {
    const cell = row * cols + col, shared = entrance === goal ? " shared" : "";
    return [
      ...(hasHedges(mode) ? hedgeTiles(cell) : streetTiles(cell, mode !== "foot" || Boolean(game?.arrived))),
      cell === goal && `goal${shared}`,
      cell === entrance && (!game || game.started) && `entrance${shared} ${heading}`,
    ];
  }

  /** @param {number} cell */
  const hedgeTiles = (cell) => [Boolean(sides(cell) & 2) && "path east", Boolean(sides(cell) & 4) && "path south", black(cell) && "tree"];

  /**
   * @param {number} cell
   * @param {boolean} withSigns
   */
  function streetTiles(cell, withSigns) {
    const near = HEADINGS.map((way) => neighbour(cell, way) >= 0);
    const signed = HEADINGS.filter((way) => withSigns && signs[4 * cell + way]);
    return [
      "intersection",
      near[1] && "road east",
      near[2] && "road south",
      near[1] && near[2] && "block",
      wallEast(cell) && "wall east",
      wallSouth(cell) && "wall south",
      black(cell) && `building ${near.map(Number).join("")}`,
      black(cell) && near[1] && black(cell + 1) && "terrace",
      ...signed.map((way) => `sign ${signs[4 * cell + way]} ${way}`),
      ...signed.map((way) => !near[way ^ 2] && `driveway ${way}`),
    ];
  }
  /** @type {Streets["cellAt"]} */
  const cellAt = ([x, y]) => cellIn(Math.floor(y / TILE), Math.floor(x / TILE));
  return {
    rows,
    cols,
    tiles,
    outline: (mode) => hasHedges(mode) ? "hedge outline" : "outline",
    name: body.subarray(nameAt),
    rules: 2 * rule + Number(hasSigns),
    streets: { cols, rule, hedged, signs, start: 4 * entrance + heading, goal, neighbour, sides, cellAt },
  };
}
