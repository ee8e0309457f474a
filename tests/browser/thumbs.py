"""An unlucky thumb: it taps twice, by touch, on a quick link or a slow one."""

import time
from contextlib import nullcontext, suppress

from playwright.sync_api import TimeoutError as NoAnswer

AS_ON_IOS = """
  const { get } = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail");
  Object.defineProperty(UIEvent.prototype, "detail", {
    get() { return Math.min(get.call(this), 1); },
  });
"""
"""An init script. Safari on a phone never counts a second click."""

LOOKING_MS = 400
"""Longer than the page takes a tap for a bounce."""


def centre(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def aim(control):
    control.click(trial=True)
    return centre(control)


class Thumb:
    """On a quick link its second tap is a bounce. On a slow one, nothing seemed to happen."""

    def __init__(self, page, wifi=None, *, is_slow=False):
        self.page, self.wifi, self.is_slow = page, wifi, is_slow
        self.gap = LOOKING_MS / 1000 if is_slow else 0.15
        self.devtools = page.context.new_cdp_session(page)
        page.add_init_script(AS_ON_IOS)

    def double_tap(self, control, *, then=None):
        """The second tap lands on the same place, whatever is there by then, or on `then`."""
        first, second = aim(control), then and aim(then)
        self.page.wait_for_timeout(LOOKING_MS)
        with self.wifi.holding_answers() if self.is_slow else nullcontext():
            start = time.time()
            self.touch(first, start)
            time.sleep(max(0, start + self.gap - time.time()))
            self.touch(second or first, start + self.gap)
            time.sleep(0.05)

    def touch(self, point, when):
        # Dated, so that a busy machine does not turn a double tap into two separate ones.
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": when}
            # Chromium never answers for a touch that a page took with it as it left.
            with suppress(NoAnswer):
                self.devtools.send("Input.dispatchTouchEvent", touch, timeout=3000)
