// Shows the puzzle until Python takes over in py/turnabout/app/page/early_board.py.
import { embedded, firstScreen, isLesson, notePlace } from "./address.js";
import { element, exported } from "./exported.js";
import { earlyWords, lookUp } from "./language.js";
import { isDamaged } from "./links.js";
import { Stage } from "./stage.js";
import { stored } from "./storage.js";

const root = document.documentElement, takenOver = new AbortController();
/** @type {Stage | undefined} */
let stage;

/**
 * As `unsolved_name` does in Python.
 * @param {Link} link
 */
function shownName({ kind, mode, checksum, name }) {
  const { names, generated } = earlyWords.kinds[kind.id], [, word, rows, cols] = name.match(`^${exported.generatedName}$`) ?? [];
  if (Object.hasOwn(generated, word)) return generated[word].replace("{rows}", rows).replace("{cols}", cols);
  if (name && kind.modes[mode].hidesName) return earlyWords.numbered[`${checksum}.${name}`] ?? earlyWords.hidden;
  const [date = ""] = name.match(/\d{4}-\d\d-\d\d$/) ?? [];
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
  if (!stage) return;
  const { link } = stage, { untitled, modes } = earlyWords.kinds[link.kind.id], name = shownName(link);
  element("game-name").textContent = name || untitled;
  showCredit(link);
  element("meanwhile").textContent = modes[link.mode].meanwhile;
  if (name) document.title = earlyWords.title.replace("{name}", () => name);
  stage.show();
}

async function showAddress() {
  const address = location.hash, screen = await firstScreen();
  if (takenOver.signal.aborted || address !== location.hash) return;
  stage?.saveTime();
  stage?.close();
  stage = screen ? new Stage(screen.link, (arrived) => notePlace(screen, arrived)) : undefined;
  element("play-panel").hidden = element("early-board").hidden = element("meanwhile").hidden = !screen;
  element("problem-bar").hidden = Boolean(screen) || !isDamaged(address);
  element("full-page").setAttribute("href", location.pathname + location.hash);
  element("counter").textContent = element("whereabouts").textContent = "";
  element("app").toggleAttribute("data-driving", Boolean(stage?.game));
  element("play-panel").toggleAttribute("data-steered", Boolean(stage?.game));
  element("play-panel").toggleAttribute("data-typed", Boolean(screen?.link.kind.modes[screen.link.mode].typed));
  if (screen) element("app").dataset.panel = `${screen.panel}-panel`;
  element("lesson-panel").hidden = !isLesson();
  if (isLesson()) element("app").dataset.panel = "lesson-panel";
  showWords();
}

function handOver() {
  takenOver.abort();
  stage?.close();
  return JSON.stringify(stage?.handOver() ?? {});
}

export function showEarlyBoard() {
  const { theme } = stored("settings");
  if (theme) root.dataset.theme = theme;
  root.toggleAttribute("data-embedded", embedded);
  // However wide it is, an embed has a phone's controls, which leave the most room for the board.
  for (const style of embedded ? document.querySelectorAll("style[media]") : []) style.removeAttribute("media");
  Object.assign(window, { turnaboutHandOver: handOver });
  addEventListener("hashchange", showAddress, { signal: takenOver.signal });
  showAddress();
}
