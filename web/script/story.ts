// The transcript, which is also the page's one live region.

import { element, find } from "./dom";
import type { Span } from "./view";

const MOST_TURNS = 150;
const LONGEST_SAID = 200;

export class Story {
  private readonly log = find("#story", HTMLElement);
  private isOdd = false;

  /** Each turn is built apart and added in one piece, so that it is announced whole and once. */
  add(paragraphs: Span[][], lang: string, said?: string): void {
    const [[opening, ...rest] = [], ...later] = paragraphs;
    if (opening === undefined) return;
    const words = (span: Span): HTMLElement =>
      element("span", { class: span.tone, ...(span.lang !== lang && { lang: span.lang }) }, span.text);
    const paragraph = (spans: Span[]): HTMLElement =>
      element("p", {}, ...spans.flatMap((span) => [words(span), " "]));
    // The heading is the reply's own first words, since the command must not be read back.
    const first = element("div", {}, element("h2", {}, words(opening)), " ");
    if (rest.length > 0) first.append(paragraph(rest));
    const turn = element("div", { class: "turn", lang }, first, ...later.map(paragraph));
    // Orca drops an announcement that is the same as the one before.
    this.isOdd = !this.isOdd;
    if (this.isOdd) for (const span of turn.querySelectorAll("span")) span.append("\u00a0");
    if (said?.trim()) {
      turn.prepend(element("div", { "aria-hidden": "true", "data-said": said.slice(0, LONGEST_SAID) }));
    }
    this.log.append(turn);
    if (this.log.children.length > MOST_TURNS) this.log.firstElementChild?.remove();
  }

  /** The end of the last turn or, if it is too long for that, its start. */
  reveal(): void {
    const last = this.log.lastElementChild;
    if (last instanceof HTMLElement) this.log.scrollTop = last.offsetTop;
  }
}
