// Keeps one whole release for use offline. The build fills in RELEASE.
const RELEASE = null;

const SCOPE = self.registration.scope;
const FAMILY = `turnabout ${SCOPE} `;
const CACHE = FAMILY + RELEASE.id;
const keeps = (group) => `turnabout-keeps-${group} ${SCOPE}`;
const PATIENCE_MS = 4000;
const isHashed = (path) => /^(app|runtime|library)-[0-9a-f]{12}\//.test(path);

// Null unless it is whole. A host may add to the page, so that is not held to its hash.
async function checked(path, response) {
  if (!response?.ok) return null;
  const body = await response.arrayBuffer();
  if (path === "index.html") {
    const text = new TextDecoder().decode(body);
    if (!text.includes(RELEASE.app) || !text.includes("</html>")) return null;
  } else if (path.endsWith(".html")) {
    const text = new TextDecoder().decode(body);
    if (text.includes('id="release"') || !text.includes("</html>")) return null;
  } else if (!(path.endsWith(".png") && response.headers.get("Content-Type")?.startsWith("image/"))) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    if (`sha256-${btoa(String.fromCharCode(...digest))}` !== RELEASE.hashes[path]) return null;
  }
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function download(path) {
  const kept = isHashed(path) && (await checked(path, (await caches.match(path)) ?? (await fetch(path))));
  const response = kept || (await checked(path, await fetch(path === "index.html" ? SCOPE : path, { cache: "reload" })));
  if (!response) throw new Error(`${path} is damaged, or the host is between two releases.`);
  return [path, response];
}

// Drops each bad copy, from an older release's cache too, and gives the files that this one lacks.
async function weed() {
  const files = [...RELEASE.files];
  for (const [group, paths] of Object.entries(RELEASE.onDemand)) if (await caches.has(keeps(group))) files.push(...paths);
  const lacking = new Set(files);
  for (const name of (await caches.keys()).filter((name) => name.startsWith(FAMILY))) {
    const cache = await caches.open(name);
    for (const path of name === CACHE ? files : files.filter(isHashed)) {
      if (!(await checked(path, await cache.match(path)))) await cache.delete(path);
      else if (name === CACHE) lacking.delete(path);
    }
  }
  return [...lacking];
}

async function fill() {
  const files = await Promise.all((await weed()).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
}

async function install() {
  await fill();
  await self.skipWaiting();
}

async function activate() {
  // The release before this one stays, for tabs that are still open on it.
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

// The page comes from the network when it can, so a reload always shows the newest release.
async function page(request) {
  const kept = await caches.match("index.html", { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  // On this computer a slow answer is a build in progress, not a bad connection.
  const local = ["127.0.0.1", "localhost"].includes(location.hostname);
  const late = new Promise((resolve) => local || setTimeout(resolve, PATIENCE_MS, kept));
  const usable = (response) => (response.status < 400 ? response : kept);
  return Promise.race([fresh.then(usable, () => kept), late]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page that has started asks for this. If the host cannot help now, the next one asks again.
self.addEventListener("message", (event) => {
  const noted = Promise.resolve(event.data === "keep everything" && caches.open(keeps("everything")));
  event.waitUntil(noted.then(fill).catch(() => {}));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.startsWith(SCOPE) ? request.url.slice(SCOPE.length).split(/[?#]/)[0] : null;
  if (path === null || request.method !== "GET") return;
  if (path === "" || path === "index.html") {
    event.respondWith(page(request));
  } else if (isHashed(path) || RELEASE.files.includes(path)) {
    const where = isHashed(path) ? {} : { cacheName: CACHE };
    event.respondWith(caches.match(path, where).then((kept) => kept ?? fetch(request)));
  }
});
