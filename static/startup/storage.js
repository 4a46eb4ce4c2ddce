// Reads what py/turnabout/app/storage/ has stored.

/**
 * Empty if there is none, or storage is blocked.
 * @param {() => string | null} text
 * @returns {Record<string, string | undefined>}
 */
export function fields(text) {
  try {
    const found = JSON.parse(text() ?? "");
    return found.version === 1 ? found : {};
  } catch {
    return {};
  }
}

/** @param {string} key */
export const stored = (key) => fields(() => localStorage.getItem(`turnabout:${key}`));

/** On the device's own clock, as in 2027-03-01. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}
