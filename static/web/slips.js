// A form marked `data-keeps` opens as it was left, when its sheet was closed by a slip.

const touched = new WeakSet();
const left = new Map();

const isTicked = (field) => field.matches("[type=checkbox], [type=radio]");
/** The property that holds what the field says. */
export const valueOf = (field) => (isTicked(field) ? "checked" : "value");
const keyOf = (field) => `${field.name} ${isTicked(field) ? field.value : ""}`;
const fieldsOf = (form) => [...form.querySelectorAll("input:not([type=hidden]), select, textarea")];
const formsIn = (sheet) =>
  [...sheet.querySelectorAll("form[data-keeps]")].map((form) => [form.dataset.command ?? sheet.dataset.url, form]);

document.addEventListener("input", ({ target }) => touched.add(target));
document.addEventListener("reset", ({ target }) => fieldsOf(target).forEach((field) => touched.delete(field)));

document.addEventListener("sheet:dismiss", ({ target: sheet }) => {
  for (const [key, form] of formsIn(sheet)) {
    if (form.matches("[data-pending], .htmx-request")) continue;
    // A form that was refused may have been drawn again, with all that was typed.
    const isRefused = form.querySelector("[aria-invalid]");
    const typed = fieldsOf(form).filter((field) => isRefused || touched.has(field));
    left.set(key, new Map(typed.map((field) => [keyOf(field), field[valueOf(field)]])));
  }
});

document.addEventListener("sheet:open", ({ target: sheet }) => {
  for (const [key, form] of formsIn(sheet)) {
    const typed = left.get(key);
    left.delete(key);
    for (const field of fieldsOf(form)) {
      const value = typed?.get(keyOf(field));
      if (value === undefined || value === field[valueOf(field)]) continue;
      field[valueOf(field)] = value;
      field.closest("details")?.setAttribute("open", "");
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
});
