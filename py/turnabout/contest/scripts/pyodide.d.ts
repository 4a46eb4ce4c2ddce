// As much of Pyodide as the worker uses. Its own types need those of Node.js and Emscripten.
interface Writer {
  write(part: Uint8Array): number;
}

interface FileNode {
  mode: number;
  usedBytes: number;
}

interface FileSystem {
  write(
    stream: { node: FileNode; position: number; flags: number; seekable: boolean },
    buffer: Uint8Array,
    offset: number,
    length: number,
    position?: number,
    canOwn?: boolean,
  ): number;
  isChrdev(mode: number): boolean;
  ErrnoError: new (errno: number) => Error;
  filesystems: { MEMFS: { resizeFileStorage(node: FileNode, size: number): void } };
}

type Tell = (ending: string, status: number, line: number, why: string) => void;

export interface Pyodide {
  pyimport(name: "turnabout.contest.worker.harness"): {
    HALT_SIGNAL: number;
    Harness(tell: Tell, memoryUsed: () => number): (code: string, input: string) => void;
  };
  setStdout(writer: Writer): void;
  setStderr(writer: Writer): void;
  setInterruptBuffer(buffer: { 0: number }): void;
  FS: FileSystem;
  ERRNO_CODES: { ENOSPC: number };
  _module: { HEAPU8: Uint8Array; _sbrk(increment: 0): number };
}

export function loadPyodide(options: { indexURL: string; stdLibURL: string; jsglobals: object }): Promise<Pyodide>;
