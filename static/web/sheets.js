// Sheets: panels that rise over the page. They stack, so a rule can open over a half-filled form.

import { catchBack, onBack } from "./back.js";
import { isStrangersError, reportFailure } from "./requests.js";

const PATIENCE_MS = 15_000;
const toasts = document.getElementById("toasts");

export function openSheets() {
  return [...document.querySelectorAll("dialog.sheet[open]")];
}

// Everything outside a modal dialog is inert, so the toasts follow the top sheet.
function placeToasts() {
  (openSheets().at(-1) ?? document.body).append(toasts);
}

export function closeSheet(sheet) {
  if (!sheet?.open) return;
  bounces.aboutToRedraw();
  sheet.close();
  placeToasts();
  sheet.remove();
}

/** The player closes it: whoever holds what was typed there may keep it first. */
function dismiss(sheet) {
  sheet?.dispatchEvent(new CustomEvent("sheet:dismiss", { bubbles: true }));
  closeSheet(sheet);
}

export function showSheet(html) {
  const sheet = document.getElementById("sheet-template").content.firstElementChild.cloneNode(true);
  const body = sheet.querySelector(".sheet-body");
  body.innerHTML = html;
  sheet.setAttribute("aria-label", body.querySelector("h1, h2, h3")?.textContent.trim() ?? "");
  sheet.addEventListener("cancel", ({ target }) => target === sheet && dismiss(sheet));
  sheet.addEventListener("close", () => {
    placeToasts();
    sheet.remove();
  });
  bounces.aboutToRedraw();
  document.body.append(sheet);
  htmx.process(body);
  sheet.showModal();
  catchBack();
  body.querySelector("[autofocus]")?.focus();
  placeToasts();
  return sheet;
}

let opening = null;

/** Of several asked for at once, the last one opens. */
export async function openSheet(url, { replacing } = {}) {
  if (opening?.url === url) return;
  const request = (opening = { url });
  // Its buttons are about to be covered, and a quick player is already aiming at the next ones.
  const leaving = openSheets().at(-1)?.querySelector(".sheet-body");
  leaving?.setAttribute("inert", "");
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { headers: { "HX-Request": "true" }, signal });
    const html = await response.text();
    if (opening !== request) return;
    if (response.headers.has("HX-Redirect")) return location.assign(response.headers.get("HX-Redirect"));
    if (response.headers.get("HX-Retarget") === "#toasts") return toasts.insertAdjacentHTML("beforeend", html);
    if (isStrangersError(response)) return reportFailure(response.status);
    closeSheet(replacing);
    const sheet = showSheet(html);
    sheet.dataset.url = url;
    sheet.dispatchEvent(new CustomEvent("sheet:open", { bubbles: true, detail: { response } }));
  } catch {
    reportFailure();
  } finally {
    leaving?.removeAttribute("inert");
    if (opening === request) opening = null;
  }
}

let pressed = null;
document.addEventListener("pointerdown", (event) => (pressed = event.target));

document.addEventListener("click", (event) => {
  const sheet = event.target.closest("dialog.sheet");
  const opener = event.target.closest("[data-sheet]");
  if (opener && !event.defaultPrevented && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    const replacing = opener.dataset.sheet === "replace" ? sheet : null;
    const detail = { opener, url: opener.getAttribute("href") ?? opener.dataset.href };
    document.dispatchEvent(new CustomEvent("sheet:request", { detail }));
    openSheet(detail.url, { replacing });
  } else if (event.target.closest("[data-close]")) {
    dismiss(sheet);
  } else if (event.target === sheet && pressed === sheet) {
    // A tap on the backdrop, and not a text selection that ended there.
    dismiss(sheet);
  }
});

// A view closes the top sheet by answering with `HX-Trigger: sheet:close`.
document.addEventListener("sheet:close", () => closeSheet(openSheets().at(-1)));

onBack(() => {
  const sheets = openSheets();
  dismiss(sheets.at(-1));
  if (sheets.length > 1) catchBack();
  return sheets.length > 0;
});
