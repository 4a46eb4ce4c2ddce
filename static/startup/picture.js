// A picture's link body as tiles. docs/formats.md gives the layout.
import { bit } from "./bits.js";

const HEADER = 2;

/**
 * Null for any body that the Python codec refuses.
 * @param {Uint8Array} body
 * @returns {Board | null}
 */
export function readPicture(body) {
  const rows = body[0] + 1, cols = body[1] + 1, nameAt = HEADER + Math.ceil((rows * cols) / 8);
  if (!(nameAt <= body.length)) return null;
  const black = Array.from({ length: rows * cols }, (_, cell) => bit(body, HEADER, cell));
  const first = black.indexOf(true);

  /** @type {Board["tiles"]} */
  function tiles(row, col, mode) {
    const cell = col * rows + rows - 1 - row;
    return [
      col < cols - 1 && "seam east",
      row < rows - 1 && "seam south",
      // The cells are the answer to Decode, which gives only the first. Encode asks for that one.
      mode !== "play" && black[cell] && "cell",
      mode !== "encode" && cell === first && "start",
    ];
  }
  return { rows, cols, tiles, outline: () => "outline", name: body.subarray(nameAt), rules: 0, maskLength: Math.ceil(black.filter(Boolean).length / 8) };
}
