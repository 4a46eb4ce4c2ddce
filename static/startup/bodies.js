// A link's bytes. It accepts no more than py/turnabout/core/link_bodies.py does.
import { crc32, hex } from "./bits.js";
import { exported } from "./exported.js";
import { readMaze } from "./maze.js";
import { readPicture } from "./picture.js";

const READERS = new Map([["maze", readMaze], ["picture", readPicture]]);
const LINE_FEED = 10;

/**
 * @param {Uint8Array} bytes
 * @param {number} longest
 */
function text(bytes, longest) {
  const found = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  if ([...found].length > longest || found.includes("\n")) throw new RangeError();
  return found.replace(/\p{Cc}/gu, " ").trim();
}

/**
 * The first line, and what follows it.
 * @param {Uint8Array} bytes
 * @param {number} longest
 * @returns {[string, Uint8Array]}
 */
function line(bytes, longest) {
  const end = bytes.indexOf(LINE_FEED);
  if (end < 0) throw new RangeError();
  return [text(bytes.subarray(0, end), longest), bytes.subarray(end + 1)];
}

/**
 * Throws unless it is a puzzle that the early board knows.
 * @param {string} id
 * @param {Uint8Array} body
 * @param {boolean} withCredit
 * @returns {Omit<Link, "mode" | "parts">}
 */
export function readPuzzle(id, body, withCredit) {
  const { limits } = exported;
  let author = "", note = "";
  if (withCredit) {
    [author, body] = line(body, limits.author);
    [note, body] = line(body, limits.note);
  }
  const board = READERS.get(id)?.(body);
  if (!board) throw new RangeError();
  const checksum = hex(body.subarray(0, body.length - board.name.length).reduce(crc32, 0));
  return { kind: exported.kinds[id], board, checksum, name: text(board.name, limits.name), author, note, setTitle: "" };
}

/**
 * The puzzle that a set's link opens on. Throws unless the whole set is sound.
 * @param {Uint8Array} body
 * @returns {Omit<Link, "mode" | "parts">}
 */
export function readMember(body) {
  const { limits } = exported, puzzles = [], [setTitle, afterTitle] = line(body.subarray(1), limits.name);
  const [, all] = line(afterTitle, limits.name);
  for (let rest = all; rest.length; ) {
    const [id, sized] = line(rest, limits.name), end = 2 + sized[0] * 256 + sized[1];
    if (!(end <= sized.length) || id.length + 1 + sized.length !== rest.length) throw new RangeError();
    puzzles.push(readPuzzle(id, sized.subarray(2, end), true));
    rest = sized.subarray(end);
  }
  if (puzzles.length > limits.setPuzzles || body[0] >= puzzles.length) throw new RangeError();
  return { ...puzzles[body[0]], setTitle };
}
