// Drops the taps that the player did not mean: the second half of a double tap, and a tap on a
// control that has only just come under the finger. A counter still takes every tap.
// It is not a module, since a page can be drawn and tapped before its modules have run.

window.bounces = (() => {
  /** Nobody sees a control and taps it in less. */
  const REACTION_MS = 250;
  const DOUBLE_TAP_MS = 350;
  const LONGEST_LAG_MS = 3000;
  const FINGER_PX = 32;
  const CONTROLS = "button, a[href], label, summary, [type=checkbox], [type=radio]";
  const TYPING = "textarea, select, input:not([type=checkbox], [type=radio], [type=submit])";
  const DOES = "href hx-post hx-get hx-vals name value data-step data-fill data-edit data-values".split(" ");

  /** Each says whether a control is a counter. */
  const repeating = [(control) => control.matches("[data-repeats], .stepper > button")];

  // iOS gives every click a `detail` of 1 and may call it a mouse's, so a finger is told by its press.
  const isTouch = (press) => press.pointerType !== "mouse";

  /** A busy phone hears of a tap late. After a sleep, iOS has dated touches by another clock. */
  function timeOf({ timeStamp }) {
    const now = performance.now();
    return Math.abs(now - timeStamp) < LONGEST_LAG_MS ? timeStamp : now;
  }

  /** What is changing now is seen only once the browser has painted it. */
  function nextFrame() {
    const frame = { shownAt: Infinity };
    requestAnimationFrame(() => setTimeout(() => (frame.shownAt = performance.now())));
    return frame;
  }

  const isTooSoon = (event, frame) => timeOf(event) < frame.shownAt + REACTION_MS;

  function meaningOf(control) {
    if (!control) return null;
    const { command, href } = control.dataset;
    const named = [command, href, ...DOES.map((name) => control.getAttribute(name))];
    return named.some(Boolean) ? named.join() : control.textContent.trim();
  }

  let redraws, press, last;

  /** No control was anywhere before, and the tap that led here may have a second half. */
  function arrive(askedAt) {
    redraws = [{ frame: nextFrame(), places: [] }];
    last = { at: askedAt, isOnAnotherPage: true };
    press = { isOnAnotherPage: true };
  }

  /** Notes where each control is, for the taps that are already on their way to the glass. */
  function aboutToRedraw() {
    if (!navigator.maxTouchPoints || redraws.at(-1)?.frame.shownAt === Infinity) return;
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const places = [...top.querySelectorAll(CONTROLS)].map((control) => ({
      box: control.getBoundingClientRect(),
      meaning: meaningOf(control),
    }));
    redraws = redraws.filter(({ frame }) => performance.now() - frame.shownAt < LONGEST_LAG_MS);
    redraws.push({ frame: nextFrame(), places });
  }

  function hasJustAppeared(event, { control, meaning, x, y }) {
    // A browser gives a control the taps that fall just beside it.
    const holds = ({ box }) => x > box.left - 8 && x < box.right + 8 && y > box.top - 8 && y < box.bottom + 8;
    // A card's title takes the taps on the whole card.
    const now = control?.getBoundingClientRect();
    const stayed = ({ box }) => Math.hypot(box.left - now.left, box.top - now.top) < 8;
    const wasThere = ({ places }) => places.some((place) => place.meaning === meaning && (holds(place) || stayed(place)));
    return redraws.some((redraw) => isTooSoon(event, redraw.frame) && !wasThere(redraw));
  }

  const follows = (event) => timeOf(event) - last.at < DOUBLE_TAP_MS;

  function isBounce(isSecondHalf) {
    const { control, meaning } = press;
    const isCounter = control && repeating.some((repeats) => repeats(control));
    if (isSecondHalf) return !(isCounter && meaning === last.meaning);
    return !isCounter && Boolean(control?.matches(".htmx-request"));
  }

  function onPress(event, byTouch = isTouch(event)) {
    const control = event.target.closest(CONTROLS);
    const { clientX: x, clientY: y } = event;
    press = { control, meaning: meaningOf(control), x, y, byTouch };
    if (!byTouch) return;
    const isNear = last.isOnAnotherPage || Math.hypot(x - last.x, y - last.y) < FINGER_PX;
    press.bounced = isBounce(isNear && follows(event)) || hasJustAppeared(event, press);
  }

  function onMouseDown(event) {
    if (press?.byTouch === false) press.bounced = isBounce(event.detail > 1 && follows(event));
  }

  function onClick(event) {
    if (!press || !event.isTrusted || event.target.closest(TYPING)) return;
    if (press.isOnAnotherPage) onPress(event, true);
    const tap = press;
    press = null;
    if (!tap.bounced) return (last = { ...tap, at: timeOf(event) });
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  arrive(0);
  addEventListener("pageshow", ({ persisted }) => persisted && arrive(performance.now()));
  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
  for (const type of ["keydown", "pointercancel"]) addEventListener(type, () => (press = null), true);
  document.addEventListener("htmx:before:swap", aboutToRedraw);

  return { aboutToRedraw, isTooSoon, isTouch, nextFrame, repeating };
})();
