// One switch: the choices go by on their own, and any key or tap takes one.

import type { Motion } from "../.out/types/Motion";

/** In milliseconds: how often the voice is asked whether it has finished. */
const GLANCE = 50;

export interface Listener {
  move(motion: Motion): void;
  isSpeaking(): boolean;
}

export class OneSwitch {
  isOn = false;
  private timer?: number;

  constructor(private readonly listener: Listener) {
    const take = (event: Event, motion: Motion): void => {
      event.preventDefault();
      event.stopPropagation();
      listener.move(motion);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (!this.isOn || event.ctrlKey || event.altKey || event.metaKey) return;
      // A switch that is held down is one press.
      if (event.repeat) event.preventDefault();
      else take(event, event.key === "Escape" ? { key: ["Escape", true] } : "switch");
    };
    addEventListener("keydown", onKey, true);
    addEventListener("click", (event) => this.isOn && take(event, "switch"), true);
  }

  /** Steps on after so long a silence. With none, it waits for a press. */
  wait(pause: number | null): void {
    clearInterval(this.timer);
    if (pause === null) return;
    let quietSince = performance.now();
    this.timer = setInterval(() => {
      if (this.listener.isSpeaking()) quietSince = performance.now();
      else if (performance.now() - quietSince >= pause) this.listener.move("scan");
    }, GLANCE);
  }
}
