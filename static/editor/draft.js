// Keeps an entry that is being written. A browser alone would bring back its text without its effects.

import { keepDraft, typedIn } from "../web/drafts.js";

const form = document.querySelector(".entry-form");
const lists = [...form.querySelectorAll(".parts")];
let isChanged = false;

form.addEventListener("input", () => (isChanged = true));
for (const list of lists) new MutationObserver(() => (isChanged = true)).observe(list, { childList: true });

function restore({ parts, fields }) {
  for (const [place, list] of lists.entries()) {
    list.innerHTML = parts[place];
    htmx.process(list);
  }
  const typed = new URLSearchParams(fields);
  for (const field of form.querySelectorAll("[name]:not([name=csrfmiddlewaretoken])")) {
    const values = typed.getAll(field.name);
    const namesakes = [...document.getElementsByName(field.name)];
    if (field.matches("[type=checkbox], [type=radio]")) field.checked = values.includes(field.value);
    else if (field.matches("select")) for (const each of field.options) each.selected = values.includes(each.value);
    else field.value = values[namesakes.indexOf(field)] ?? field.value;
  }
}

const read = () => (isChanged ? { parts: lists.map((list) => list.innerHTML), fields: typedIn(form) } : null);

keepDraft({ read, restore });
