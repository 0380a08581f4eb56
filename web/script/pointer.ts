// Whether the player has a mouse. Phones and screen readers report taps as a mouse's clicks, but
// neither moves a pointer beforehand.

/** In milliseconds. */
const RECENT = 10_000;

let movedAt = -Infinity;
addEventListener("pointermove", ({ pointerType, movementX, movementY, timeStamp }) => {
  if (pointerType === "mouse" && (movementX !== 0 || movementY !== 0)) movedAt = timeStamp;
});

/** If not, the text box would bring up a keyboard over the buttons. */
export const hasFinePointer = (): boolean => matchMedia("(pointer: fine)").matches;

export function isByMouse({ detail, timeStamp }: MouseEvent): boolean {
  return hasFinePointer() && detail > 0 && timeStamp - movedAt < RECENT;
}
