// One link on the early board: its view, its clock and, for a maze, its game.
import { Controls } from "./controls.js";
import { element, exported } from "./exported.js";
import { Game } from "./game.js";
import { earlyWords } from "./language.js";
import { sealed } from "./links.js";
import { levelFor, paint } from "./paint.js";
import { Clock, Progress } from "./progress.js";
import { carAt, stamps } from "./scene.js";
import { noteAnswersShown } from "./storage.js";
import { Camera } from "./view.js";

const root = document.documentElement, switcher = element("switch-view");
const canvas = /** @type {HTMLCanvasElement} */ (element("early-board"));
const systemDark = matchMedia("(prefers-color-scheme: dark)"), still = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} name */
const mark = (name) => performance.getEntriesByName(name).length || performance.mark(name);

/**
 * Only if it differs, as a screen reader says each text that is written.
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

export class Stage {
  closing = new AbortController();
  clock = new Clock();
  wantsWhole = false;
  /** What the view was last framed for, what it last followed, and what was last painted. */
  framed = "";
  followed = "";
  painted = "";
  /** The time of the last frame, while something is moving. */
  ticked = 0;

  /**
   * @param {Link} link
   * @param {(arrived: boolean) => void} moved
   */
  constructor(link, moved) {
    const { signal } = this.closing, { streets } = link.board, show = () => this.show();
    this.link = link;
    this.camera = new Camera(link);
    if (streets && link.kind.modes[link.mode].steered) {
      this.game = new Game(link, streets, this.clock, moved);
      this.controls = new Controls(this.game, this.camera, show, signal);
    }
    // A message about loading can take room from the board, as turning the phone does.
    this.observer = new ResizeObserver(show);
    this.observer.observe(canvas);
    systemDark.addEventListener("change", show, { signal });
    canvas.addEventListener("contextrestored", () => ((this.painted = ""), show()), { signal });
    switcher.addEventListener("click", () => this.switchView(), { signal });
    document.addEventListener("visibilitychange", () => (document.hidden && this.saveTime(), show()), { signal });
    addEventListener("storage", ({ key }) => this.followOtherTab(key), { signal });
    for (const type of ["pointerdown", "focus", "click"]) element("full-page").addEventListener(type, show, { signal });
  }

  close() {
    this.closing.abort();
    this.observer.disconnect();
  }

  saveTime() {
    this.controls?.cancel();
    this.game?.save();
  }

  /** @param {string | null} key */
  followOtherTab(key) {
    if (!this.game || key !== `turnabout:${this.game.progress.key}`) return;
    const progress = new Progress(this.link);
    // A frame whose storage is blocked can still get the event.
    if (!progress.record.saved) return;
    this.controls?.cancel();
    this.clock.take(); // that tab has counted it
    this.game.progress = progress;
    this.game.revert();
    this.show();
  }

  switchView() {
    this.wantsWhole = !this.camera.fitted;
    this.camera.frame(this.game && !this.wantsWhole ? carAt(this.game.trip, this.game.shown) : undefined);
    this.show();
  }

  show() {
    if (this.closing.signal.aborted) return;
    const { link, camera, game } = this, { width, height } = canvas.getBoundingClientRect();
    camera.resize(width, height);
    this.animate();
    const visible = this.paint();
    this.clock.count(visible && !document.hidden && link.kind.modes[link.mode].timed && !game?.over);
    switcher.hidden = !(camera.close && levelFor(link, camera.whole));
    const icon = `<svg aria-hidden="true"><use href="#icon-${camera.fitted ? "close-up" : "fit"}"></use></svg>`;
    const label = icon + (camera.fitted ? earlyWords.closeUp : earlyWords.whole);
    if (switcher.innerHTML !== label) switcher.innerHTML = label;
    element("meanwhile").hidden = !(visible && element("meanwhile").textContent);
    const carried = game?.progress.parameter(Math.round(this.clock.milliseconds)) ?? "";
    element("full-page").setAttribute("href", location.pathname + sealed(link) + carried);
    this.say();
    this.controls?.show();
    if (visible) noteAnswersShown(link);
    if (visible) mark("board");
    if (visible && game) mark("playable");
  }

  /** Moves the car and the view on. The view holds still under a finger. */
  animate() {
    const { link, camera, game } = this, now = performance.now(), waiting = this.ticked > 0;
    const seconds = still.matches ? Infinity : waiting ? Math.min(now - this.ticked, 100) / 1000 : 0;
    const gliding = Boolean(game?.tick(seconds)), focus = game && carAt(game.trip, game.shown);
    const over = Boolean(game?.over) && !gliding, framed = `${camera.size} ${over}`, held = this.controls?.press;
    if (framed !== this.framed) camera.frame((over || this.wantsWhole) && levelFor(link, camera.whole) ? undefined : focus);
    this.framed = framed;
    if (focus && !held && !camera.fitted && (camera.following || `${focus}` !== this.followed)) {
      camera.follow(focus, 1 - Math.exp(-seconds / exported.game.easing));
      this.followed = `${focus}`;
    }
    const moving = gliding || (camera.following && !held);
    this.ticked = moving ? now : 0;
    cancelAnimationFrame(this.frame ?? 0);
    if (moving) this.frame = requestAnimationFrame(() => this.show());
  }

  /** False if the board is too large to show. */
  paint() {
    const { link, camera: { view, size }, game } = this;
    const dark = root.dataset.theme === "dark" || (root.dataset.theme !== "light" && systemDark.matches);
    const look = game && { started: game.shown >= 1, arrived: game.trip.arrived, stamps: stamps(game.trip, game.shown, link.mode) };
    const wanted = JSON.stringify([view, size, dark, look]);
    if (wanted !== this.painted) paint(canvas, link, view, dark, look);
    this.painted = wanted;
    return Boolean(levelFor(link, view.scale));
  }

  say() {
    const { link: { kind, mode, board }, game } = this, words = earlyWords.game;
    const rule = earlyWords.kinds[kind.id].modes[mode].rules[board.rules];
    if (!game) return write("game-message", rule);
    const { trip, trip: { trail, cell }, lesson } = game, moves = trail.length;
    const ways = words.ways[trip.exits().reduce((bits, heading) => bits | (1 << heading), 0)];
    const situation = ways || (moves ? words.deadEnd : words.blocked);
    const before = game.refused ? words.refused : moves ? "" : rule;
    const taught = !game.refused && words.lessons[lesson]?.[trip.save().split("|")[0]];
    write("game-message", trip.arrived ? words.arrived : taught || (before && before + words.space) + situation);
    write("whereabouts", words.at.replace("{place}", `(${Math.floor(cell / board.cols) + 1},${(cell % board.cols) + 1})`));
    write("counter", words.counts[moves] ?? `${moves}`);
  }

  /** What py/turnabout/app/handover.py takes. */
  handOver() {
    const { game, camera, controls } = this, press = controls?.press?.pans ? undefined : controls?.press;
    return {
      link: sealed(this.link),
      seconds: this.clock.take() / 1000,
      progress: game?.progress.changed ? JSON.stringify(game.progress.record) : undefined,
      whole: this.wantsWhole,
      middle: camera.middle,
      following: camera.following,
      shown: game && game.shown < game.trip.trail.length ? game.shown : undefined,
      drag: press?.points,
      pointer: controls?.pointer,
    };
  }
}
