// Keeps the app's files and a few pages on the device. The gateway puts VERSION and ASSETS above this line.
const FILES = `files-${VERSION}`;
const PAGES = "pages";
const PATIENCE_MS = 8000;
// Only these are ever stored, so no exam or placement can be. A level test's page says that it is closed-book.
const KEPT = /^\/(today|study|progress|roadmap|flashcards\/review|quiz\/[^/]+)$/;
const ENTRANCES = ["/sign-in", "/sign-up"];
// A page that was fetched before its quiz was graded can arrive after the result.
const graded = new Set();

addEventListener("install", (event) => {
  const fresh = ASSETS.map((path) => new Request(path, { cache: "no-cache" }));
  event.waitUntil(caches.open(FILES).then((files) => files.addAll(fresh)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const outdated = (name) => name !== FILES && name !== PAGES;
  const tidied = caches.keys().then((names) => Promise.all(names.filter(outdated).map((name) => caches.delete(name))));
  event.waitUntil(tidied.then(() => clients.claim()));
});

// A page names the addresses that it leads to and that should work without a connection.
addEventListener("message", (event) => {
  const wanted = event.data.map((url) => new URL(url)).filter(({ pathname }) => KEPT.test(pathname));
  event.waitUntil(Promise.allSettled(wanted.map(async (url) => keep(url.pathname, await fetch(url, { redirect: "manual" })))));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  if (ASSETS.includes(pathname)) event.respondWith(caches.match(pathname).then((file) => file ?? fetch(request)));
  else if (request.mode !== "navigate") return;
  else if (request.method === "GET") event.respondWith(navigate(event, pathname));
  else if (ENTRANCES.includes(pathname)) event.waitUntil(caches.delete(PAGES));
});

async function navigate(event, path) {
  const online = fetch(event.request).then(async (response) => (await keep(path, response), response));
  event.waitUntil(online.catch(() => {}));
  const kept = await caches.match(path === "/" ? "/today" : path, { cacheName: PAGES });
  if (!kept) return online.catch(() => caches.match("/static/offline.html"));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([online.then((response) => (response.status >= 500 ? kept : response), () => kept), late]);
}

async function keep(path, response) {
  // Whoever reaches the sign-in page is not signed in, and must not see the last person's pages.
  if (ENTRANCES.includes(path) && response.ok) return caches.delete(PAGES);
  if (path.startsWith("/results/") && response.status === 200) return forgetQuiz(path.split("/")[2]);
  if (!KEPT.test(path) || response.status >= 500 || response.status === 429) return;
  const pages = await caches.open(PAGES);
  if (response.status !== 200 || response.headers.has("x-closed-book")) return pages.delete(path);
  const html = (await response.clone().text()).replace("<body", "<body data-kept");
  if (path !== "/today" && showsGraded(html)) return;
  const headers = ["content-type", "content-security-policy"].map((name) => [name, response.headers.get(name)]);
  // A full device loses the offline copy, and not the page.
  await pages.put(path, new Response(html, { headers })).catch(() => {});
}

function showsGraded(html = "") {
  return [...graded].some((id) => html.includes(`/quiz/${id}`));
}

async function forgetQuiz(id) {
  graded.add(id);
  const pages = await caches.open(PAGES);
  await pages.delete(`/quiz/${id}`);
  if (showsGraded(await (await pages.match("/study"))?.text())) await pages.delete("/study");
}
