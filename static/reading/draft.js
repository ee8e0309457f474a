// Keeps what was pasted, and its corrections.

import { keepDraft, typedIn } from "../web/drafts.js";

const form = document.querySelector("form.import");

function restore(fields) {
  // A page that answers a file or a form holds its own text.
  if (form.elements.text.defaultValue) return;
  const preview = document.getElementById("preview");
  for (const [name, value] of fields) {
    const [field] = document.getElementsByName(name);
    if (field && !preview.contains(field)) form.elements[name].value = value;
    // A correction stands in for its control, until the preview has been drawn.
    else preview.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  form.dispatchEvent(new Event("corrected"));
}

keepDraft({ read: () => (form.elements.text.value ? typedIn(form) : null), restore });
