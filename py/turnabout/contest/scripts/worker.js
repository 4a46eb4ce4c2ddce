// Starts a second Python for a user's program, and holds it to limits that Python cannot set for
// itself. ../views/worker.py is the page's end, and ../worker/ has the Python that runs in here.
import { MemoryLimit } from "./memory.js";
import { snapshot } from "./snapshot.js";

/** @typedef {{ runtime: string, library: string, outputBytes: number, memoryBytes: number }} Settings */

// The page treats a silence longer than the time limit plus this as a stuck program.
const QUIET_MILLISECONDS = 100;

/** @param {object} message */
const reply = (message) => postMessage(JSON.stringify(message));

/** What a program writes to one stream, up to a limit. */
class Stream {
  size = 0;
  flooded = false;

  /** @param {number} limit */
  constructor(limit) {
    this.bytes = new Uint8Array(limit);
  }

  /** @param {Uint8Array} part */
  write(part) {
    const kept = part.subarray(0, this.bytes.length - this.size);
    this.bytes.set(kept, this.size);
    this.size += kept.length;
    this.flooded ||= kept.length < part.length;
    return part.length;
  }

  take() {
    const text = new TextDecoder().decode(this.bytes.subarray(0, this.size));
    [this.size, this.flooded] = [0, false];
    return text;
  }
}

/** @param {Settings} settings */
async function loadPython({ runtime, library }) {
  // As in the page: switched stacks can crash a tab, and a host may not know the type of .wasm.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  const compile = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const response = await source, headers = { "Content-Type": "application/wasm" };
      const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
      return await compile(isTyped ? response : new Response(response.body, { headers }), imports);
    } catch (error) {
      reply({ ending: "broken" }); // Pyodide would only log it, and wait for ever.
      throw error;
    }
  };
  const indexURL = new URL(runtime, location.href).href;
  /** @type {typeof import("./pyodide.d.ts")} */
  const { loadPyodide } = await import(`${indexURL}pyodide.js`);
  return loadPyodide({ indexURL, stdLibURL: new URL(library, location.href).href, jsglobals: {} });
}

/** @param {Settings} settings */
async function start(settings) {
  const python = await loadPython(settings);
  const output = new Stream(settings.outputBytes), errors = new Stream(settings.outputBytes);
  const memory = new MemoryLimit(python, settings.memoryBytes);
  let deadline = Infinity, isHalted = false;
  /** @type {string | null} The output on which the next case follows with no word to the page. */
  let awaited = null;
  let passed = 0, replyDue = 0;
  const isFlooded = () => output.flooded || errors.flooded;

  /** Once a run. */
  function finish(/** @type {{ ending: string, status?: number, line?: number, why?: string }} */ ending) {
    if (deadline === Infinity) return;
    deadline = Infinity;
    const excess = isFlooded() ? { ending: "output" } : memory.isPassed && { ending: "memory" };
    const result = { ...ending, ...excess, output: output.take(), errors: errors.take() };
    const isRight = result.ending === "exit" && !result.status && result.output === awaited;
    if (isRight && performance.now() < replyDue) passed++;
    else reply({ ...result, passed });
  }

  python.setStdout(output);
  python.setStderr(errors);
  const { Harness, HALT_SIGNAL } = python.pyimport("turnabout.contest.worker.harness");
  const execute = Harness((ending, status, line, why) => finish({ ending, status, line, why }), () => memory.used);
  // Pyodide would ask for a report of a crash that is the program's own.
  console.error = () => {};
  // Python polls this for signals. Shared memory would need special headers, and a getter does not.
  python.setInterruptBuffer({
    get 0() {
      if (isHalted || !(isFlooded() || memory.isPassed || performance.now() > deadline)) return 0;
      isHalted = true;
      return HALT_SIGNAL;
    },
    set 0(_cleared) {},
  });
  const restore = snapshot(python);

  function run(/** @type {string} */ code, /** @type {string} */ input, /** @type {number} */ seconds) {
    restore();
    memory.reset();
    output.take(); // Unwinding after os._exit may have flushed a file.
    errors.take();
    [deadline, isHalted] = [performance.now() + 1000 * seconds, false];
    try {
      execute(code, input);
    } catch {
      finish({ ending: memory.wasRefused ? "memory" : "broken" });
    }
  }

  onmessage = ({ data }) => {
    const { code, cases, seconds } = JSON.parse(data);
    [passed, replyDue] = [0, performance.now() + QUIET_MILLISECONDS];
    for (let at = 0; at === passed; at++) {
      awaited = at + 1 < cases.length ? cases[at][1] : null;
      run(code, cases[at][0], seconds);
    }
  };
}

onmessage = ({ data }) =>
  start(JSON.parse(data)).then(
    () => reply({ ending: "started" }),
    (error) => {
      console.warn(error);
      reply({ ending: "broken" });
    },
  );
