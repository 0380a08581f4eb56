// A second tap on one spot is meant for what was there, and never presses what has taken its place.

import { hasFinePointer } from "./pointer";

/** In pixels. */
const SAME_SPOT = 24;
/** In milliseconds: the time that it takes to see that a button has changed. */
const TO_SEE = 500;

interface Tap {
  target: Element;
  x: number;
  y: number;
  time: number;
}

export function guardAgainstSecondTaps(area: HTMLElement): void {
  let last: Tap | undefined;
  const guard = (event: MouseEvent): void => {
    const target = event.target instanceof Element && event.target.closest("button, .cue");
    // A key's click has no count, and no spot.
    if (!target || event.detail === 0) return;
    const tap = { target, x: event.clientX, y: event.clientY, time: Date.now() };
    if (
      last &&
      hitsAnother(last, tap) &&
      (hasFinePointer() ? event.detail > 1 : tap.time - last.time < TO_SEE)
    ) {
      event.stopPropagation();
      event.preventDefault();
      target.classList.add("not-yet");
      setTimeout(() => target.classList.remove("not-yet"), TO_SEE);
    } else {
      last = tap;
    }
  };
  area.addEventListener("click", guard, true);
}

function hitsAnother(first: Tap, second: Tap): boolean {
  return first.target !== second.target && Math.hypot(first.x - second.x, first.y - second.y) < SAME_SPOT;
}
