// Pocket mode's pad: what one finger or two do, as the gestures that the core knows.

import { find } from "./dom";
import type { Gesture } from "../.out/types/Gesture";
import type { Motion } from "../.out/types/Motion";

/** In pixels: a finger that moves less than this has stayed. */
const SWIPE = 30;
/** In milliseconds. */
const DOUBLE_TAP = 400;
const HOLD = 450;
const HOLD_TO_LEAVE = 1200;

const TWO = { right: "two-right", left: "two-left", up: "two-up", down: "two-down" } as const;

interface Stroke {
  /** The first finger, and where it came down. */
  id: number;
  x: number;
  y: number;
  fingers: number;
  /** Once it is held, lifting it means nothing more. */
  isHeld: boolean;
}

export class Pocket {
  private readonly pad = find("#pocket", HTMLDialogElement);
  private readonly words = find("#pocket-words", HTMLElement);
  private stroke?: Stroke;
  private holding?: number;
  private tappedAt = -Infinity;

  constructor(private readonly move: (motion: Motion) => void) {
    const leave = find("#leave-pocket", HTMLElement);
    leave.addEventListener("click", () => this.make("two-hold"));
    this.pad.addEventListener("cancel", (event) => {
      event.preventDefault();
      this.make("two-hold");
    });
    this.pad.addEventListener("contextmenu", (event) => event.preventDefault());
    this.pad.addEventListener("pointerdown", (event) => event.target !== leave && this.press(event));
    this.pad.addEventListener("pointermove", (event) => this.drag(event));
    this.pad.addEventListener("pointerup", (event) => this.lift(event));
    this.pad.addEventListener("pointercancel", () => this.forget());
  }

  show(isOn: boolean): void {
    if (isOn === this.pad.open) return;
    this.forget();
    if (isOn) this.pad.showModal();
    else this.pad.close();
  }

  /** For anyone who is looking on. */
  write(text: string): void {
    this.words.textContent = text;
  }

  private make(gesture: Gesture): void {
    this.move({ gesture });
  }

  private press(event: PointerEvent): void {
    const { pointerId: id, clientX: x, clientY: y } = event;
    if (event.isPrimary) this.stroke = { id, x, y, fingers: 0, isHeld: false };
    const { stroke } = this;
    if (!stroke) return;
    const isAlone = ++stroke.fingers === 1;
    const hold = (): void => {
      stroke.isHeld = true;
      this.make(isAlone ? "hold" : "two-hold");
      if (isAlone) this.feel(event);
    };
    clearTimeout(this.holding);
    this.holding = setTimeout(hold, isAlone ? HOLD : HOLD_TO_LEAVE);
  }

  private drag(event: PointerEvent): void {
    if (event.pointerId !== this.stroke?.id) return;
    if (this.stroke.isHeld && this.stroke.fingers === 1) this.feel(event);
    else if (wayOf(this.stroke, event)) clearTimeout(this.holding);
  }

  private feel({ clientX, clientY }: PointerEvent): void {
    this.move({ touch: [clientX / innerWidth, clientY / innerHeight] });
  }

  private lift(event: PointerEvent): void {
    const { stroke } = this;
    if (event.pointerId !== stroke?.id) return;
    this.forget();
    const [way, sinceTap] = [wayOf(stroke, event), event.timeStamp - this.tappedAt];
    this.tappedAt = -Infinity;
    if (stroke.isHeld) return;
    if (stroke.fingers > 1) this.make(way ? TWO[way] : "two-tap");
    else if (way) this.make(way);
    else if (sinceTap < DOUBLE_TAP) this.make("double-tap");
    else this.tappedAt = event.timeStamp;
  }

  private forget(): void {
    clearTimeout(this.holding);
    this.stroke = undefined;
  }
}

function wayOf({ x, y }: Stroke, { clientX, clientY }: PointerEvent): keyof typeof TWO | undefined {
  const [across, down] = [clientX - x, clientY - y];
  if (Math.hypot(across, down) < SWIPE) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}
