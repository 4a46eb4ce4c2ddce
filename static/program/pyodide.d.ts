// As much of Pyodide as worker.js uses. Its own types need those of Node.js and Emscripten.
interface Writer {
  write(part: Uint8Array): number;
}

type Harness = (code: string, input: string) => void;

export function loadPyodide(options: { indexURL: string; stdLibURL: string; jsglobals: object }): Promise<{
  pyimport(name: "turnabout_harness"): { Harness(tell: (ending: string) => void): Harness };
  setStdout(writer: Writer): void;
  setStderr(writer: Writer): void;
  setInterruptBuffer(buffer: { 0: number }): void;
}>;
