// A card on a phone: the keyboard moves on by itself along the row of stats.

const boxesOf = (form) => [...form.querySelectorAll("input:not([type=checkbox]), select")].filter((box) => !box.closest("details:not([open])"));

function move(box, by) {
  const boxes = boxesOf(box.form);
  const next = boxes[boxes.indexOf(box) + by];
  next?.focus();
  next?.select?.();
  return next;
}

// It moves on once from each box, so that an unusually high figure can be typed by coming back.
const passed = new WeakSet();

document.addEventListener("input", ({ target: box }) => {
  if (box !== document.activeElement) return;
  if (!box.matches("[data-stats] input") || passed.has(box) || !/^[-+]?\d+$/.test(box.value)) return;
  const figure = Math.abs(box.value);
  if (figure && figure * 10 <= box.dataset.most) return;
  passed.add(box);
  // After the last one, the keyboard must not add digits to it.
  if (!move(box, 1)) box.form.querySelector(".primary").focus();
});

document.addEventListener("keydown", (event) => {
  const { target: box, key } = event;
  if (!box.matches?.(".book-row input")) return;
  const isStat = box.matches("[data-stats] input");
  const forward = key === "Enter" || (key === " " && isStat);
  const back = key === "Backspace" && isStat && !box.value;
  if ((forward || back) && move(box, forward ? 1 : -1)) event.preventDefault();
});

// A number pad has no key for it. The focus stays in the boxes, and the keyboard stays up.
document.addEventListener("mousedown", (event) => event.target.closest("[data-next]") && event.preventDefault());
document.addEventListener("click", ({ target }) => {
  const form = target.closest("[data-next]")?.form;
  if (!form) return;
  if (boxesOf(form).includes(document.activeElement)) move(document.activeElement, 1);
  else form.querySelector("[data-stats] input").focus();
});

// The kinds of row scroll sideways on a phone, and the one on show must be in sight.
function showCurrentKind() {
  const tab = document.querySelector("#rows nav.choices [aria-current]");
  if (tab) tab.parentElement.scrollLeft = tab.offsetLeft - tab.parentElement.offsetLeft - 60;
}

document.addEventListener("htmx:after:swap", showCurrentKind);
showCurrentKind();
