// The offline page stands at the address that was asked for, and answers it as well as it can.

import { openSheet } from "../../web/sheets.js";

const box = document.querySelector("[data-search-box]");
const [, slug] = location.pathname.match(/^\/rules\/([^/]+)\/$/) ?? [];

addEventListener("load", () => {
  box.value = new URLSearchParams(location.search).get("q") ?? "";
  if (box.value) box.form.requestSubmit();
  if (slug) openSheet(location.pathname);
});

const game = await self.caches?.match("/offline/game");
if (game) {
  const link = document.querySelector("[data-last-game]");
  Object.assign(link, { href: game.headers.get("Game-Path"), hidden: false });
}
