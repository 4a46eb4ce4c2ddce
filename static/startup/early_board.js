// Shows the puzzle until Python takes over, which py/turnabout/web/early_board.py does.
import { embedded, firstScreen, stored } from "./address.js";
import { element, exported } from "./exported.js";
import { isDamaged } from "./links.js";
import { levelFor, paint } from "./paint.js";
import { views } from "./view.js";

const root = document.documentElement, switcher = element("switch-view");
const canvas = /** @type {HTMLCanvasElement} */ (element("early-board"));
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const takenOver = new AbortController();
/** @type {Link | undefined} */
let shown;
let paintedFor = "";

const size = () => `${canvas.clientWidth}×${canvas.clientHeight}`;

function showBoard() {
  if (!shown || takenOver.signal.aborted) return;
  paintedFor = size();
  const { width, height } = canvas.getBoundingClientRect(), { whole, closeUp } = views(shown, width, height);
  const wantsWhole = switcher.hasAttribute("data-whole");
  switcher.hidden = !(closeUp && levelFor(shown, whole));
  switcher.innerHTML = `<svg aria-hidden="true"><use href="#icon-${wantsWhole ? "close-up" : "fit"}"/></svg>`;
  switcher.append(wantsWhole ? exported.texts.closeUp : exported.texts.whole);
  const dark = root.dataset.theme === "dark" || (root.dataset.theme !== "light" && systemDark.matches);
  const painted = paint(canvas, shown, closeUp && (switcher.hidden || !wantsWhole) ? closeUp : whole, dark);
  element("meanwhile").hidden = !(painted && element("meanwhile").textContent);
  if (painted && !performance.getEntriesByName("board").length) performance.mark("board");
}

function switchView() {
  switcher.toggleAttribute("data-whole");
  showBoard();
}

/** @param {Link} link */
function showCredit({ setTitle, author, note }) {
  element("game-set").textContent = setTitle;
  element("game-author").textContent = author && exported.texts.byline.replace("{author}", () => author);
  element("game-note").textContent = note;
  element("game-credit").hidden = !(setTitle || author || note);
}

async function showAddress() {
  const address = location.hash, screen = await firstScreen();
  if (takenOver.signal.aborted || address !== location.hash) return;
  shown = screen?.link;
  element("play-panel").hidden = canvas.hidden = element("meanwhile").hidden = !screen;
  element("problem-bar").hidden = Boolean(screen) || !isDamaged(address);
  element("problem").textContent = exported.texts.damaged;
  element("full-page").setAttribute("href", location.pathname + location.hash);
  if (!screen) return;
  const { kind, mode, name, board } = screen.link, { rules, meanwhile, starts } = kind.modes[mode];
  element("app").dataset.panel = `${screen.panel}-panel`;
  element("play-panel").toggleAttribute("data-steered", starts.length > 0);
  element("game-name").textContent = name || kind.untitled;
  showCredit(screen.link);
  element("game-message").textContent = rules[board.rules];
  element("meanwhile").textContent = meanwhile;
  if (name) document.title = exported.texts.title.replace("{name}", () => name);
  switcher.removeAttribute("data-whole");
  showBoard();
}

export function showEarlyBoard() {
  const { theme } = stored("settings"), { signal } = takenOver;
  if (theme) root.dataset.theme = theme;
  root.toggleAttribute("data-embedded", embedded);
  addEventListener("turnabout:ready", () => takenOver.abort());
  addEventListener("hashchange", showAddress, { signal });
  // A message about loading can take room from the board, as turning the phone does.
  new ResizeObserver(() => size() === paintedFor || showBoard()).observe(canvas);
  systemDark.addEventListener("change", showBoard, { signal });
  canvas.addEventListener("contextrestored", showBoard, { signal });
  switcher.addEventListener("click", switchView, { signal });
  showAddress();
}
