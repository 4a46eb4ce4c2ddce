// A game's saved progress, in the format of py/turnabout/app/storage/progress.py, and its clock.
import { exported } from "./exported.js";
import { fields, store, stored, today } from "./storage.js";

/** Counts the time for which the puzzle is in sight. */
export class Clock {
  milliseconds = 0;
  /** @type {number | undefined} */
  since;

  /** @param {boolean} running */
  count(running) {
    const now = performance.now();
    this.milliseconds += Math.min(now - (this.since ?? now), 1000 * exported.game.longestThought);
    this.since = running ? now : undefined;
    return Math.round(this.milliseconds);
  }

  /** The milliseconds since they were last taken. */
  take() {
    const taken = this.count(this.since !== undefined);
    this.milliseconds = 0;
    return taken;
  }
}

/** @param {unknown} found */
const amount = (found) => Number(found) || 0;

/**
 * @param {unknown} found
 * @returns {SavedGame | undefined}
 */
function checked(found) {
  const record = /** @type {SavedGame} */ (found);
  if (typeof record.state !== "string" || !Number.isInteger(record.saved)) return undefined;
  return { ...record, earlier: Array.isArray(record.earlier) ? record.earlier : [], effort: { ...record.effort } };
}

/** @param {SavedGame} record */
const pushed = ({ state, earlier }) =>
  state ? [...new Set([state, ...earlier])].slice(0, Math.max(exported.game.earlierKept, earlier.length)) : earlier;

export class Progress {
  /** Whether it holds anything that Python may not find in storage. */
  changed = false;

  /** @param {Link} link */
  constructor({ kind, mode, checksum }) {
    this.key = `progress:${kind.id}.${mode}.${checksum}`;
    const here = checked(stored(this.key)) ?? { version: 1, state: "", saved: 0, earlier: [], effort: {} };
    const [, base64 = ""] = /&progress=([\w-]+)/.exec(location.hash) ?? [];
    const carried = checked(fields(() => atob(base64.replaceAll("-", "+").replaceAll("_", "/"))));
    /** @type {SavedGame} */
    this.record = here;
    if (carried && carried.saved > here.saved) {
      const most = Object.entries(carried.effort).map(([name, one]) => [name, Math.max(amount(one), amount(here.effort[name]))]);
      const moves = carried.state && carried.state !== here.state ? { state: carried.state, earlier: pushed(here) } : {};
      this.record = { ...carried, ...here, ...moves, effort: { ...here.effort, ...Object.fromEntries(most) } };
    }
  }

  /**
   * With more time and undone moves.
   * @param {Record<string, number>} spent
   * @returns {SavedGame}
   */
  plus(spent) {
    const effort = { ...this.record.effort };
    for (const name in spent) effort[name] = amount(effort[name]) + spent[name];
    return { begun: today(), ...this.record, effort, saved: Date.now() };
  }

  /**
   * @param {Trip} trip
   * @param {Record<string, number>} spent
   * @param {boolean} discards whether the attempt so far is kept, to be brought back
   */
  save(trip, spent, discards) {
    const earlier = discards ? pushed(this.record) : this.record.earlier;
    // The date tells Python that it has yet to judge the win.
    this.record = { ...this.plus(spent), state: trip.save(), earlier, arrived: trip.arrived ? today() : undefined };
    this.changed = true;
    store(this.key, { ...this.record }, ["state", "saved"]);
  }

  /**
   * What py/turnabout/app/handover.py adds to a link.
   * @param {number} milliseconds not yet saved
   */
  parameter(milliseconds) {
    const ascii = JSON.stringify({ ...this.plus({ milliseconds }), earlier: [] }).replace(/[^ -~]/g, "");
    return `&progress=${btoa(ascii).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  }
}
