// What py/turnabout/build/early_board.py exports, and what a kind's reader gives.

/** Path data by style, cut from a small sample board in which it is the tile `at`. */
interface Tile {
  at: [row: number, col: number];
  layers: [style: string, path: string][];
}

/** The tiles for boards of at least `scale` pixels per tile. */
interface Level {
  scale: number;
  tiles: Record<string, Tile>;
}

interface Mode {
  panel: string;
  steered: boolean;
  /** Whether there is enough to see for the clock to start. */
  timed: boolean;
  typed?: boolean;
  hidesName?: boolean;
  sight: number;
  /** The games whose answers the early board shows in this mode. */
  reveals: string[];
}

interface Kind {
  id: string;
  upward: boolean;
  modes: Record<string, Mode>;
  /** The closest first. */
  levels: Level[];
}

interface Style {
  colours: [light: string, dark: string];
  width: number;
  least: number;
  dash: number[];
  alpha: number;
  cap: CanvasLineCap;
}

interface KindWords {
  untitled: string;
  /** The project's own names, where they differ from the link's. */
  names: Record<string, string>;
  generated: Record<string, string>;
  /** `meanwhile` is what to do or to expect until Python runs. It may be empty. */
  modes: Record<string, { rules: string[]; meanwhile: string }>;
}

interface GameWords extends Record<"deadEnd" | "blocked" | "refused" | "arrived" | "at" | "space", string> {
  /** By a bit for each exit. */
  ways: string[];
  /** By the number of moves. */
  counts: string[];
  /** What each says, by the headings driven. */
  lessons: Record<string, string>[];
}

interface GameRules extends Record<"movesASecond" | "easing" | "room" | "longestThought" | "earlierKept", number> {
  /** By house rule and sign. Digit `4 * open sides + heading` has a bit for each exit. */
  exits: string[][];
  firstExits: string;
  /** Points along a move from a lane that runs north, by the quarter turns that it makes clockwise. */
  paths: Record<number | "first", Point[]>;
  /** The points of each move that a tap on the trail is measured from. */
  trailParts: number[];
  gestures: Record<"road" | "arrival" | "grip" | "onTrail" | "spacing" | "tapSlop" | "swipe" | "doubleTap" | "flick", number>;
  /** Each one's number, by mode, checksum and name. */
  lessons: Record<string, number>;
}

interface EarlyWords extends Record<"title" | "whole" | "closeUp" | "damaged" | "byline" | "hidden", string> {
  /** What the gallery's pictures are called until they are solved, by checksum and name. */
  numbered: Record<string, string>;
  setTitles: Record<string, string>;
  actions: { html: string; key: string }[];
  game: GameWords;
  kinds: Record<string, KindWords>;
}

/** A language's JSON file. `page` has index.html's texts, by their English. */
interface Words {
  page: Record<string, string>;
  early: EarlyWords;
}

interface Exported {
  kinds: Record<string, Kind>;
  /** From the bottom up. */
  styles: Record<string, Style>;
  ground: [light: string, dark: string];
  font: string;
  pixels: Record<"margin" | "bareMargin" | "fitAtMost" | "zoomAtMost" | "readable" | "close", number>;
  words: EarlyWords;
  game: GameRules;
  welcome: string;
  dailyMonths: string[];
  /** A regular expression. */
  generatedName: string;
  limits: Record<"bytes" | "setBytes" | "setPuzzles" | "name" | "author" | "note", number>;
}

type Point = [x: number, y: number];
/** A tile's name, where its middle goes, and how many degrees it is turned. */
type Stamp = [name: string, at: Point, angle: number];
type Trip = import("./trip.js").Trip;

interface GameLook {
  started: boolean;
  arrived: boolean;
  stamps: Stamp[];
}

/** Cells and lanes are numbered as in Python. A cell off the board is -1. */
interface Streets extends Record<"cols" | "rule" | "start" | "goal", number> {
  hedged: boolean;
  signs: number[];
  neighbour(cell: number, heading: number): number;
  /** A bit for each heading that has an open road. */
  sides(cell: number): number;
  cellAt(point: Point): number;
}

/** A `progress:` record, as docs/formats.md gives it. */
interface SavedGame {
  version: 1;
  state: string;
  saved: number;
  earlier: string[];
  effort: Record<string, number | boolean>;
  begun?: string;
  arrived?: string;
}

interface Board {
  rows: number;
  cols: number;
  /** The name of the tile that lies under the rest. It is cut from a 2×2 board. */
  outline(mode: string): string;
  /** In UTF-8. */
  name: Uint8Array;
  /** Which of a mode's rules are this board's. */
  rules: number;
  /** In bytes, for a kind that can have clues hidden. */
  maskLength?: number;
  streets?: Streets;
  /** The names of the tiles to stamp there. */
  tiles(row: number, col: number, mode: string, game?: GameLook): (string | false)[];
}

interface Link {
  kind: Kind;
  mode: string;
  name: string;
  author: string;
  note: string;
  setTitle: string;
  /** Of its body without its name. */
  checksum: string;
  parts: [version: string, kind: string, body: string];
  board: Board;
}

/** `slot` is the key of the user's own puzzle, or else empty. */
interface FirstScreen {
  link: Link;
  panel: string;
  slot: string;
  isStored: boolean;
  isDaily: boolean;
}

/** The part of the board in sight: its top left corner in board units, and pixels per tile. */
interface View {
  left: number;
  top: number;
  scale: number;
}
