// What a tap or a drag means, as in py/turnabout/play/player.py and play/maze/gestures.py.
import { exported } from "./exported.js";
import { carAt, spot } from "./scene.js";
import { TILE } from "./view.js";

const { road, arrival, grip, onTrail, spacing, tapSlop, swipe, doubleTap, flick } = exported.game.gestures;

/** @type {(one: Point, other: Point) => Point} */
const minus = ([x, y], [fromX, fromY]) => [x - fromX, y - fromY];
/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(...minus(one, other));
/** @param {Point} direction */
const nearestHeading = ([across, down]) => (Math.abs(across) > Math.abs(down) ? (across > 0 ? 1 : 3) : down > 0 ? 2 : 0);

/**
 * How many moves led to this point of the trail, or 0. Around the car's exits it does not count.
 * @param {Trip} trip
 * @param {Point} point
 */
function tappedTrail(trip, point) {
  const away = minus(point, spot(trip, trip.lane())), [aside, along] = away.map(Math.abs).sort((a, b) => a - b);
  if (along <= road || (trip.exits().includes(nearestHeading(away)) && aside <= arrival && along <= TILE + road)) return 0;
  let found = 0, gap = Math.min(onTrail, distance(point, carAt(trip, trip.trail.length)));
  for (let moves = 1; moves < trip.trail.length; moves++) {
    for (const part of exported.game.trailParts) {
      const near = distance(point, carAt(trip, moves + part));
      if (near <= gap + 1e-6) [found, gap] = [moves, near];
    }
  }
  return found;
}

/** One finger, or the mouse, from its press to its release. */
export class Press {
  time = performance.now();
  /** @type {Point | undefined} undefined while it may still be a tap */
  pen;
  drives = false;
  pans = false;
  acted = false;
  forward = false;
  /** The last tile that it crossed without reaching the intersection. */
  passed = -1;

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./view.js").Camera} camera
   * @param {Point} start
   */
  constructor(game, camera, start) {
    this.game = game;
    this.camera = camera;
    this.start = start;
    /** Python replays these, if it takes over before the release. */
    this.points = [start];
    this.inside = this.reached(start);
  }

  /** @param {Point} point */
  drag(point) {
    const { game: { trip }, camera, start } = this;
    this.points.push(point);
    if (!this.pen) {
      if (distance(point, start) <= camera.units(tapSlop)) return;
      this.drives = !trip.arrived && [carAt(trip, trip.trail.length), spot(trip, trip.lane())].some((at) => distance(at, start) <= grip);
    }
    if (!this.drives && !camera.fitted && performance.now() - this.time > 1000 * flick) {
      camera.pan(minus(start, point));
      this.pans = true;
    }
    const from = this.pen ?? start, [across, down] = minus(point, from), count = Math.ceil(Math.hypot(across, down) / spacing) || 1;
    for (let step = 1; this.drives && step <= count; step++) this.reach([from[0] + (across * step) / count, from[1] + (down * step) / count]);
    this.pen = point;
  }

  release() {
    const { game, pen, start } = this;
    if (this.pans || game.over) return;
    if (!pen) {
      // The first of two taps may have put the trail under the second.
      const again = performance.now() - game.tapped < 1000 * doubleTap, moves = tappedTrail(game.trip, start);
      game.tapped = performance.now();
      if (moves && again) return;
      if (moves) game.rewind(moves);
      else this.tapAhead();
      game.save(moves > 0);
      return;
    }
    if (this.forward) game.driveOn();
    if (!this.acted && distance(start, pen) > this.camera.units(swipe)) game.step(nearestHeading(minus(pen, start)));
    else if (!this.acted && !tappedTrail(game.trip, start)) this.tapAhead();
    game.save();
  }

  /** The way from the intersection ahead. On the car itself, its only exit. */
  tapAhead() {
    const { game, game: { trip }, start } = this, away = minus(start, spot(trip, trip.lane())), exits = trip.exits();
    if (distance(start, carAt(trip, trip.trail.length)) >= onTrail && Math.hypot(...away) >= road / 2) game.step(nearestHeading(away));
    else if (exits.length === 1) game.step(exits[0]);
  }

  /**
   * The intersection that it is at, or -1.
   * @param {Point} point
   */
  reached(point) {
    const { trip } = this.game, cell = trip.streets.cellAt(point);
    return cell >= 0 && Math.max(...minus(point, spot(trip, 4 * cell)).map(Math.abs)) <= arrival ? cell : -1;
  }

  /** @param {Point} point */
  reach(point) {
    const { trip } = this.game, before = this.inside, tile = trip.streets.cellAt(point);
    this.inside = this.reached(point);
    if (this.inside >= 0 && this.inside !== before) {
      // A quick finger cuts the corner of a turn.
      if (this.headingTo(this.inside) < 0 && this.inside !== trip.cell) this.goTo(this.passed);
      this.goTo(this.inside);
      this.passed = -1;
    } else if (this.headingTo(tile) >= 0) this.passed = tile;
  }

  /** @param {number} cell */
  headingTo(cell) {
    const { trip } = this.game;
    return [0, 1, 2, 3].findIndex((heading) => cell >= 0 && trip.streets.neighbour(trip.cell, heading) === cell);
  }

  /** @param {number} cell */
  goTo(cell) {
    const { game, game: { trip } } = this, heading = this.headingTo(cell);
    if (heading < 0 || trip.arrived) return;
    this.acted = true;
    const goesBack = trip.trail.length > 0 && heading === (trip.lane() & 3 ^ 2);
    if (goesBack) game.rewind(trip.trail.length - 1);
    this.forward = !goesBack && game.move(heading);
  }
}
