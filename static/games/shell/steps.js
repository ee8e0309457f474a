// Which step of the game the player was looking at. A command about a moment carries it.

const shownIn = new WeakMap();
const begunAt = new WeakMap();

const screenOf = (element) => element.closest("[data-moment]") ?? document.getElementById("table");

/** The table, or a sheet, has just been drawn for this step. */
export function showsStep(screen, step) {
  if (step == null || screen.dataset.moment === String(step)) return;
  screen.dataset.moment = step;
  shownIn.set(screen, bounces.nextFrame());
}

export function stepAt(element) {
  return begunAt.get(element) ?? Number(screenOf(element).dataset.moment);
}

/** Whether this press came before the player could have seen the step. */
export function isAheadOfStep(press) {
  const frame = shownIn.get(screenOf(press.target));
  return Boolean(frame) && bounces.isTooSoon(press, frame);
}

export function forgetStep(form) {
  begunAt.delete(form);
}

// A sheet keeps what is typed while the game moves on, and that was typed for the step before.
document.addEventListener("input", ({ target: { form } }) => {
  if (form?.closest("dialog.sheet")) begunAt.set(form, stepAt(form));
});
