// The service worker. The server always has the first word, and the shelf answers when it cannot.
// Commands and streams never pass through here: the game's outbox sees to those.

// On bad Wi-Fi a request hangs instead of failing.
const PATIENCE_MS = 4000;
const GATEWAY_FAILURES = [502, 504];

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// One change at a time, so that a game is never saved under the reader who just left.
let changes = Promise.resolve();
let downloads = Promise.resolve();
const inTurn = (change) => (changes = changes.then(change).catch(() => {}));

addEventListener("message", (event) => {
  if (event.data.type === "game") {
    event.waitUntil(inTurn(() => shelf.keepGame(event.data)));
  } else {
    const stock = inTurn(shelf.takeStock);
    downloads = downloads.then(() => stock).then((found) => found && shelf.fill(found)).catch(() => {});
    event.waitUntil(downloads);
  }
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || url.origin !== location.origin) return;
  if (request.mode === "navigate") {
    if (!url.pathname.startsWith("/api/")) event.respondWith(page(request, url));
  } else if (/^\/(static\/|icons-)/.test(url.pathname)) {
    event.respondWith(serverOrSaved(fetch(request), () => shelf.get(url.pathname)));
  } else if (request.headers.has("HX-Request") && /\/rules\/([^/]+\/)?$/.test(url.pathname)) {
    event.respondWith(serverOrSaved(fetch(request), () => savedPartial(url)));
  }
});

async function page(request, { pathname }) {
  const asked = fetch(request);
  asked.then(({ status }) => status === 404 && inTurn(() => shelf.forgetGame(pathname)), () => {});
  const standIn = () => shelf.get("/offline/");
  const saved = async () =>
    (await shelf.game(pathname)) ??
    (await shelf.get(`${pathname.replace(/print\/$/, "")}print/`)) ??
    (/^\/rules\/(?!print)/.test(pathname) ? standIn() : undefined);
  return serverOrSaved(asked, saved).catch(async (error) => (await standIn()) ?? Promise.reject(error));
}

async function serverOrSaved(asked, saved) {
  const tooLong = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asked.catch(() => {}), tooLong]);
  if (answer && !GATEWAY_FAILURES.includes(answer.status)) return answer;
  return (await saved()) ?? asked;
}
