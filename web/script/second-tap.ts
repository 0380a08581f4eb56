// A second tap on one spot is meant for what was there, and never presses what has taken its place.

/** In pixels. */
const SAME_SPOT = 24;
/** In milliseconds: the time that it takes to see that a button has gone, or only moved. */
const TO_SEE = { gone: 600, moved: 1500 };

interface Tap {
  target: Element;
  x: number;
  y: number;
  time: number;
}

export function guardAgainstSecondTaps(area: HTMLElement): void {
  let last: Tap | undefined;
  // Safari's click does not tell a finger from a mouse.
  let isFinger = false;
  area.addEventListener("pointerdown", ({ pointerType }) => (isFinger = pointerType !== "mouse"));
  const guard = (event: MouseEvent): void => {
    const target = event.target instanceof Element && event.target.closest("button, .cue");
    // A key's click has no count, and no spot.
    if (!target || event.detail === 0) return;
    const tap = { target, x: event.clientX, y: event.clientY, time: Date.now() };
    if (last && hitsAnother(last, tap) && (isFinger ? isHasty(last, tap) : event.detail > 1)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = tap;
    }
  };
  area.addEventListener("click", guard, true);
}

function hitsAnother(first: Tap, second: Tap): boolean {
  return first.target !== second.target && Math.hypot(first.x - second.x, first.y - second.y) < SAME_SPOT;
}

function isHasty(first: Tap, second: Tap): boolean {
  const isStillShown = first.target.getClientRects().length > 0;
  return second.time - first.time < TO_SEE[isStillShown ? "moved" : "gone"];
}
