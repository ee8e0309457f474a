// Short messages that go away by themselves, unless marked `data-stay`.

const toasts = document.getElementById("toasts");

export function toast(text, level = "info") {
  for (const shown of toasts.children) if (shown.textContent === text) shown.remove();
  const element = Object.assign(document.createElement("div"), { className: `toast ${level}` });
  element.append(Object.assign(document.createElement("p"), { textContent: text }));
  toasts.append(element);
  return element;
}

function expire(element) {
  if (!element.matches?.(".toast:not([data-stay])")) return;
  setTimeout(() => element.remove(), element.matches(".error, :has(button, a)") ? 10_000 : 4000);
}

[...toasts.children].forEach(expire);
new MutationObserver((changes) => changes.forEach((change) => change.addedNodes.forEach(expire)))
  .observe(toasts, { childList: true });

toasts.addEventListener("click", (event) => {
  if (event.target.closest("[data-dismiss]")) event.target.closest(".toast").remove();
});
document.addEventListener("unreachable", () => toast(document.body.dataset.unreachable, "error"));
