// A link's bytes. It accepts no more than py/turnabout/core/link_bodies.py does.
import { crc32, hex } from "./bits.js";
import { exported } from "./exported.js";
import { readMaze } from "./maze.js";
import { readPicture } from "./picture.js";

const READERS = new Map([["maze", readMaze], ["picture", readPicture]]);
const LINE_FEED = 10, WITH_CREDIT = 2, WITH_MASK = 3;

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
 * A part that starts with its length, and what follows it.
 * @param {Uint8Array} bytes
 */
function sized(bytes) {
  const end = 2 + bytes[0] * 256 + bytes[1];
  if (!(end <= bytes.length)) throw new RangeError();
  return [bytes.subarray(2, end), bytes.subarray(end)];
}

/**
 * Throws unless it is a puzzle that the early board knows.
 * @param {string} id
 * @param {Uint8Array} body
 * @param {number} version
 * @returns {Omit<Link, "mode" | "parts">}
 */
export function readPuzzle(id, body, version) {
  const { limits } = exported;
  let author = "", note = "", mask = body.subarray(0, 0);
  if (version >= WITH_CREDIT) {
    [author, body] = line(body, limits.author);
    [note, body] = line(body, limits.note);
  }
  if (version >= WITH_MASK) [mask, body] = sized(body);
  const board = READERS.get(id)?.(body);
  if (!board || (mask.length && mask.length !== board.maskLength)) throw new RangeError();
  const checksum = hex(body.subarray(0, body.length - board.name.length).reduce(crc32, 0));
  return { kind: exported.kinds[id], board, checksum, name: text(board.name, limits.name), author, note, setTitle: "" };
}

/**
 * The puzzle that a set's link opens on. Throws unless the whole set is sound.
 * @param {Uint8Array} body
 * @param {number} version
 * @returns {Omit<Link, "mode" | "parts">}
 */
export function readMember(body, version) {
  const { limits } = exported, puzzles = [], [setTitle, afterTitle] = line(body.subarray(1), limits.name);
  const [, all] = line(afterTitle, limits.name);
  for (let rest = all; rest.length; ) {
    const [id, afterId] = line(rest, limits.name), [packed, following] = sized(afterId);
    if (id.length + 1 + afterId.length !== rest.length) throw new RangeError();
    puzzles.push(readPuzzle(id, packed, version));
    rest = following;
  }
  if (puzzles.length > limits.setPuzzles || body[0] >= puzzles.length) throw new RangeError();
  return { ...puzzles[body[0]], setTitle };
}
