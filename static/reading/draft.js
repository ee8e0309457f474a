// What was pasted and corrected is still there after a reload, or on coming back to the page.

const form = document.querySelector("form.import");
const KEY = `import:${location.pathname}`;

function keep() {
  const fields = [...new FormData(form)].filter(([name]) => !/^(file|csrfmiddlewaretoken|form_key)$/.test(name));
  try {
    sessionStorage.setItem(KEY, JSON.stringify(fields));
  } catch {
    // Storage is full or switched off.
  }
}

function kept() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY)) ?? [];
  } catch {
    return [];
  }
}

function restore(fields) {
  const preview = document.getElementById("preview");
  for (const [name, value] of fields) {
    const [field] = document.getElementsByName(name);
    if (field && !preview.contains(field)) form.elements[name].value = value;
    // A correction stands in for its control, until the preview has been drawn.
    else preview.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  form.dispatchEvent(new Event("corrected"));
}

addEventListener("pagehide", keep);
document.addEventListener("visibilitychange", () => document.hidden && keep());

addEventListener("pageshow", ({ persisted }) => {
  const isAgain = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  // A page that answers a file or a form holds its own text.
  if (persisted || !isAgain || form.elements.text.defaultValue) return;
  const fields = kept();
  if (new Map(fields).get("text")) restore(fields);
});
