// What must run before Python: fetch the runtime in parallel, show progress, explain a failure.
(() => {
  const release = JSON.parse(document.getElementById("release").textContent);
  const message = document.getElementById("loading-message");
  const bar = document.getElementById("loading-bar");
  const START_SECONDS = 40;
  const STALL_SECONDS = 15;
  let settled = false;

  function fail(advice, canRetry = true) {
    if (settled) return;
    settled = true;
    message.textContent = advice;
    message.setAttribute("role", "alert");
    bar.hidden = true;
    document.getElementById("loading-retry").hidden = !canRetry;
    if (canRetry) dispatchEvent(new Event("turnabout:failed"));
  }
  const failToLoad = () =>
    fail(message.dataset.textNoLoad);
  const failToStart = () =>
    fail(message.dataset.textNoStart);

  if (location.protocol === "file:" || !release) {
    return fail(
      message.dataset.textFromFile,
      false,
    );
  }
  if (typeof WebAssembly !== "object") return failToStart();
  // Pyodide runs on switched stacks wherever it finds this, and they now and then crash a Chromium
  // tab (see Pyodide's issue 6106). Nothing here needs them.
  delete WebAssembly.Suspending;
  const compile = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const compiled = compile(...given);
    compiled.catch(failToStart);
    return compiled;
  };

  // PyScript waits on IndexedDB, which blocked storage refuses, for a package cache that is never used.
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const emptyStore = new Proxy({}, { get: () => () => answer([]) });
  const open = () => answer({ transaction: () => ({ objectStore: () => emptyStore }), close() {} });
  Object.defineProperty(window, "indexedDB", { value: { open } });

  let stallTimer;
  function showStalled(stalled) {
    if (settled) return;
    message.textContent = stalled ? message.dataset.textStalled : message.dataset.textLoading;
    message.setAttribute("role", stalled ? "alert" : "none");
    bar.hidden = stalled;
    document.getElementById("loading-retry").hidden = !stalled;
  }
  function expectMore(expected) {
    clearTimeout(stallTimer);
    if (message.getAttribute("role") === "alert") showStalled(false);
    if (expected) stallTimer = setTimeout(showStalled, STALL_SECONDS * 1000, true);
  }
  expectMore(true);

  const total = Object.values(release.sizes).reduce((sum, size) => sum + size);
  let received = 0;
  function count(bytes) {
    received += bytes;
    if (settled) return;
    bar.value = (0.85 * received) / total;
    expectMore(received < total);
    if (received < total) return;
    message.textContent = message.dataset.textStarting;
    // Pyodide reports some failures only to the console.
    setTimeout(failToStart, START_SECONDS * 1000);
  }

  async function watch(response, size) {
    const reader = response.clone().body.getReader();
    let left = size;
    for (let part; !(part = await reader.read()).done; ) {
      const bytes = Math.min(left, part.value.length);
      left -= bytes;
      if (bytes) count(bytes);
    }
    if (left) count(left);
  }

  async function download(path, size) {
    const response = await nativeFetch(path);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    watch(response, size).catch(failToLoad);
    const wrongType = path.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
    return wrongType ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } }) : response;
  }

  // PyScript and Pyodide ask for their files one after another. Start them all now, and hand each
  // over when it is asked for.
  const nativeFetch = window.fetch.bind(window);
  const early = new Map();
  window.fetch = (resource, ...rest) => {
    const address = new URL(resource.url ?? resource, location.href).href;
    const response = early.get(address);
    early.delete(address);
    return response ?? nativeFetch(resource, ...rest);
  };
  const add = (tag, properties) =>
    document.head.append(Object.assign(document.createElement(tag), properties, { onerror: failToLoad }));
  for (const [path, size] of Object.entries(release.sizes)) {
    if (/\.m?js$/.test(path) && document.createElement("link").relList.supports("modulepreload")) {
      add("link", { rel: "modulepreload", href: path, onload: () => count(size) });
    } else {
      const response = download(path, size);
      response.catch(failToLoad);
      early.set(new URL(path, location.href).href, response);
    }
  }
  add("script", { type: "module", src: `${release.runtime}/core.js` });

  addEventListener("unhandledrejection", failToStart);
  addEventListener("error", ({ filename }) => filename?.includes(release.runtime) && failToStart());
  // The script has run to its end, or to an error, without the page saying that it is ready.
  addEventListener("py:done", failToStart);
  addEventListener("turnabout:ready", () => {
    settled = true;
    window.fetch = nativeFetch;
  });
})();
