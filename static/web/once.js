// Helps the server tell a form that is sent again from one that is meant anew: see web/once.py.

import { hasComeBack } from "./back.js";
import { csrfToken } from "./csrf.js";
import { withStorage } from "./storage.js";

// `crypto.randomUUID` does not exist over plain HTTP.
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// An element keeps its key until it is answered, so a double tap or a second try is the same act.
const keys = new WeakMap();

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "POST") return;
  const source = ctx.sourceElement;
  if (!keys.has(source) || source.closest("[data-repeats]")) keys.set(source, newKey());
  ctx.request.headers["Idempotency-Key"] ??= keys.get(source);
  // A plain form that also posts by itself is only asking for its preview.
  if (!source.matches("form[method=post]")) keep({});
});

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  // A proxy's error leaves it unknown whether the form was handled. A redirect leaves the page live.
  if (ctx.response.status < 500 && !ctx.hx.redirect) keys.delete(ctx.sourceElement);
});

// A box that is ticked, cleared and ticked again is three acts.
document.addEventListener("input", ({ target }) => [target, target.form].forEach((each) => keys.delete(each)), true);

// A plain form is known by its fields. Sending the last one again, even after going back to it,
// is a repeat. Anything else gets a new key among them, so going further back is a new act.
let last = {};
let cameBack = false;

function keep(sending) {
  last = sending;
  withStorage(() => sessionStorage.setItem("last-form", JSON.stringify(sending)));
}

addEventListener("pageshow", (event) => {
  cameBack = hasComeBack(event);
  last = withStorage(() => JSON.parse(sessionStorage.getItem("last-form"))) ?? last;
});

/** Too short to give away what was typed. */
function checksum(form, submitter) {
  const isTyped = ([name]) => !/^(csrfmiddlewaretoken|form_key)$|password/.test(name);
  const fields = [...new FormData(form, submitter)].filter(isTyped);
  const text = [location.href, form.getAttribute("action"), submitter?.getAttribute("formaction"), fields].join();
  return [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.codePointAt(0)) | 0, 0);
}

// Of buttons that answer one question, the first that is tapped has been sent, and it stands.
const PATIENCE_MS = 15_000;
let answer = null;

addEventListener("pageshow", () => (answer = null));
addEventListener("submit", (event) => {
  const { submitter: button, timeStamp: at } = event;
  if (event.defaultPrevented || !button?.name) return;
  const isAnswered = answer?.button.form === button.form && answer.button.name === button.name;
  if (isAnswered && answer.button !== button && at - answer.at < PATIENCE_MS) event.preventDefault();
  else answer = { button, at };
});

addEventListener("submit", ({ target: form, submitter, defaultPrevented }) => {
  const token = form.elements.csrfmiddlewaretoken;
  if (defaultPrevented || !token) return;
  const sum = checksum(form, submitter);
  const repeats = sum === last.sum && (cameBack || token.value === last.token);
  // A page that was fetched again has another token, for the same cookie.
  if (repeats && last.cookie === csrfToken()) token.value = last.token;
  keep({ sum, token: token.value, cookie: csrfToken(), key: repeats ? last.key : newKey() });

  const field = form.elements.form_key ?? Object.assign(document.createElement("input"), { type: "hidden" });
  form.append(Object.assign(field, { name: "form_key", value: last.key }));
});
