// Which puzzle Python will open. py/turnabout/app/navigation.py makes the real decision.
import { exported } from "./exported.js";
import { readLink } from "./links.js";

export const embedded = new URLSearchParams(location.search).has("embed");

/**
 * Empty if there is none, or storage is blocked.
 * @param {() => string | null} text
 * @returns {Record<string, string | undefined>}
 */
function fields(text) {
  try {
    const found = JSON.parse(text() ?? "");
    return found.version === 1 ? found : {};
  } catch {
    return {};
  }
}

/** @param {string} key */
export const stored = (key) => fields(() => localStorage.getItem(`turnabout:${key}`));

/** @returns {Promise<{ link: Link, panel: string } | null>} */
export async function firstScreen() {
  const tab = fields(() => sessionStorage.getItem("turnabout:place"));
  const last = tab.link ? tab : stored("place");
  /** @type {typeof tab} */
  let place = { ...fields(() => history.state), link: location.hash };
  if (embedded) place = { link: location.hash };
  else if (!location.hash || tab.address === location.hash) place = last.link ? last : { link: exported.welcome };

  let link = await readLink(place.link ?? "");
  if (!link) return null;
  // The user's own puzzle opens as it is now.
  const own = place.stored && (await readLink(stored(place.slot ?? "").link ?? ""));
  if (own && own.kind === link.kind) link = { ...own, mode: link.mode };

  const { modes } = link.kind, games = Object.keys(modes).filter((mode) => modes[mode].panel === "play");
  if (embedded) link.setTitle = "";
  if (embedded && !games.includes(link.mode)) link.mode = games[0];
  return { link, panel: place.panel || modes[link.mode].panel };
}
