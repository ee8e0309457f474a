// Work on a page is still there after a reload, or on coming back to it, as long as its tab is open.

import { withStorage } from "./storage.js";

const KEY = `draft:${location.pathname}${location.search}`;

export const typedIn = (form) =>
  [...new FormData(form)].filter(([name]) => !/^(file|csrfmiddlewaretoken|form_key)$/.test(name));

/** `read` gives null while there is nothing to keep. */
export function keepDraft({ read, restore }) {
  const keep = () => withStorage(() => sessionStorage.setItem(KEY, JSON.stringify(read())));
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => document.hidden && keep());

  addEventListener("pageshow", ({ persisted }) => {
    if (persisted || performance.getEntriesByType("navigation")[0]?.type === "navigate") return;
    const draft = withStorage(() => JSON.parse(sessionStorage.getItem(KEY)));
    if (draft) restore(draft);
  });
}
