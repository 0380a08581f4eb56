// The transcript, which is also the live region for replies.

import { element, find, setAttribute } from "./dom";
import { Scroller } from "./scroller";
import type { Span } from "../.out/types/Span";

const MOST_TURNS = 150;
const LONGEST_SAID = 200;
const LONGEST_QUESTION = 40;

export class Story {
  private readonly main = find("main", HTMLElement);
  private readonly scroller = new Scroller("#story");
  private readonly log = this.scroller.box;
  private isOdd = false;

  constructor() {
    new ResizeObserver(() => requestAnimationFrame(() => this.reveal())).observe(this.log);
  }

  /**
   * A turn is one heading, with nothing in it but text. Given blocks within blocks, Orca announces
   * each by itself, out of order, and some twice.
   */
  add(paragraphs: Span[][], lang: string, said?: string, choose = ""): void {
    if (paragraphs.length === 0) return;
    const turn = element("h2", { class: "turn", lang });
    let isAnySeen = false;
    for (const spans of paragraphs) {
      const isSeen = spans.some((span) => !span.isOnButtons);
      if (turn.hasChildNodes())
        turn.append(element("span", isSeen && isAnySeen ? { class: "break" } : {}, " "));
      isAnySeen ||= isSeen;
      spans.forEach((span, index) => {
        const attributes = {
          class: span.isOnButtons ? "on-buttons" : span.tone,
          ...(span.lang !== lang && { lang: span.lang }),
        };
        turn.append(element("span", attributes, index > 0 ? " " + span.text : span.text));
      });
    }
    if (!isAnySeen) turn.append(element("span", { "aria-hidden": "true", "data-instead": choose }));
    // Orca drops an announcement that is the same as the one before.
    this.isOdd = !this.isOdd;
    if (this.isOdd) turn.append(element("span", { class: "on-buttons" }, "\u00a0"));
    if (said?.trim()) {
      turn.prepend(element("span", { "aria-hidden": "true", "data-said": said.slice(0, LONGEST_SAID) }));
    }
    this.log.append(turn);
    if (this.log.children.length > MOST_TURNS) this.log.firstElementChild?.remove();
  }

  clear(): void {
    this.log.replaceChildren();
  }

  /** The last turn, from its start. The layout gives it room before the buttons, up to a point. */
  reveal(): void {
    const last = this.log.lastElementChild;
    if (!(last instanceof HTMLElement)) return;
    this.main.style.setProperty("--reply", `${String(last.offsetHeight + 2)}px`);
    this.repeatQuestion(last);
    this.scroller.scrollTo(last.offsetTop);
  }

  /** Beside its answers, if it is cut off. */
  private repeatQuestion(turn: HTMLElement): void {
    const prompts = [...turn.querySelectorAll<HTMLElement>(".prompt")];
    const question = prompts.findLast((it) => it.textContent.endsWith("?"));
    const isCutOff = question && question.offsetTop + question.offsetHeight > this.log.clientHeight;
    const text = isCutOff && question.textContent.length <= LONGEST_QUESTION ? question.textContent : "";
    setAttribute(find("#asked", HTMLElement), "data-question", text);
    this.main.classList.toggle("with-question", text !== "");
  }
}
