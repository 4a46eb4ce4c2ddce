// Holds a program to its memory limit. A tab shares its memory with its workers, and files lie in it too.

const O_APPEND = 1024;

export class MemoryLimit {
  /** Whether Python has been refused memory, which it sees as a MemoryError and may survive. */
  wasRefused = false;
  #written = 0;
  /** @type {number} */
  #limit;
  /** @type {import("./pyodide.d.ts").Pyodide} */
  #python;

  /**
   * @param {import("./pyodide.d.ts").Pyodide} python
   * @param {number} limit in bytes
   */
  constructor(python, limit) {
    [this.#python, this.#limit] = [python, limit];
    const { FS } = python, { MEMFS } = FS.filesystems, { prototype } = WebAssembly.Memory;
    const { grow } = prototype, { write } = FS, { resizeFileStorage } = MEMFS;
    const refuse = () => {
      this.wasRefused = true;
      throw new RangeError("over the limit");
    };
    const store = (/** @type {number} */ bytes) => {
      this.#written += Math.max(bytes, 0);
      if (this.isPassed) throw new FS.ErrnoError(python.ERRNO_CODES.ENOSPC);
    };
    prototype.grow = function (/** @type {number} */ pages) {
      return this.buffer.byteLength + pages * 65536 <= limit ? grow.call(this, pages) : refuse();
    };
    FS.write = (stream, buffer, offset, length, position, canOwn) => {
      // Only overwriting a file's bytes needs no more memory. A pipe has no position.
      const { node, flags, seekable } = stream, isAtEnd = !seekable || flags & O_APPEND;
      if (!FS.isChrdev(node.mode)) store(length + (isAtEnd ? 0 : (position ?? stream.position) - node.usedBytes));
      return write(stream, buffer, offset, length, position, canOwn);
    };
    MEMFS.resizeFileStorage = (node, size) => {
      store(size - node.usedBytes);
      resizeFileStorage(node, size);
    };
  }

  get used() {
    return this.#python._module._sbrk(0) + this.#written;
  }

  get isPassed() {
    return this.used > this.#limit;
  }

  reset() {
    [this.wasRefused, this.#written] = [false, 0];
  }
}
