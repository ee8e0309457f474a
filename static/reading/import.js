// A file is previewed as soon as it is chosen or dropped. The page that comes back holds its text.

import "./draft.js";

const form = document.querySelector("form.import");
const chooser = form.elements.file;

chooser.addEventListener("input", (event) => {
  event.stopPropagation();
  form.requestSubmit();
});

// On a phone, the answer to a paste would come out of sight, below the box.
form.elements.text.addEventListener("paste", () => {
  if (form.elements.text.value) return;
  const show = () => document.getElementById("preview").firstElementChild.scrollIntoView({ block: "nearest" });
  document.addEventListener("htmx:after:swap", show, { once: true });
});

form.addEventListener("dragover", (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
});

form.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  chooser.files = event.dataTransfer.files;
  form.requestSubmit();
});

// A tap is not typing, and need not wait.
form.addEventListener(
  "input",
  (event) => {
    if (event.target.type !== "radio") return;
    event.stopImmediatePropagation();
    form.dispatchEvent(new Event("corrected"));
  },
  { capture: true },
);

// A field has one column, so giving it to another frees the first.
form.addEventListener("input", ({ target }) => {
  if (!target.name.startsWith("column") || "repeatable" in target.selectedOptions[0].dataset) return;
  for (const other of document.getElementsByName(target.name)) {
    if (other !== target && other.value === target.value) other.value = "";
  }
});

// A line's answers scroll sideways on a phone, and the one that stands must be in sight.
function showAnswers() {
  const answers = [...form.querySelectorAll(".import-choice .current")].map((answer) => {
    const row = answer.closest(".import-choice");
    return [row, answer.getBoundingClientRect().right - row.getBoundingClientRect().right];
  });
  for (const [row, beyond] of answers) if (beyond > 0) row.scrollLeft += beyond + 24;
}

document.addEventListener("htmx:after:swap", showAnswers);
showAnswers();
