// What py/turnabout/build/early_board.py exports, and what a kind's reader gives.

/** Path data by style, cut from a small sample board in which it is the tile `at`. */
interface Tile {
  at: [row: number, col: number];
  layers: [style: string, path: string][];
}

/** The tiles for boards of at least `scale` pixels per tile. `outline` is that of a 2×2 board. */
interface Level {
  scale: number;
  outline: Tile;
  tiles: Record<string, Tile>;
}

interface Mode {
  panel: string;
  /** Where the view of a steered game starts within its tile, by heading. Otherwise empty. */
  starts: [x: number, y: number][];
  sight: number;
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
  /** The project's own names, where they differ from the English. */
  names: Record<string, string>;
  /** `meanwhile` is what to do or to expect until Python runs. It may be empty. */
  modes: Record<string, { rules: string[]; meanwhile: string }>;
}

interface EarlyWords extends Record<"title" | "whole" | "closeUp" | "damaged" | "byline", string> {
  setTitles: Record<string, string>;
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
  welcome: string;
  limits: Record<"bytes" | "setBytes" | "setPuzzles" | "name" | "author" | "note", number>;
}

interface Board {
  rows: number;
  cols: number;
  /** In UTF-8. */
  name: Uint8Array;
  /** Which of a mode's rules are this board's. */
  rules: number;
  entrance?: { row: number; col: number; heading: number };
  /** The names of the tiles to stamp there. */
  tiles(row: number, col: number, mode: string): (string | false)[];
}

interface Link {
  kind: Kind;
  mode: string;
  name: string;
  author: string;
  note: string;
  setTitle: string;
  board: Board;
}

/** The part of the board in sight: its top left corner in board units, and pixels per tile. */
interface View {
  left: number;
  top: number;
  scale: number;
}
