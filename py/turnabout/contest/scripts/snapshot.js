// Puts an interpreter back as it was, in a fraction of the time that starting another would take.
// All of Python's state is in its WebAssembly memory, except its files, which Emscripten keeps.

/**
 * Returns the function that restores it. Python must not be running at either time.
 *
 * @param {import("./pyodide.d.ts").Pyodide} python
 */
export function snapshot(python) {
  const memory = python._module.HEAPU8.slice(0, python._module._sbrk(0));
  const files = fieldsUnder(python.FS);
  return () => {
    python._module.HEAPU8.set(memory);
    for (const [object, fields] of files) {
      for (const key of Object.keys(object)) if (!Object.hasOwn(fields, key)) Reflect.deleteProperty(object, key);
      Object.assign(object, fields);
    }
  };
}

/** A copy of the fields of every object that `root` leads to. Bytes are not copied. */
function fieldsUnder(/** @type {object} */ root) {
  const found = new Map([[root, { ...root }]]);
  for (const fields of found.values()) {
    for (const value of Object.values(fields)) {
      const hasFields = typeof value === "object" && value && !ArrayBuffer.isView(value);
      if (hasFields && !found.has(value)) found.set(value, { ...value });
    }
  }
  return found;
}
