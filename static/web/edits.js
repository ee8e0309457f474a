// Edits to a list or a book. Each is stored on the phone, then sent in order until it is answered.
// So it outlives a dropped network and a page that is left: the next page sends what remains.

import { csrfToken } from "./csrf.js";
import { newKey } from "./once.js";
import { isStrangersError, reportFailure } from "./requests.js";
import { withStorage } from "./storage.js";
import { toast } from "./toasts.js";

// A server and its pocket share one storage, and each has to send only its own.
const PREFIX = `${document.body.dataset.root.slice(1)}edit:`;
const ANSWERED_AT = "edit-answered-at";
const RETRY_AFTER_MS = 3000;
const TIMEOUT_MS = 25_000;
const BOUNCE_MS = 500;
// Browsers let only small requests outlive their page.
const LONGEST_KEPT_ALIVE = 30_000;

const queue = [];
const listeners = new Map();
let sending = false;
let latest = 0;

// An edit that is still being typed is stored too, and dropped once a newer one replaces it.
export function store(url, fields) {
  latest = Math.max(latest + 1, Date.now());
  const edit = { key: newKey(), url, body: new URLSearchParams(fields).toString(), at: latest };
  withStorage(() => localStorage.setItem(PREFIX + edit.key, JSON.stringify(edit)));
  return edit;
}

export function drop(edit) {
  withStorage(() => edit && localStorage.removeItem(PREFIX + edit.key));
}

// Resolves with the answer's status, once what it says is on the page.
export function send(edit) {
  const answered = new Promise((resolve) => listeners.set(edit.key, resolve));
  queue.push(edit);
  sendAll();
  return answered;
}

/** The page before this one may have had the answer, or this one before it was ready to redraw. */
export function wasAnsweredWhileLoading() {
  return Number(withStorage(() => sessionStorage.getItem(ANSWERED_AT))) > Date.now() - performance.now();
}

async function sendAll() {
  if (sending) return;
  sending = true;
  for (let failures = 0; queue.length; ) {
    const answer = await post(queue[0]);
    if (answer) {
      failures = 0;
      finish(queue.shift(), answer);
      continue;
    }
    if (!failures++) reportFailure();
    await new Promise((resolve) => {
      setTimeout(resolve, RETRY_AFTER_MS);
      addEventListener("online", resolve, { once: true });
    });
  }
  sending = false;
}

async function post({ key, url, body }) {
  const headers = {
    "Content-Type": "application/x-www-form-urlencoded",
    "HX-Request": "true",
    "Idempotency-Key": key,
    "X-CSRFToken": csrfToken(),
  };
  try {
    const keepalive = body.length < LONGEST_KEPT_ALIVE;
    const response = await fetch(url, { method: "POST", headers, body, keepalive, signal: AbortSignal.timeout(TIMEOUT_MS) });
    // A 500 is the server's own fault with this edit, and would hold up every later one for ever.
    const isOwnFault = response.status === 500 && !isStrangersError(response);
    if ((response.status >= 500 && !isOwnFault) || response.status === 429) return null;
    return { status: response.status, headers: response.headers, html: await response.text() };
  } catch {
    return null;
  }
}

function finish(edit, { status, headers, html }) {
  drop(edit);
  withStorage(() => sessionStorage.setItem(ANSWERED_AT, Date.now()));
  if (headers.get("HX-Retarget") === "#toasts") document.getElementById("toasts").insertAdjacentHTML("beforeend", html);
  else if (headers.has("HX-Trigger")) place(html);
  else reportFailure(status);
  for (const [name, detail] of Object.entries(JSON.parse(headers.get("HX-Trigger") ?? "{}"))) {
    document.dispatchEvent(new CustomEvent(name, { detail: { ...detail, edit, adopted: !listeners.has(edit.key) } }));
  }
  listeners.get(edit.key)?.(status);
  listeners.delete(edit.key);
}

// An error whose field has left the screen becomes a toast.
function place(html) {
  const answer = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const part of [...answer.content.children]) {
    const target = document.getElementById(part.id);
    const isEmpty = !part.textContent.trim();
    if (part.getAttribute("hx-swap-oob") === "beforeend") target.append(...part.children);
    else if (target) target.replaceChildren(...(isEmpty ? [] : part.childNodes));
    else if (!isEmpty) toast(answer.content.querySelector("[data-unseen]").dataset.unseen, "error");
  }
}

function adoptLeftovers() {
  const names = withStorage(() => Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) ?? [];
  const stored = names.map((name) => withStorage(() => JSON.parse(localStorage.getItem(name)))).filter(Boolean);
  const leftovers = stored.filter(({ key }) => !queue.some((edit) => edit.key === key));
  queue.push(...leftovers.sort((one, other) => one.at - other.at));
  if (leftovers.length) sendAll();
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// A button acts once until the page shows what it did, unless it is a counter's.
const waiting = new Set();

document.addEventListener("click", async (event) => {
  const button = event.target.closest("button[data-edit]");
  if (!button || event.defaultPrevented) return;
  const { edit: url, values = "{}" } = button.dataset;
  const act = url + values;
  if (waiting.has(act)) return;
  if (!button.closest("[data-repeats]")) waiting.add(act);
  button.ariaBusy = true;
  document.dispatchEvent(new CustomEvent("edits:flush"));
  const bounced = pause(BOUNCE_MS);
  await send(store(url, JSON.parse(values)));
  do await pause(50);
  while (document.querySelector(".htmx-request"));
  button.ariaBusy = null;
  await bounced;
  waiting.delete(act);
});

// Whoever holds back what is being typed sends it on this event.
const flush = () => document.dispatchEvent(new CustomEvent("edits:flush"));
addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", () => document.hidden && flush());
addEventListener("pageshow", ({ persisted }) => persisted && adoptLeftovers());
adoptLeftovers();
