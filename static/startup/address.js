// Which puzzle Python will open. py/turnabout/app/navigation.py makes the real decision.
import { exported, written } from "./exported.js";
import { readLink, sealed } from "./links.js";
import { fields, store, stored, today } from "./storage.js";

export const embedded = new URLSearchParams(location.search).has("embed");
export const isLesson = () => !embedded && /^#learn\b/i.test(location.hash);

/** Empty if the table has no maze for today, or it cannot be fetched. */
async function todaysLink() {
  const day = today(), month = day.slice(0, 7);
  if (!exported.dailyMonths.includes(month)) return "";
  try {
    const response = await fetch(`${written("release").app}/daily-${month}.json`, { priority: "high" });
    return String((await response.json())[day]);
  } catch {
    return "";
  }
}

/** @returns {Promise<FirstScreen | null>} */
export async function firstScreen() {
  if (isLesson()) return null;
  const tab = fields(() => sessionStorage.getItem("turnabout:place"));
  const last = tab.link ? tab : stored("place");
  /** @type {typeof tab} */
  let place = { ...fields(() => history.state), link: location.hash };
  const isDaily = /^#daily\b/i.test(location.hash) || Boolean(!embedded && !location.hash && last.finished);
  if (isDaily) place = { link: await todaysLink() };
  else if (embedded) place = { link: location.hash };
  else if (!location.hash || tab.address === location.hash) place = last.link ? last : { link: exported.welcome };

  let link = await readLink(place.link ?? "");
  if (!link) return null;
  // The user's own puzzle opens as it is now.
  const own = place.stored && (await readLink(stored(place.slot ?? "").link ?? ""));
  if (own && own.kind === link.kind) link = { ...own, mode: link.mode };

  const { modes } = link.kind, games = Object.keys(modes).filter((mode) => modes[mode].panel === "play");
  if (embedded) link.setTitle = "";
  if (embedded && !games.includes(link.mode)) link.mode = games[0];
  return { link, panel: place.panel || modes[link.mode].panel, slot: place.slot ?? "", isStored: Boolean(own), isDaily };
}

/**
 * Makes this the last game, in case the page closes before Python runs.
 * @param {FirstScreen} screen
 * @param {boolean} arrived
 */
export function notePlace({ link, slot, isStored, isDaily }, arrived) {
  if (embedded) return;
  // The plain address is about to lead to this game as to any other.
  if (isDaily && !location.hash) history.replaceState(null, "", "#daily");
  const finished = arrived && !slot && link.parts[1] !== "set";
  store("place", { link: sealed(link), slot, stored: isStored, address: "", finished }, ["link", "slot", "address"]);
}
