// The records of py/turnabout/app/storage/.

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

/**
 * Leaves a record that cannot be read, for Python to set aside.
 * @param {string} key
 * @param {Record<string, unknown>} record
 * @param {string[]} required the fields that every sound record has
 */
export function store(key, record, required) {
  try {
    const name = `turnabout:${key}`, before = stored(key);
    const isReadable = required.every((field) => typeof before[field] === typeof record[field]);
    if (isReadable || localStorage.getItem(name) === null) localStorage.setItem(name, JSON.stringify({ version: 1, ...record }));
  } catch {
    // Storage is full or blocked, which Python will report.
  }
}

/** On the device's own clock, as in 2027-03-01. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/**
 * As py/turnabout/app/storage/seen.py does, which also keeps the list short.
 * @param {Link} link
 */
export function noteAnswersShown({ kind, mode, checksum }) {
  for (const game of kind.modes[mode].reveals) {
    const key = `seen:${kind.id}.${game}`, known = `${stored(key).puzzles ?? ""}`;
    if (!known.includes(checksum)) store(key, { puzzles: `${known} ${checksum}`.trim() }, ["puzzles"]);
  }
}
