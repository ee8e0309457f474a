// Turns taps and forms into commands, and shows what became of each.

import { closeSheet, openSheet, showSheet } from "../../web/sheets.js";
import { toast } from "../../web/toasts.js";
import { clearComplaints, commandOf, complain } from "./fields.js";
import { followServer, forgetTyping } from "./morph.js";
import { outbox } from "./outbox.js";
import { forgetStep, stepAt } from "./steps.js";

const { repeating } = bounces;
const STALLED_MS = 1500;
const table = document.getElementById("table").dataset;
const [singleTaps, moments, counters] = ["singleTaps", "moments", "counters"].map(
  (kind) => table[kind]?.split(" ") ?? [],
);
const origins = new Map();

// Nobody counts up in tens: a second tap on a side mission's +10 is a slip.
repeating.push((button) => {
  const { type, change = 1 } = JSON.parse(button.dataset.command || "{}");
  return counters.includes(type) && Math.abs(change) < 10 && !button.closest(".keypad, [aria-pressed]");
});

function mayWait(command, origin) {
  const isSame = (tap) => JSON.stringify(tap.command) === JSON.stringify(command);
  if (singleTaps.includes(command.type)) {
    const earlier = outbox.taps.filter((tap) => singleTaps.includes(tap.command.type));
    if (earlier.some((tap) => tap.delayed || Date.now() - tap.at > STALLED_MS)) {
      toast(table.oneAtATime, "warning");
      return false;
    }
  }
  // Tapped again because nothing seemed to happen. Offline, the player can see that it waits.
  const last = outbox.taps.at(-1);
  return origin?.repeats || !last || !isSame(last) || last.delayed || !navigator.onLine;
}

/** Where a tap came from, as it was then: the update can redraw it before the answer arrives. */
function originOf(element, press) {
  const sheet = element.closest("dialog.sheet");
  // On a shared phone, a sheet can belong to one of the players.
  const seat = sheet?.querySelector("[data-seat]")?.dataset.seat;
  const [isForm, repeats] = [element.matches("form"), repeating.some((isCounter) => isCounter(element))];
  return { ...element.dataset, element, sheet, seat, isForm, repeats, step: stepAt(element, press) };
}

function send(command, label, origin) {
  if (moments.includes(command.type)) command.step ??= origin?.step;
  if (!mayWait(command, origin)) return;
  const tap = outbox.add({ command, label, seat: origin?.seat ?? table.seat, source: origin?.command });
  if (!tap) return toast(table.outboxFull, "error");
  origins.set(tap.id, origin);
  // A shared phone is handed over at once, however long the answer takes.
  if (origin?.done === "close" && origin.sheet?.querySelector("[data-secret]")) closeSheet(origin.sheet);
}

function labelOf(button) {
  const label = (button?.getAttribute("aria-label") ?? button?.textContent ?? "").trim().replace(/\s+/g, " ");
  // A key's number means nothing without its question.
  const question = button?.closest(".keypad")?.getAttribute("aria-label");
  return question ? `${question} · ${label}` : label;
}

function finish({ element, sheet, isForm, changed, then, shows, done = isForm ? "close" : "stay" }) {
  if (then) openSheet(then, { replacing: sheet });
  else if (done === "close") closeSheet(sheet);
  else if (done === "top") sheet?.querySelector(".sheet-body").scrollTo(0, 0);
  if (changed) followServer(changed);
  else if (isForm && done !== "stay") forgetTyping(element);
  // `data-shows` names where the outcome appears, which the player may have scrolled past.
  const outcome = document.getElementById(shows);
  const bar = document.querySelector(".table-top").getBoundingClientRect();
  if (outcome?.getBoundingClientRect().top < bar.bottom) outcome.scrollIntoView();
}

function askToInsist(tap, answer, origin) {
  const sheet = showSheet(document.getElementById("objection-template").innerHTML);
  sheet.querySelector("[data-notes]").innerHTML = answer.html;
  sheet.querySelector("[data-insist]").addEventListener("click", () => {
    closeSheet(sheet);
    send({ ...tap.command, override: true }, tap.label, origin);
  });
}

function showRefusal(tap, answer) {
  const refusal = document.getElementById("refusal-template").content.firstElementChild.cloneNode(true);
  refusal.querySelector("[data-tap]").textContent = tap.label;
  const reason = refusal.querySelector("[data-notes]");
  if (answer.html) reason.innerHTML = answer.html;
  else reason.textContent = answer.detail;
  // One that waited for the network stays until it is read: the player may be looking away.
  refusal.toggleAttribute("data-stay", Boolean(tap.delayed));
  document.getElementById("toasts").append(refusal);
}

outbox.addEventListener("answer", ({ detail: { tap, ok, answer } }) => {
  const origin = origins.get(tap.id);
  origins.delete(tap.id);
  if (origin?.isForm) forgetStep(origin.element);
  if (answer.can_override) return askToInsist(tap, answer, origin);
  if (!ok && origin?.isForm && origin.element.isConnected) return complain(origin.element, answer);
  if (!ok || answer.too_late) return showRefusal(tap, answer);
  if (origin) finish(origin);
  if (answer.html) toast("").innerHTML = answer.html;
});
outbox.addEventListener("failure", ({ detail: { answer } }) => answer.detail && toast(answer.detail, "error"));

const meaningOf = (button, press) => ({ origin: originOf(button, press), label: labelOf(button) });
let pressed;

// An update can redraw a button under a thumb. The tap means what the player saw on pressing.
document.addEventListener("pointerdown", (event) => {
  const button = event.target.closest("button[data-command]");
  pressed = button && { ...meaningOf(button, event), event };
});
document.addEventListener("keydown", () => (pressed = null));

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-command]");
  if (!button) return;
  const seen = event.detail && pressed?.origin.element === button ? pressed : meaningOf(button);
  if (button.type === "submit" && button.form?.matches("[data-command]")) return;
  event.preventDefault();
  navigator.vibrate?.(8);
  send(JSON.parse(seen.origin.command), seen.label, seen.origin);
});

document.addEventListener("submit", (event) => {
  const form = event.target.closest("form[data-command]");
  if (!form) return;
  event.preventDefault();
  if ([...origins.values()].some((origin) => origin?.element === form)) return;
  clearComplaints(form);
  const press = pressed?.origin.element === event.submitter ? pressed.event : undefined;
  send(commandOf(form, event.submitter), labelOf(event.submitter), originOf(form, press));
});

// Only the field that changed is sent, so two phones can each change their own.
document.addEventListener("change", ({ target }) => {
  const { form, name } = target;
  if (!form?.matches("[data-command][data-send-on-change]") || !target.reportValidity()) return;
  clearComplaints(form);
  const label = target.labels?.[0]?.textContent.trim() ?? "";
  send(commandOf(form, null, name), label, { ...originOf(form), done: "stay", changed: target });
});
