// Starts a second Python for a user's program, and holds it to limits that Python cannot set for
// itself. py/turnabout/web/program/ has the page's end, and the harness that runs in here.

/** @typedef {{ runtime: string, library: string, seconds: number, outputBytes: number, memoryBytes: number }} Settings */

const SIGALRM = 14;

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
    this.size = 0;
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

/** A tab shares its memory with its workers. Python sees a refusal as a MemoryError. */
function capMemory(/** @type {number} */ bytes, /** @type {() => void} */ refused) {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 <= bytes) return grow.call(this, pages);
    refused();
    throw new RangeError("over the limit");
  };
}

/** @param {Settings} settings */
async function start(settings) {
  const python = await loadPython(settings);
  const output = new Stream(settings.outputBytes), errors = new Stream(settings.outputBytes);
  let deadline = Infinity, wasRefusedMemory = false;
  const isFlooded = () => output.flooded || errors.flooded;

  /** Once a run. */
  function finish(/** @type {object} */ ending) {
    if (deadline === Infinity) return;
    deadline = Infinity;
    const flood = isFlooded() && { ending: "output" };
    reply({ ...ending, ...flood, output: output.take(), errors: errors.take() });
  }

  python.setStdout(output);
  python.setStderr(errors);
  const harness = python.pyimport("turnabout_harness").Harness((line) => finish({ ending: "time", line }));
  capMemory(settings.memoryBytes, () => (wasRefusedMemory = true));
  // Python polls this for signals. Shared memory would need special headers, and a getter does not.
  python.setInterruptBuffer({
    get 0() {
      return isFlooded() || performance.now() > deadline ? SIGALRM : 0;
    },
    set 0(_cleared) {},
  });

  onmessage = ({ data }) => {
    const { code, input } = JSON.parse(data);
    [deadline, wasRefusedMemory] = [performance.now() + 1000 * settings.seconds, false];
    try {
      finish(JSON.parse(harness.run(code, input)));
    } catch {
      finish({ ending: wasRefusedMemory ? "memory" : "broken" });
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
