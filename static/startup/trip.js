// Where the car has been, as in py/turnabout/play/maze/trip.py. Its exits come from Python's table.
import { exported } from "./exported.js";

const LETTERS = "NESW", HEADINGS = [0, 1, 2, 3];

export class Trip {
  /**
   * @param {Streets} streets
   * @param {string} saved
   */
  constructor(streets, saved) {
    this.streets = streets;
    const [walked, ...marks] = `${saved}||`.split("|");
    const isOpen = (/** @type {number} */ lane) => lane < streets.signs.length && streets.sides(lane >> 2) & (1 << (lane & 3 ^ 2));
    const [tried, pencilled] = marks.map((text) => (text.match(/\b\d{1,5}\b/g) ?? []).map(Number).filter(isOpen));
    /** @type {number[]} */
    this.trail = [];
    this.tried = new Set(tried);
    this.pencilled = new Set(pencilled);
    for (const letter of walked) this.go(LETTERS.indexOf(letter));
  }

  save() {
    const marks = [this.abandoned, [...this.pencilled]].map((lanes) => lanes.sort((a, b) => a - b).join(" "));
    return [this.trail.map((lane) => LETTERS[lane & 3]).join(""), ...marks].join("|").replace(/\|+$/, "");
  }

  get abandoned() {
    const driven = new Set(this.trail);
    return [...this.tried].filter((lane) => !driven.has(lane));
  }

  /** The lane after so many moves. Before the first, it is the one that leads into the entrance. */
  lane(moves = this.trail.length) {
    return this.trail[moves - 1] ?? this.streets.start;
  }

  get cell() {
    return this.lane() >> 2;
  }

  get arrived() {
    return this.trail.length > 0 && this.cell === this.streets.goal;
  }

  exits(moves = this.trail.length) {
    const { rule, signs, sides } = this.streets, { exits, firstExits } = exported.game, lane = this.lane(moves);
    const row = moves ? exits[rule][signs[lane]] : firstExits;
    const bits = this.arrived ? 0 : parseInt(row[4 * sides(lane >> 2) + (lane & 3)], 16);
    return HEADINGS.filter((heading) => bits & (1 << heading));
  }

  /** @param {number} heading */
  laneAhead(heading) {
    return 4 * this.streets.neighbour(this.cell, heading) + heading;
  }

  /**
   * False if it is not allowed.
   * @param {number} heading
   */
  go(heading) {
    if (!this.exits().includes(heading)) return false;
    this.trail.push(this.laneAhead(heading));
    this.tried.add(this.lane());
    return true;
  }

  goWhileForced() {
    const driven = new Set([this.lane()]);
    for (let exits; (exits = this.exits()).length === 1 && !driven.has(this.laneAhead(exits[0])); driven.add(this.lane())) {
      this.go(exits[0]);
    }
  }

  lastChoice() {
    let moves = this.trail.length - 1;
    while (moves > 0 && this.exits(moves).length < 2) moves--;
    return moves;
  }
}
