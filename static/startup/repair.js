// After a start has failed: finds the file at fault, and replaces a bad copy that the browser has kept.
import { element, written } from "./exported.js";

const RELOADED = "turnabout-repaired";
const PATIENCE_MS = 60_000;
const message = element("loading-message");

/**
 * Which of the message's texts says what is wrong with a file. Empty if nothing is.
 * @param {string} path
 * @param {string} integrity
 * @param {RequestCache} cache
 */
async function faultOf(path, integrity, cache) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const whole = await fetch(path, { cache, integrity, signal }).catch(() => null);
  // If the host answers at all, the connection is not to blame.
  if (!whole) return fetch(path, { signal }).then(() => "textDamaged", () => "textNoLoad");
  return path.endsWith(".js") && !/(java|ecma)script/i.test(whole.headers.get("Content-Type") ?? "") ? "textWrongType" : "";
}

/** @param {string} path */
async function forget(path) {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(path);
}

/**
 * True if the file was bad, and is now good. If it stays bad, this throws what to say.
 * @param {[path: string, integrity: string]} file
 */
async function mend([path, integrity]) {
  if (!(await faultOf(path, integrity, "default"))) return false;
  // Plain HTTP and blocked storage have no caches to clear.
  await forget(path).catch(() => {});
  const fault = await faultOf(path, integrity, "reload");
  if (fault) throw new Error(message.dataset[fault]?.replace("{file}", path.slice(path.indexOf("/") + 1)));
  return true;
}

/** A reload is allowed only once in a row, and never where that cannot be remembered. */
function mayReload() {
  try {
    const first = !sessionStorage.getItem(RELOADED);
    sessionStorage.setItem(RELOADED, "yes");
    return first;
  } catch {
    return false;
  }
}

async function repair() {
  const advice = message.textContent, { textChecking = "", textMended = "" } = message.dataset;
  message.textContent = textChecking;
  try {
    const mended = (await Promise.all(Object.entries(written("release").hashes).map(mend))).includes(true);
    message.textContent = mended ? textMended : advice;
    if (mended && !element("loading").hidden && mayReload()) location.reload();
  } catch (fault) {
    message.textContent = /** @type {Error} */ (fault).message;
  }
}

export function repairAfterFailure() {
  addEventListener("turnabout:failed", repair);
  addEventListener("turnabout:ready", () => {
    try {
      sessionStorage.removeItem(RELOADED);
    } catch {
      // Storage is blocked.
    }
  });
}
