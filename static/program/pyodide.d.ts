// As much of Pyodide as worker.js uses. Its own types need those of Node.js and Emscripten.
interface Writer {
  write(part: Uint8Array): number;
}

interface Harness {
  run(code: string, input: string): string;
}

export function loadPyodide(options: { indexURL: string; stdLibURL: string; jsglobals: object }): Promise<{
  pyimport(name: "turnabout_harness"): { Harness(halted: (line: number) => void): Harness };
  setStdout(writer: Writer): void;
  setStderr(writer: Writer): void;
  setInterruptBuffer(buffer: { 0: number }): void;
}>;
