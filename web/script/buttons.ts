// The options and the other buttons. One that is still on offer stays the same element.

import { addIcons, draw } from "./button";
import { element, find, setText } from "./dom";
import { hasFinePointer, isByMouse } from "./pointer";
import { Scroller } from "./scroller";
import { guardAgainstSecondTaps } from "./second-tap";
import type { Button } from "../.out/types/Button";
import type { Group } from "../.out/types/Group";
import type { View } from "../.out/types/View";

export interface Listener {
  press(button: Button): void;
  focusPrompt(): void;
}

export class Buttons {
  private readonly main = find("main", HTMLElement);
  private readonly options = find("#options", HTMLElement);
  private readonly asked = find("#asked", HTMLElement);
  private readonly usual = find("#usual", HTMLElement);
  private readonly scroller = new Scroller("#choices");
  private readonly quick = find("#quick", HTMLElement);
  private readonly panel = find("#panel", HTMLElement);
  private readonly more = find("#more", HTMLButtonElement);
  private groups: Group[] = [];

  constructor(private readonly listener: Listener) {
    addIcons();
    guardAgainstSecondTaps(this.main);
    this.more.addEventListener("click", () => {
      this.showPanel(this.panel.hidden);
      // The panel comes before its button, so Tab would never reach it.
      if (!this.panel.hidden) this.panel.querySelector("button")?.focus({ preventScroll: true });
    });
    this.main.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || this.panel.hidden) return;
      this.more.focus();
      this.showPanel(false);
    });
  }

  show({ offer, groups, quick, isUnderWay, paragraphs }: View): void {
    const focused = document.activeElement;
    const row = focused?.parentElement;
    const place = row ? [...row.children].indexOf(focused) : 0;
    const before = [...this.options.querySelectorAll("button")];
    this.groups = groups;
    this.main.classList.toggle("under-way", isUnderWay);
    this.main.classList.toggle(
      "with-arrows",
      offer.options.some(({ look }) => look.kind === "arrow"),
    );
    this.usual.classList.toggle("list", offer.isList);
    const after = [...this.fill(this.asked, offer.asked), ...this.fill(this.usual, offer.options)];
    this.fill(this.quick, quick);
    if (!this.panel.hidden) this.fillPanel();
    if (after.some((node) => !before.includes(node))) this.scroller.scrollTo(0);
    if (focused instanceof HTMLElement && focused !== document.activeElement) {
      const keepsPlace = this.panel.contains(row ?? null) || focused.matches(".arrow");
      const next = focused.isConnected ? focused : keepsPlace && row?.children[place];
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
      // A submenu opens and closes with no reply, so the focus is what tells of it.
      else if (paragraphs.length === 0) this.focusFirst();
      else this.focusStart();
    }
  }

  focusStart(): void {
    if (hasFinePointer()) this.listener.focusPrompt();
    else this.focusFirst();
  }

  private focusFirst(): void {
    const shown = [...this.options.querySelectorAll("button")].find((node) => node.offsetParent);
    (shown ?? this.more).focus({ preventScroll: true });
  }

  private showPanel(isShown: boolean): void {
    if (isShown) this.fillPanel();
    this.panel.hidden = !isShown;
    this.usual.hidden = isShown;
    this.main.classList.toggle("with-panel", isShown);
    this.more.setAttribute("aria-expanded", String(isShown));
    this.scroller.scrollTo(0);
  }

  private fillPanel(): void {
    this.groups.forEach(({ title, buttons, staysOpen }, index) => {
      if (index === this.panel.children.length) {
        this.panel.append(element("fieldset", {}, element("legend"), element("div", { class: "row" })));
      }
      const [legend, row] = this.panel.children[index]?.children ?? [];
      if (legend) setText(legend, title);
      if (row) this.fill(row, buttons, staysOpen);
    });
    while (this.panel.children.length > this.groups.length) this.panel.lastElementChild?.remove();
  }

  private fill(row: Element, buttons: Button[], keepsPanel = false): HTMLButtonElement[] {
    const old = new Map([...row.querySelectorAll("button")].map((node) => [node.dataset.key, node]));
    const nodes = buttons.map((it) => old.get(JSON.stringify(it)) ?? this.make(it, keepsPanel));
    for (const node of old.values()) if (!nodes.includes(node)) node.remove();
    nodes.forEach((node, index) => {
      if (row.children[index] !== node) row.insertBefore(node, row.children[index] ?? null);
    });
    return nodes;
  }

  private make(button: Button, keepsPanel: boolean): HTMLButtonElement {
    const node = draw(button);
    node.dataset.key = JSON.stringify(button);
    node.addEventListener("click", (event) => {
      // Safari would leave the focus in the text box, and the keyboard up.
      if (isByMouse(event)) this.listener.focusPrompt();
      else node.focus({ preventScroll: true });
      if (!keepsPanel && !this.panel.hidden) {
        this.showPanel(false);
        this.focusStart();
      }
      this.listener.press(button);
    });
    return node;
  }
}
