// Shows the puzzle until Python takes over in py/turnabout/app/page/early_board.py.
import { embedded, firstScreen, stored } from "./address.js";
import { element } from "./exported.js";
import { earlyWords, lookUp } from "./language.js";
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
  switcher.append(wantsWhole ? earlyWords.closeUp : earlyWords.whole);
  const dark = root.dataset.theme === "dark" || (root.dataset.theme !== "light" && systemDark.matches);
  const painted = paint(canvas, shown, closeUp && (switcher.hidden || !wantsWhole) ? closeUp : whole, dark);
  element("meanwhile").hidden = !(painted && element("meanwhile").textContent);
  if (painted && !performance.getEntriesByName("board").length) performance.mark("board");
}

function switchView() {
  switcher.toggleAttribute("data-whole");
  showBoard();
}

/**
 * As `Kinds.name` does in Python.
 * @param {Link} link
 */
function shownName({ kind, name }) {
  const { names } = earlyWords.kinds[kind.id], [date = ""] = name.match(/\d{4}-\d\d-\d\d$/) ?? [];
  const pattern = date ? name.slice(0, -date.length) + "{date}" : name;
  return Object.hasOwn(names, pattern) ? names[pattern].replace("{date}", date) : name;
}

/** @param {Link} link */
function showCredit({ setTitle, author, note }) {
  element("game-set").textContent = lookUp(earlyWords.setTitles, setTitle);
  element("game-author").textContent = author && earlyWords.byline.replace("{author}", () => author);
  element("game-note").textContent = note;
  element("game-credit").hidden = !(setTitle || author || note);
}

export function showWords() {
  if (takenOver.signal.aborted) return;
  element("problem").textContent = earlyWords.damaged;
  if (!shown) return;
  const { untitled, modes } = earlyWords.kinds[shown.kind.id], name = shownName(shown);
  element("game-name").textContent = name || untitled;
  showCredit(shown);
  element("game-message").textContent = modes[shown.mode].rules[shown.board.rules];
  element("meanwhile").textContent = modes[shown.mode].meanwhile;
  if (name) document.title = earlyWords.title.replace("{name}", () => name);
  showBoard();
}

async function showAddress() {
  const address = location.hash, screen = await firstScreen();
  if (takenOver.signal.aborted || address !== location.hash) return;
  shown = screen?.link;
  element("play-panel").hidden = canvas.hidden = element("meanwhile").hidden = !screen;
  element("problem-bar").hidden = Boolean(screen) || !isDamaged(address);
  element("full-page").setAttribute("href", location.pathname + location.hash);
  if (screen) {
    element("app").dataset.panel = `${screen.panel}-panel`;
    element("play-panel").toggleAttribute("data-steered", screen.link.kind.modes[screen.link.mode].starts.length > 0);
    switcher.removeAttribute("data-whole");
  }
  showWords();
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
