// What every page loads.

import "./controls.js";
import "./requests.js";
import "./once.js";
import "./sheets.js";
import "./slips.js";
import { hasComeBack } from "./back.js";
import { csrfToken } from "./csrf.js";
import { wasAnsweredWhileLoading } from "./edits.js";

document.addEventListener("htmx:config:request", ({ detail }) => {
  detail.ctx.request.headers["X-CSRFToken"] = csrfToken();
});

// The browser shows a list as it was when the page was left, or when it was asked for.
addEventListener("pageshow", (event) => {
  const isStale = hasComeBack(event) || wasAnsweredWhileLoading();
  if (isStale) document.dispatchEvent(new CustomEvent("company:changed"));
});
