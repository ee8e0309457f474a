// Which step of the game the player was looking at. A command about a moment carries it.

const changes = new WeakMap();
const begunAt = new WeakMap();

const screenOf = (element) => element.closest("[data-moment]") ?? document.getElementById("table");

/** The table, or a sheet, has just been drawn for this step. */
export function showsStep(screen, step) {
  if (step == null || screen.dataset.moment === String(step)) return;
  if (screen.dataset.moment) changes.set(screen, { from: Number(screen.dataset.moment), frame: bounces.nextFrame() });
  screen.dataset.moment = step;
}

/** A finger that comes down before a new step could be seen means the one before. */
export function stepAt(element, press) {
  const change = changes.get(screenOf(element));
  if (press && change && bounces.isTouch(press) && bounces.isTooSoon(press, change.frame)) return change.from;
  return begunAt.get(element) ?? Number(screenOf(element).dataset.moment);
}

export function forgetStep(form) {
  begunAt.delete(form);
}

// A sheet keeps what is typed while the game moves on, and that was typed for the step before.
document.addEventListener("input", ({ target: { form } }) => {
  if (form?.closest("dialog.sheet")) begunAt.set(form, stepAt(form));
});
