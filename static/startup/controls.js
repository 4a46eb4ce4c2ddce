// A game's pointer, keys and buttons, until Python has them.
import { element } from "./exported.js";
import { Press } from "./gestures.js";
import { earlyWords } from "./language.js";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"], PAD = ["go-north", "go-east", "go-south", "go-west"];
const board = element("board"), actions = element("game-actions");

export class Controls {
  /** @type {Press | undefined} */
  press;
  pointer = 0;

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./view.js").Camera} camera
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(game, camera, changed, signal) {
    this.game = game;
    this.camera = camera;
    /** @type {<T extends Event>(target: EventTarget, type: string, handler: (event: T) => void) => void} */
    const listen = (target, type, handler) =>
      target.addEventListener(type, (event) => (handler(/** @type {never} */ (event)), changed()), { signal, passive: false });
    listen(board, "pointerdown", (/** @type {PointerEvent} */ event) => this.pressed(event));
    listen(board, "pointermove", (/** @type {PointerEvent} */ event) => this.moved(event));
    listen(board, "pointerup", (/** @type {PointerEvent} */ event) => event.pointerId === this.pointer && this.release());
    listen(board, "pointercancel", () => this.cancel());
    for (const type of ["touchstart", "contextmenu"]) listen(board, type, (event) => event.cancelable && event.preventDefault());
    listen(document, "keydown", (/** @type {KeyboardEvent} */ event) => {
      if (!(event.altKey || event.ctrlKey || event.metaKey) && this.key(event.key)) event.preventDefault();
    });
    PAD.forEach((id, heading) => listen(element(id), "click", () => this.key(ARROWS[heading])));
    listen(actions, "click", ({ target }) => {
      const { at } = /** @type {HTMLElement} */ (target).dataset;
      if (at) this.key(earlyWords.actions[Number(at)].key);
    });
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  point({ clientX, clientY }) {
    const box = board.getBoundingClientRect(), { left, top } = this.camera.view;
    return [left + this.camera.units(clientX - box.left), top + this.camera.units(clientY - box.top)];
  }

  /** @param {PointerEvent} event */
  pressed(event) {
    this.cancel();
    if (!event.isPrimary || event.button || event.shiftKey) return;
    board.setPointerCapture((this.pointer = event.pointerId));
    this.press = new Press(this.game, this.camera, this.point(event));
  }

  /** @param {PointerEvent} event */
  moved(event) {
    if (event.pointerId !== this.pointer) return;
    // Python's start makes long frames, and a stroke must not cut the corners that they held.
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const step of merged.length ? merged : [event]) this.press?.drag(this.point(step));
  }

  release() {
    this.press?.release();
    this.press = undefined;
  }

  cancel() {
    if (this.press?.acted) this.game.revert();
    this.press = undefined;
  }

  /** @param {string} key */
  allows(key) {
    const { over, trip } = this.game;
    return !over && (ARROWS.includes(key) || (trip.trail.length > 0 && ["BACKSPACE", "R"].includes(key.toUpperCase())));
  }

  /**
   * True if it meant something. It ends a drag, whose moves so far then count.
   * @param {string} key
   */
  key(key = "") {
    const { game } = this, restarts = key.toUpperCase() === "R";
    if (!this.allows(key)) return false;
    this.press = undefined;
    if (game.trip.arrived) game.save();
    else if (restarts) game.rewind(0);
    else if (key === "Backspace") game.back();
    else game.step(ARROWS.indexOf(key));
    game.save(restarts);
    return true;
  }

  /** The buttons that py/turnabout/play/views/panel.py goes on with. */
  show() {
    earlyWords.actions.forEach(({ html, key }, at) => {
      const button = /** @type {HTMLElement} */ (actions.children[at] ?? actions.appendChild(document.createElement("button")));
      if (button.innerHTML !== html) Object.assign(button, { innerHTML: html, className: "stacked" });
      button.dataset.at = `${at}`;
      button.setAttribute("aria-disabled", `${!this.allows(key)}`);
    });
  }
}
