// A box that scrolls, and shows it: while there is more below, a cue says so and turns the page.

import { find } from "./dom";

/** How much of a page the cue turns. The rest was under the cue itself. */
const PAGE = 0.75;
/** In pixels: no more than the padding at the end. */
const NOTHING_MORE = 10;

export class Scroller {
  readonly box: HTMLElement;
  private readonly cue: HTMLElement;

  constructor(selector: string) {
    this.box = find(selector, HTMLElement);
    this.cue = find(`${selector} + .cue`, HTMLElement);
    this.box.addEventListener("scroll", () => this.showCue());
    this.cue.addEventListener("click", () => this.box.scrollBy(0, this.box.clientHeight * PAGE));
    // A press on the cue leaves the focus where it was.
    this.cue.addEventListener("mousedown", (event) => event.preventDefault());
    new ResizeObserver(() => this.showCue()).observe(this.box);
  }

  scrollTo(top: number): void {
    this.box.scrollTop = top;
    this.showCue();
  }

  private showCue(): void {
    const { scrollHeight, scrollTop, clientHeight } = this.box;
    this.cue.hidden = scrollHeight - scrollTop - clientHeight <= NOTHING_MORE;
  }
}
