// What htmx does with an answer that is late, missing, or not this server's.

import { toast } from "./toasts.js";

/** A proxy's error page has no place in ours. Whatever Gamehub answers varies on `HX-Request`. */
export function isStrangersError({ status, headers }) {
  return status >= 400 && !/hx-request/i.test(headers.get("Vary") ?? "");
}

export function reportFailure(status) {
  if (status === 413) toast(document.body.dataset.tooLarge, "error");
  else document.dispatchEvent(new CustomEvent("unreachable"));
}

// With `hx-sync="replace"`, htmx loses track of a request once the one before it has ended.
const latest = new WeakMap();
const isOutdated = (ctx) => ctx.queueStrategy === "replace" && latest.get(ctx.sourceElement) !== ctx;

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.queueStrategy !== "replace") return;
  const earlier = latest.get(ctx.sourceElement);
  latest.set(ctx.sourceElement, ctx);
  earlier?.request.abort?.();
});

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  if (isOutdated(ctx)) return event.preventDefault();
  if (!isStrangersError(ctx.response)) return;
  event.preventDefault();
  reportFailure(ctx.response.status);
});

// A request that times out is aborted just like one that a newer one replaces, which is no fault.
document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (!ctx || !isOutdated(ctx)) reportFailure();
});

// With no network, a plain form would leave for the browser's error page. A server on this very
// computer can still be reached, so it is asked.
let reached = null;

addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (navigator.onLine || event.defaultPrevented || form === reached) return;
  if (form.getAttribute("method") !== "post") return;
  event.preventDefault();
  if (!(await fetch(document.body.dataset.root, { method: "HEAD" }).catch(() => null))) return reportFailure();
  reached = form;
  form.requestSubmit(submitter);
  reached = null;
});
