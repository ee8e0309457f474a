// What the service worker keeps: all that the server's inventory names, and the last game seen.

const CACHE = "gamehub";
const INVENTORY = "/offline/inventory.json";
const GAME = "/offline/game";
const DOWNLOAD_MS = 30_000;

const shelf = {
  get: (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true }),

  async game(path) {
    const game = await shelf.get(GAME);
    return game?.headers.get("Game-Path") === path ? game : undefined;
  },

  async keepGame({ path, html }) {
    const policy = (await shelf.get(INVENTORY))?.headers.get("Content-Security-Policy");
    if (!policy) return;
    const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy, "Game-Path": path };
    await (await caches.open(CACHE)).put(GAME, new Response(html, { headers }));
  },

  async forgetGame(path) {
    if (await shelf.game(path)) await (await caches.open(CACHE)).delete(GAME);
  },

  /** Drops what is no longer this reader's, and says what should be there. */
  async takeStock() {
    const answer = await download(INVENTORY);
    const wanted = await answer.clone().json();
    const held = await (await shelf.get(INVENTORY))?.json();
    // Someone else signed in, or a new release would not fit the saved pages.
    if (held?.reader !== wanted.reader) await caches.delete(CACHE);
    const cache = await caches.open(CACHE);
    for (const request of await cache.keys()) {
      const path = new URL(request.url).pathname;
      if (!(path in wanted.stamps) && ![GAME, INVENTORY].includes(path)) await cache.delete(request);
    }
    await cache.put(INVENTORY, answer);
    return { cache, stamps: wanted.stamps };
  },

  /**
   * A stale copy stays until its replacement has arrived. If the reader changes meanwhile, this
   * cache is deleted, and what is still put in it goes with it.
   */
  async fill({ cache, stamps }) {
    for (const [path, stamp] of Object.entries(stamps)) {
      if ((await cache.match(path))?.headers.get("Stamp") === stamp) continue;
      const answer = await download(path).catch((error) => {
        if (!error.status) throw error;
      });
      if (!answer) continue;
      const headers = new Headers({ Stamp: stamp });
      for (const name of ["Content-Type", "Content-Security-Policy"]) {
        if (answer.headers.has(name)) headers.set(name, answer.headers.get(name));
      }
      await cache.put(path, new Response(await answer.blob(), { headers }));
    }
  },
};

async function download(path) {
  const answer = await fetch(path, { redirect: "error", signal: AbortSignal.timeout(DOWNLOAD_MS) });
  if (!answer.ok) throw Object.assign(new Error(`${path} was refused`), { status: answer.status });
  return answer;
}
