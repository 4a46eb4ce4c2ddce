// Stamps the exported tiles on a canvas.
import { exported } from "./exported.js";
import { TILE } from "./view.js";

/**
 * Undefined for a board that is too large to be worth showing.
 * @param {Link} link
 * @param {number} scale
 */
export const levelFor = ({ kind }, scale) => kind.levels.find((level) => scale >= level.scale);

/**
 * One path for each style.
 * @param {Link} link
 * @param {Level} level
 * @param {number[][]} inSight rows, then columns
 * @param {GameLook} [game]
 */
function stamped({ board, mode }, { tiles }, [rows, cols], game) {
  const paths = new Map(Object.keys(exported.styles).map((style) => [style, new Path2D()]));
  for (const [style, path] of tiles[board.outline(mode)].layers) {
    // Its straight edges grow with the board.
    const grown = path.replace(/([hv])(-?)(\d+)/g, (_, axis, sign, length) => {
      const more = ((axis === "h" ? board.cols : board.rows) - 2) * TILE;
      return axis + sign + (Number(length) + more);
    });
    paths.get(style)?.addPath(new Path2D(grown));
  }
  /** @type {Record<string, Path2D>} */
  const parsed = {};
  /** @param {Stamp} stamp */
  function add([name, [x, y], angle]) {
    const { at, layers } = tiles[name];
    const moved = new DOMMatrix().translateSelf(x, y).rotateSelf(angle).translateSelf(-(at[1] + 0.5) * TILE, -(at[0] + 0.5) * TILE);
    for (const [style, path] of layers) paths.get(style)?.addPath((parsed[path] ??= new Path2D(path)), moved);
  }
  for (const row of rows) {
    for (const col of cols) {
      for (const name of board.tiles(row, col, mode, game)) if (name) add([name, [(col + 0.5) * TILE, (row + 0.5) * TILE], 0]);
    }
  }
  game?.stamps.forEach(add);
  return paths;
}

/**
 * Row and column numbers, as `rulers` in py/turnabout/core/drawing.py puts them round a whole board.
 * @param {CanvasRenderingContext2D} context
 * @param {Link} link
 * @param {number} scale
 * @param {string} halo
 */
function writeRulers(context, { kind: { upward }, board: { rows, cols } }, scale, halo) {
  const every = [1, 2, 5, 10, 20].find((step) => step * scale >= 26) ?? 50;
  const gap = (14 * TILE) / scale, size = (exported.styles.ruler.least * TILE) / scale;
  const y = upward ? rows * TILE + gap : -gap;
  /** @type {(text: string | number, x: number, middle: number) => void} */
  function write(text, x, middle) {
    context.strokeText(`${text}`, x, middle + 0.35 * size);
    context.fillText(`${text}`, x, middle + 0.35 * size);
  }
  Object.assign(context, { font: `600 ${size.toFixed(1)}px ${exported.font}`, textAlign: "center" });
  Object.assign(context, { strokeStyle: halo, lineWidth: size / 4 });
  for (let col = every; col <= cols; col += every) write(col, (col - 0.5) * TILE, y);
  for (let row = every; row <= rows; row += every) write(row, -gap, (upward ? rows - row + 0.5 : row - 0.5) * TILE);
  if (upward) {
    write("x", cols * TILE + gap, y);
    write("y", -gap, -gap);
  }
}

/**
 * The canvas is left empty if the board is too large.
 * @param {HTMLCanvasElement} canvas
 * @param {Link} link
 * @param {View} view
 * @param {boolean} dark
 * @param {GameLook} [game]
 */
export function paint(canvas, link, view, dark, game) {
  const { width, height } = canvas.getBoundingClientRect(), level = levelFor(link, view.scale);
  [canvas.width, canvas.height] = [width, height].map((side) => Math.round(side * devicePixelRatio));
  const context = canvas.getContext("2d");
  if (!level || !context) return;
  context.fillStyle = exported.ground[+dark];
  context.fillRect(0, 0, canvas.width, canvas.height);
  const zoom = (canvas.width / width) * (view.scale / TILE);
  context.setTransform(zoom, 0, 0, zoom, -view.left * zoom, -view.top * zoom);
  context.lineJoin = "round";

  const inSight = [[link.board.rows, view.top, height], [link.board.cols, view.left, width]].map(([count, from, side]) =>
    [...Array(count).keys()].filter((at) => at > from / TILE - 2 && at < from / TILE + side / view.scale + 1),
  );
  const hasRulers = !link.kind.modes[link.mode].steered;
  for (const [name, path] of stamped(link, level, inSight, game)) {
    const { colours, width: units, least, dash, alpha, cap } = exported.styles[name];
    const colour = colours[+dark], lineWidth = Math.max(units, (least * TILE) / view.scale);
    Object.assign(context, { fillStyle: colour, strokeStyle: colour, globalAlpha: alpha, lineCap: cap, lineWidth });
    context.setLineDash(dash.map((part) => part * lineWidth));
    if (lineWidth) context.stroke(path);
    else context.fill(path);
    if (name === "ruler" && hasRulers) writeRulers(context, link, view.scale, exported.ground[+dark]);
  }
}
