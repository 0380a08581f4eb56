// The transcript, which is also the live region for replies.

import { element, find } from "./dom";
import { Scroller } from "./scroller";
import type { Span } from "../.out/types/Span";

const MOST_TURNS = 150;
const LONGEST_SAID = 200;

export class Story {
  private readonly log = find("#story", HTMLElement);
  private readonly scene = new Scroller("#scene");
  private isOdd = false;

  /**
   * A turn is one heading, with nothing in it but text. Given blocks within blocks, Orca announces
   * each by itself, out of order, and some twice.
   */
  add(paragraphs: Span[][], lang: string, said?: string): void {
    if (paragraphs.length === 0) return;
    const turn = element("h2", { class: "turn", lang });
    for (const spans of paragraphs) {
      if (turn.hasChildNodes()) turn.append(element("span", { class: "break" }, " "));
      spans.forEach((span, index) => {
        const attributes = { class: span.tone, ...(span.lang !== lang && { lang: span.lang }) };
        turn.append(element("span", attributes, index > 0 ? " " + span.text : span.text));
      });
    }
    // Orca drops an announcement that is the same as the one before.
    this.isOdd = !this.isOdd;
    if (this.isOdd) turn.append("\u00a0");
    if (said?.trim()) {
      turn.prepend(element("span", { "aria-hidden": "true", "data-said": said.slice(0, LONGEST_SAID) }));
    }
    this.log.append(turn);
    if (this.log.children.length > MOST_TURNS) this.log.firstElementChild?.remove();
  }

  /** The last turn from its start, and as much of the picture after it as there is room for. */
  reveal(): void {
    const last = this.log.lastElementChild;
    if (!last) return;
    const { box } = this.scene;
    this.scene.scrollTo(box.scrollTop + last.getBoundingClientRect().top - box.getBoundingClientRect().top);
  }
}
