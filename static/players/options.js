// A game's options sheet, saved for the club instead of sent to a table.

import { clearComplaints, complain, entriesOf } from "../games/shell/fields.js";
import { csrfToken } from "../web/csrf.js";
import { toast } from "../web/toasts.js";

const panel = document.querySelector(".club-options");

// Each save carries the whole form, so they must arrive in order.
let sending = Promise.resolve();

async function save(form) {
  const response = await fetch(panel.dataset.url, {
    method: "POST",
    headers: { "X-CSRFToken": csrfToken(), Accept: "application/json" },
    body: new URLSearchParams(entriesOf(form)),
  });
  clearComplaints(form);
  if (response.ok) toast(panel.dataset.saved, "success");
  else complain(form, await response.json());
}

function queue(form) {
  sending = sending.then(() => save(form)).catch(() => document.dispatchEvent(new CustomEvent("unreachable")));
}

panel.addEventListener("submit", (event) => {
  event.preventDefault();
  queue(event.target);
});

panel.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-send-on-change]")) queue(target.form);
});
