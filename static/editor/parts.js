// Effects and rows come from the server one at a time, so nothing typed in the form is redrawn.

import "./draft.js";

document.addEventListener("click", ({ target }) => {
  const part = target.closest("[data-remove-part]")?.closest(".part");
  if (part) {
    part.closest("section").querySelector(":scope > button, summary").focus();
    part.remove();
  }
  target.closest(".add-part button")?.closest("details").removeAttribute("open");
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (!ctx.target?.matches?.(".parts")) return;
  ctx.target.lastElementChild.querySelector(".part-fields :is(input, select, textarea)").focus();
});

const kind = document.querySelector(".entry-form [name=kind]");

function showFiguresOfKind() {
  for (const figures of document.querySelectorAll("[data-kinds]")) {
    figures.hidden = !figures.dataset.kinds.split(" ").includes(kind.value);
  }
}

kind.addEventListener("change", showFiguresOfKind);
addEventListener("pageshow", showFiguresOfKind);
