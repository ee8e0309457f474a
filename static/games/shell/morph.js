// Redraws part of the page around whatever the player is typing.

import { valueOf } from "../../web/slips.js";

const touched = new WeakSet();

document.addEventListener("input", ({ target }) => {
  const group = target.type === "radio" && target.form ? [...target.form.elements] : [target];
  group.filter(({ name }) => name === target.name).forEach((field) => touched.add(field));
});

/** What was typed in this field is saved, so it takes the next value that the server draws. */
export function followServer({ form, name }) {
  for (const field of form.elements) if (field.name === name) touched.delete(field);
}

/** The form's fields follow the server again. */
export function forgetTyping(form) {
  for (const field of form.elements) touched.delete(field);
  form.reset();
}

export async function morph(target, html) {
  const fields = [...target.querySelectorAll("input, select, textarea")];
  const typed = fields.filter((field) => touched.has(field)).map((field) => [field, field.name, field[valueOf(field)]]);
  const complaints = [...target.querySelectorAll("[data-complaint]")].map((note) => [note, note.parentElement]);
  complaints.forEach(([note]) => note.remove());

  bounces.aboutToRedraw();
  await htmx.swap({ text: html, target, sourceElement: target, swap: "innerMorph swapEmpty:true" });

  for (const [field, name, value] of typed) {
    if (field.name === name && field[valueOf(field)] !== value) field[valueOf(field)] = value;
  }
  for (const [note, parent] of complaints) parent.matches("form") ? parent.prepend(note) : parent.append(note);
}
