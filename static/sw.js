// Keeps one whole release for use offline. The build fills in RELEASE.
const RELEASE = null;

const SCOPE = self.registration.scope;
const FAMILY = `turnabout ${SCOPE} `;
const CACHE = FAMILY + RELEASE.id;
const PATIENCE_MS = 4000;
const isHashed = (path) => /^(app|runtime)-[0-9a-f]{12}\//.test(path);

async function download(path) {
  const kept = isHashed(path) && (await caches.match(path));
  const response = kept || (await fetch(path === "index.html" ? SCOPE : path, { cache: isHashed(path) ? "default" : "reload" }));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const body = await response.blob();
  if (path === "index.html" && !(await body.text()).includes(RELEASE.app)) {
    throw new Error("The host is between two releases.");
  }
  return [path, new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } })];
}

async function install() {
  const files = await Promise.all(RELEASE.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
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
