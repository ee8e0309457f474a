// A long form marked `data-keeps` opens as it was left, when its sheet was closed by a slip.

const touched = new WeakSet();
const left = new Map();

const isTicked = (field) => field.matches("[type=checkbox], [type=radio]");
const valueOf = (field) => (isTicked(field) ? "checked" : "value");
const keyOf = (field) => `${field.name} ${isTicked(field) ? field.value : ""}`;
const formsIn = (sheet) =>
  [...sheet.querySelectorAll("form[data-keeps]")].map((form) => [form.dataset.command ?? sheet.dataset.url, form]);

document.addEventListener("input", ({ target }) => touched.add(target));
document.addEventListener("reset", ({ target: form }) => [...form.elements].forEach((field) => touched.delete(field)));

document.addEventListener("sheet:dismiss", ({ target: sheet }) => {
  // One that waits for the network has been sent.
  for (const [key, form] of formsIn(sheet).filter(([, form]) => !form.dataset.pending)) {
    const typed = [...form.elements].filter((field) => touched.has(field));
    left.set(key, new Map(typed.map((field) => [keyOf(field), field[valueOf(field)]])));
  }
});

document.addEventListener("sheet:open", ({ target: sheet }) => {
  for (const [key, form] of formsIn(sheet)) {
    const typed = left.get(key);
    left.delete(key);
    for (const field of [...form.elements].filter((field) => typed?.has(keyOf(field)))) {
      field[valueOf(field)] = typed.get(keyOf(field));
      field.closest("details")?.setAttribute("open", "");
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
});
