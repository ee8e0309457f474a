// Forms that save themselves send only the fields that were touched, so that a form left open in
// one tab never overwrites what another tab changed.

import { openSheet, openSheets } from "../web/sheets.js";
import { toast } from "../web/toasts.js";

const unsaved = new WeakMap();
const RETRY_AFTER_MS = 3000;

function touch(form, names) {
  unsaved.set(form, new Set([...(unsaved.get(form) ?? []), ...names]));
}

// In the capture phase, to run before htmx hears the same event on the form.
document.addEventListener(
  "input",
  ({ target }) => target.form?.matches("[data-autosave]") && touch(target.form, [target.name]),
  true,
);

function keepTouchedFields(event, { sourceElement: form, request }) {
  const names = unsaved.get(form) ?? new Set();
  for (const name of new Set(request.body.keys())) if (!names.has(name)) request.body.delete(name);
  unsaved.delete(form);
  if (!names.size) event.preventDefault();
}

document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  const form = ctx.sourceElement;
  if (form.matches("[data-autosave]")) keepTouchedFields(event, ctx);
  // Emptied at once, so that a second tap adds nothing and the next name can be typed.
  if (form.matches("[data-add]")) form.reset();
});

function markErrors(form) {
  for (const field of form.querySelectorAll("input[id], select, textarea")) {
    field.ariaInvalid = Boolean(document.getElementById(`${field.id}-error`)?.textContent);
  }
}

// A form whose sheet was closed waits out of sight until the server is back.
function retry(form, request) {
  touch(form, request.body.keys());
  setTimeout(() => {
    if (!form.isConnected) document.body.append(Object.assign(form, { hidden: true }));
    htmx.trigger(form, "submit");
  }, RETRY_AFTER_MS);
}

function afterSave(form, status, request) {
  if (!status || status >= 500) return retry(form, request);
  markErrors(form);
  if (form.hidden) form.remove();
  if (status === 422 && !form.isConnected) {
    toast(document.getElementById("builder").dataset.unsaved, "error");
  }
}

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const [form, status] = [ctx.sourceElement, ctx.response?.status];
  if (form.matches("[data-autosave]")) afterSave(form, status, ctx.request);
  if (form.matches("[data-add]") && status !== 200) {
    form.querySelector("input").value ||= ctx.request.body.get("name");
  }
});

document.addEventListener("company:open", async ({ detail }) => {
  await openSheet(detail.url);
  if (!detail.rename) return;
  const name = openSheets().at(-1)?.querySelector("[data-autosave] [name=name]");
  name?.focus();
  name?.select();
});

// Its buttons are replaced by the next question's, which would send the keyboard back to the top.
document.addEventListener("click", ({ target }) => {
  target.closest("[data-holds-focus] button")?.closest("[data-holds-focus]").focus({ preventScroll: true });
});
