// Where a game's tiles go, as py/turnabout/play/maze/scene.py draws them. Each is exported facing north.
import { exported } from "./exported.js";
import { TILE } from "./view.js";

/**
 * A point given from the middle of a lane's intersection, as if the lane ran north.
 * @param {Trip} trip
 * @param {number} lane
 * @param {Point} from
 * @returns {Point}
 */
export function spot({ streets: { cols } }, lane, [x, y] = [0, 0]) {
  for (let turns = lane & 3; turns; turns--) [x, y] = [-y, x];
  return [((lane >> 2) % cols + 0.5) * TILE + x, (Math.floor((lane >> 2) / cols) + 0.5) * TILE + y];
}

/**
 * Where the car is when it has glided through so many moves.
 * @param {Trip} trip
 * @param {number} shown
 */
export function carAt(trip, shown) {
  const done = Math.floor(shown), lane = trip.lane(done), next = trip.trail[done] ?? lane;
  const path = exported.game.paths[done ? (next - lane) & 3 : "first"], along = (shown - done) * (path.length - 1);
  const [[x, y], [toX, toY]] = path.slice(Math.floor(along)), part = along % 1;
  return spot(trip, lane, [x + (toX - x) * part, y + (toY - y) * part]);
}

/**
 * How high each way through an intersection lies, as `bridges` in maze/drawing/overlays.py decides.
 * @param {number[]} walked
 */
function heights(walked) {
  /** @type {Record<number, number[]>} */
  const ways = {};
  return walked.slice(1).map((next, at) => {
    const lane = walked[at], turn = (next - lane) & 3, way = turn ? lane : -(lane & 1) - 1;
    const earlier = turn === 1 ? [] : (ways[lane >> 2] ??= []);
    const height = earlier.some((one) => one !== way) ? Math.min(earlier.length, 3) : 0;
    earlier.push(way);
    return height;
  });
}

/**
 * @param {Trip} trip
 * @param {number} shown
 * @param {string} mode
 * @returns {Stamp[]}
 */
export function stamps(trip, shown, mode) {
  const { signs, hedged } = trip.streets, [trail, tried] = hedged ? ["path trail", "path tried"] : ["trail", "tried"];
  const walked = trip.trail.slice(0, shown), lane = trip.lane(walked.length);
  const atRest = shown === trip.trail.length, moving = shown % 1 > 0.02;
  /** @type {(name: string, on: number) => Stamp} */
  const inLane = (name, on) => [name, spot(trip, on), 90 * (on & 3)];
  const car = carAt(trip, shown), behind = moving ? carAt(trip, shown - 0.02) : car;
  const angle = moving ? (Math.atan2(car[0] - behind[0], behind[1] - car[1]) * 180) / Math.PI : 90 * (lane & 3);
  const roof = atRest && shown && !trip.arrived && signs[lane];
  return [
    ...trip.abandoned.map((one) => inLane(tried, one)),
    ...[...trip.pencilled].map((one) => inLane("pencil", one)),
    ...walked.map((one, at) => (at ? inLane(`${trail} ${(one - walked[at - 1]) & 3}`, walked[at - 1]) : inLane(trail, one))),
    ...heights(walked).flatMap((height, at) => (height ? [inLane(`bridge ${height} ${(walked[at + 1] - walked[at]) & 3}`, walked[at])] : [])),
    ...[...walked, ...trip.pencilled].filter((one) => !signs[one]).map((one) => inLane("chevron", one)),
    ...(atRest && trip.arrived ? [inLane(`${trail} end`, lane)] : []),
    ...(atRest ? trip.exits() : []).map((heading) => inLane(`exit ${(heading - lane) & 3}`, lane)),
    [`body ${mode}`, car, angle],
    [roof ? `roof ${roof}` : `face ${mode}`, car, angle],
  ];
}
