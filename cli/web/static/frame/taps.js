// A double tap is one tap, whatever has come under the finger in between.

const DOUBLE = { milliseconds: 500, pixels: 20 };
const CONTROLS = "button, a, label, summary, .card";
// These stay in their place, and are tapped again on purpose.
const REPEATING = "[data-repeats], label, summary";

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreDoubleTaps() {
  let last = null;
  function onClick(event) {
    // A click from the keyboard has no place.
    if (!event.detail) return;
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const control = event.target.closest(CONTROLS);
    const isSame = control === last?.control;
    const isDouble =
      last &&
      time - last.time < DOUBLE.milliseconds &&
      (isSame ? !control.matches(REPEATING) : Math.hypot(x - last.x, y - last.y) < DOUBLE.pixels);
    if (isDouble) {
      last.time = time;
      swallow(event);
    } else last = control && { time, x, y, control };
  }
  function onKey(event) {
    const isHeld = event.repeat && event.key === "Enter";
    if (isHeld && event.target.matches("button:not([data-repeats]), a")) swallow(event);
  }
  document.addEventListener("click", onClick, true);
  document.addEventListener("keydown", onKey, true);
}
