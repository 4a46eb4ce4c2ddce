// Checks and inflates a link. It accepts no more than py/turnabout/core/links.py does.
import { crc32, hex } from "./bits.js";
import { readMember, readPuzzle } from "./bodies.js";
import { exported } from "./exported.js";

const FORM = /(([123])\.([a-z]+)\.([a-z]+)\.)([\w-]+)/;

/** @param {string} text */
const checksum = (text) => new TextEncoder().encode(text).reduce(crc32, 0);

/**
 * The link's fragment, with the mode that it has now.
 * @param {Link} link
 */
export function sealed({ parts: [version, id, base64], mode }) {
  const text = [version, id, mode, base64].join(".");
  return `#${text}${hex(checksum(text))}`;
}

/**
 * Its parts, or none if no eight digits are the checksum of all before them.
 * @param {string} fragment
 */
function checkedParts(fragment) {
  const unescaped = fragment.replace(/%(?:25)*([0-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
  const [, head = "", version, id, mode, tail = ""] = FORM.exec(unescaped) ?? [];
  for (let at = 0, crc = checksum(head); at < tail.length; crc = crc32(crc, tail.charCodeAt(at++))) {
    if (tail.startsWith(hex(crc), at)) return [version, id, mode, tail.slice(0, at)];
  }
  return [];
}

/**
 * True only for obvious damage, which can be reported without waiting for Python.
 * @param {string} fragment
 */
export const isDamaged = (fragment) => /^#[123]\.(?:[\w-]*\.){0,2}[\w-]*\.?$/.test(fragment) && !checkedParts(fragment).length;

/**
 * Null if it unpacks past the limit.
 * @param {string} base64
 * @param {number} most bytes
 */
async function inflate(base64, most) {
  const packed = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const { readable, writable } = new DecompressionStream("deflate-raw");
  const writer = writable.getWriter(), reader = readable.getReader(), body = [];
  // The reader meets the same error.
  Promise.all([writer.write(packed), writer.close()]).catch(() => {});
  for (let part; !(part = await reader.read()).done; ) {
    if (body.length + part.value.length >= most) return null;
    for (const byte of part.value) body.push(byte);
  }
  return Uint8Array.from(body);
}

/**
 * Null for a damaged link, and for any other that is left to Python.
 * @param {string} fragment
 * @returns {Promise<Link | null>}
 */
export async function readLink(fragment) {
  const [version, id, mode, base64] = checkedParts(fragment), plain = version === "1";
  const most = plain ? exported.limits.bytes : exported.limits.setBytes;
  if (!version || fragment.length > 2 * most) return null;
  try {
    const body = await inflate(base64, most);
    if (!body) return null;
    const found = id === "set" && !plain ? readMember(body, Number(version)) : readPuzzle(id, body, Number(version));
    return Object.hasOwn(found.kind.modes, mode) ? { ...found, mode, parts: [version, id, base64] } : null;
  } catch {
    return null;
  }
}
