// The keyboard and screen-reader side of search. The server does the searching.

const links = (finder) => [...finder.querySelectorAll("[data-results] .summary-name")];

function openSearch() {
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  const box = (sheet ?? document).querySelector("[data-search-box]");
  if (!box) return document.querySelector("[data-search-launcher]").click();
  box.focus();
  box.select();
}

function moveFocus(event, finder) {
  const stops = [finder.querySelector("[data-search-box]"), ...links(finder)];
  const place = stops.indexOf(event.target);
  if (place < 0) return;
  event.preventDefault();
  stops[place + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const finder = event.target.closest("[data-finder]");
  const typing = event.target.matches("input:not([type=checkbox], [type=radio]), textarea, select");
  if (event.key === "/" && !typing) {
    event.preventDefault();
    openSearch();
  } else if (finder && ["ArrowDown", "ArrowUp"].includes(event.key)) {
    moveFocus(event, finder);
  }
});

// The results are there already, so submitting only has to put away what hides them.
document.addEventListener("submit", ({ target }) => {
  const finder = target.closest("[data-finder]");
  if (!finder) return;
  finder.querySelector(".filters")?.removeAttribute("open");
  if (matchMedia("(pointer: coarse)").matches) document.activeElement.blur();
});

document.addEventListener("htmx:after:swap", ({ target }) => {
  const finder = target.closest?.("[data-finder]");
  if (!finder) return;
  const count = finder.querySelector("[data-count]")?.textContent ?? "";
  const announcer = finder.querySelector("[data-announcer]");
  if (announcer.textContent !== count) announcer.textContent = count;
});
