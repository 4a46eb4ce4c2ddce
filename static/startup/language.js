// Chooses and fetches a language, and puts index.html's own texts into it. The loading screen needs
// that before Python runs. py/turnabout/app/page/language.py does the rest, and any switch.
import { element, exported, written } from "./exported.js";
import { stored } from "./storage.js";

const ENGLISH = "en", TEXT_ATTRIBUTE = /^(alt|aria-label|content|placeholder|title|data-text-.+)$/;
const PATIENCE_MS = 15_000, HIDDEN_AT_MOST_MS = 3_000;
const root = document.documentElement, { app, languages } = written("release");
/** @type {Words} */
const english = { page: {}, early: exported.words };
/** @type {Map<string, Promise<ArrayBuffer>>} */
const downloads = new Map();
// Taken now, while the page holds nothing of a user's or of Python's.
const texts = textsIn(root).map((node) => ({ node, original: node.nodeValue ?? "", shown: node.nodeValue }));

export let earlyWords = english.early;

/**
 * @param {Node} node
 * @returns {Node[]}
 */
function textsIn(node) {
  if (!(node instanceof HTMLElement)) return node instanceof Text ? [node] : [];
  if (node.matches("script, style, [translate=no]")) return [];
  const children = (node instanceof HTMLTemplateElement ? node.content : node).childNodes;
  const attributes = node.getAttributeNames().filter((name) => TEXT_ATTRIBUTE.test(name));
  return [...attributes.flatMap((name) => node.getAttributeNode(name) ?? []), ...[...children].flatMap(textsIn)];
}

/**
 * The table's own entry for a text, or else that text.
 * @param {Record<string, string>} table
 * @param {string} text
 */
export const lookUp = (table, text) => (Object.hasOwn(table, text) ? table[text] : text);

/**
 * The chosen language, or else the first of the browser's that there is, in whatever script or region.
 * @param {unknown} choice
 */
function tagFor(choice) {
  const tags = Object.keys(languages), base = (/** @type {string} */ tag) => tag.split("-")[0].toLowerCase();
  const nearest = navigator.languages.flatMap((wanted) => tags.filter((tag) => base(tag) === base(wanted)));
  return tags.find((tag) => tag === choice) ?? nearest[0] ?? ENGLISH;
}

/**
 * Fetches it once, unless that fails or Python finds it damaged.
 * @param {string} name
 */
function download(name) {
  const started = downloads.get(name);
  if (started) return started;
  const body = fetch(`${app}/${name}`, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) }).then((response) =>
    response.ok ? response.arrayBuffer() : Promise.reject(new Error(`${name}: ${response.status}`)),
  );
  downloads.set(name, body);
  body.catch(() => downloads.delete(name));
  return body;
}

/**
 * @param {string} tag
 * @returns {Promise<Words>}
 */
const wordsOf = async (tag) => JSON.parse(new TextDecoder().decode(await download(`${tag}.json`)));

/** @param {string} tag */
function show(tag, words = english) {
  const message = element("loading-message");
  for (const text of texts) {
    // What Python has overwritten is Python's to translate.
    if (text.node.nodeValue !== text.shown) continue;
    const key = text.original.trim();
    text.shown = text.original.replace(key, () => lookUp(words.page, key));
    if (text.node.nodeValue !== text.shown) text.node.nodeValue = text.shown;
  }
  // boot.js may have moved on from its first message.
  message.textContent = lookUp(words.page, message.textContent);
  root.lang = tag;
  earlyWords = words.early;
}

/** @param {() => void} changed */
export async function showFirstLanguage(changed) {
  const first = tagFor(stored("settings").language), uncover = () => root.removeAttribute("data-translating");
  Object.assign(window, { turnaboutLanguages: { first, tagFor, wordsOf, download, downloads, show } });
  if (first === ENGLISH) return;
  root.setAttribute("data-translating", "");
  setTimeout(uncover, HIDDEN_AT_MOST_MS);
  // Both are asked for now, ahead of the runtime. Python reports any failure.
  const arriving = wordsOf(first);
  download(`${first}.zip`);
  await arriving.then((words) => show(first, words)).catch(() => {});
  changed();
  uncover();
}
