// The moves of py/turnabout/play/maze/game.py that need no solving. Python replays and judges them.
import { exported } from "./exported.js";
import { Progress } from "./progress.js";
import { stored } from "./storage.js";
import { Trip } from "./trip.js";

export class Game {
  /** How many moves the car has glided through. */
  shown = 0;
  /** Moves taken back since the last save. */
  undone = 0;
  /** Whether the last move was not allowed. */
  refused = false;
  /** When the board was last tapped. */
  tapped = -Infinity;

  /**
   * @param {Link} link
   * @param {Streets} streets
   * @param {import("./progress.js").Clock} clock
   * @param {(arrived: boolean) => void} moved is told of each move that is saved
   */
  constructor(link, streets, clock, moved) {
    this.clock = clock;
    this.moved = moved;
    this.progress = new Progress(link);
    /** Which of the lessons it is, if any. */
    this.lesson = exported.game.lessons[`${link.mode}.${link.checksum}.${link.name}${link.author}${link.note}`];
    this.drivesOn = this.lesson === undefined && !stored("settings").unassisted;
    this.trip = new Trip(streets, "");
    this.revert();
  }

  revert() {
    this.trip = new Trip(this.trip.streets, this.progress.record.state);
    this.shown = this.trip.trail.length;
    this.undone = 0;
    /** Once an arrival is saved, the rest is Python's. */
    this.over = this.trip.arrived;
  }

  save(discards = false) {
    if (this.over) return;
    const before = this.progress.record.state;
    this.progress.save(this.trip, { milliseconds: this.clock.take(), undone: this.undone }, discards);
    this.undone = 0;
    this.over = this.trip.arrived;
    if (this.progress.record.state !== before) this.moved(this.over);
  }

  /** @param {number} heading */
  move(heading) {
    const before = this.trip.trail.length;
    this.refused = !this.trip.go(heading);
    if (!this.refused) this.shown = before;
    return !this.refused;
  }

  driveOn() {
    if (this.drivesOn) this.trip.goWhileForced();
  }

  /** @param {number} heading */
  step(heading) {
    if (this.move(heading)) this.driveOn();
  }

  /** @param {number} moves */
  rewind(moves) {
    this.undone += this.trip.trail.splice(moves).length;
    this.shown = moves;
    this.refused = false;
  }

  back() {
    this.rewind(this.drivesOn ? this.trip.lastChoice() : this.trip.trail.length - 1);
  }

  /**
   * True while the car is still on its way.
   * @param {number} seconds
   */
  tick(seconds) {
    const moves = this.trip.trail.length;
    this.shown = Math.min(moves, this.shown + seconds * Math.max(exported.game.movesASecond, moves - this.shown));
    return this.shown < moves;
  }
}
