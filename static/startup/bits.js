/**
 * One of the bits that start at byte `start`, highest first.
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {number} index
 */
export const bit = (bytes, start, index) => Boolean(bytes[start + (index >> 3)] & (128 >> index % 8));

/**
 * @param {number} crc of what came before
 * @param {number} byte
 */
export function crc32(crc, byte) {
  crc = ~crc ^ byte;
  for (let round = 0; round < 8; round++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return ~crc >>> 0;
}

/** @param {number} crc */
export const hex = (crc) => crc.toString(16).padStart(8, "0");
