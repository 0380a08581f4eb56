// A gamepad's presses and pushes. A browser tells of neither, so they are looked for.

import type { Motion } from "../.out/types/Motion";

/** How far the stick must go to count, and how far back before it counts again. From 0 to 1. */
const PUSHED = 0.75;
const CENTRED = 0.35;

export function watchGamepads(move: (motion: Motion) => void): void {
  let [held, isPushed, isWatching] = [new Set<number>(), false, false];
  const look = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const pressed = pads.flatMap((pad) => pad.buttons.flatMap((it, number) => (it.pressed ? [number] : [])));
    for (const button of pressed) if (!held.has(button)) move({ button });
    held = new Set(pressed);
    const sticks = pads.map(({ axes: [right = 0, down = 0] }): [number, number] => [right, down]);
    const stick = sticks.find((it) => Math.hypot(...it) > (isPushed ? CENTRED : PUSHED));
    if (stick && !isPushed) move({ stick });
    isPushed = stick !== undefined;
    isWatching = pads.length > 0;
    if (isWatching) requestAnimationFrame(look);
  };
  addEventListener("gamepadconnected", () => isWatching || look());
}
