// The options and the other buttons. One that is still on offer stays the same element.

import { element, find, setText } from "./dom";
import type { Button, Group, View } from "./view";

export interface Listener {
  press(button: Button): void;
  focusPrompt(): void;
}

export class Buttons {
  private readonly options = find("#options", HTMLElement);
  private readonly quick = find("#quick", HTMLElement);
  private readonly panel = find("#panel", HTMLElement);
  private readonly more = find("#more", HTMLButtonElement);
  private groups: Group[] = [];

  constructor(private readonly listener: Listener) {
    this.more.addEventListener("click", () => this.showPanel(this.panel.hidden));
    this.panel.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.more.focus();
      this.showPanel(false);
    });
  }

  show(view: View): void {
    const focused = document.activeElement;
    const row = focused?.parentElement;
    const place = row ? [...row.children].indexOf(focused) : 0;
    this.groups = view.groups;
    this.fill(this.options, view.options);
    this.fill(this.quick, view.quick);
    if (!this.panel.hidden) this.fillPanel();
    if (focused instanceof HTMLElement && focused !== document.activeElement) {
      const heir = this.panel.contains(row ?? null) ? row?.children[place] : undefined;
      const next = focused.isConnected ? focused : heir;
      if (next instanceof HTMLElement) next.focus();
      else this.focusStart();
    }
  }

  /** On a touch screen the text box would bring up a keyboard, over the buttons. */
  focusStart(): void {
    const first = this.options.firstElementChild;
    const isTouch = matchMedia("(pointer: coarse)").matches;
    if (isTouch && first instanceof HTMLElement) (this.options.hidden ? this.more : first).focus();
    else this.listener.focusPrompt();
  }

  private showPanel(isShown: boolean): void {
    if (isShown) this.fillPanel();
    this.panel.hidden = !isShown;
    this.options.hidden = isShown;
    this.more.setAttribute("aria-expanded", String(isShown));
  }

  private fillPanel(): void {
    this.groups.forEach(({ title, buttons, staysOpen }, index) => {
      const group =
        this.panel.children[index] ??
        this.panel.appendChild(element("fieldset", {}, element("legend"), element("div", { class: "row" })));
      const [legend, row] = group.children;
      if (legend) setText(legend, title);
      if (row) this.fill(row, buttons, !staysOpen);
    });
    while (this.panel.children.length > this.groups.length) this.panel.lastElementChild?.remove();
  }

  private fill(row: Element, buttons: Button[], closesPanel = false): void {
    const old = new Map([...row.querySelectorAll("button")].map((node) => [node.dataset.key, node]));
    const nodes = buttons.map((it) => old.get(JSON.stringify(it)) ?? this.make(it, closesPanel));
    for (const node of old.values()) if (!nodes.includes(node)) node.remove();
    nodes.forEach((node, index) => {
      if (row.children[index] !== node) row.insertBefore(node, row.children[index] ?? null);
    });
  }

  private make(button: Button, closesPanel: boolean): HTMLButtonElement {
    const node = element("button", { type: "button", "data-key": JSON.stringify(button) }, button.label);
    if (button.number !== null) node.prepend(element("b", {}, String(button.number)), " ");
    if (button.lang !== null) node.lang = button.lang;
    node.addEventListener("click", (event) => {
      if (closesPanel) {
        this.showPanel(false);
        this.focusStart();
      } else if (event.pointerType === "mouse" && event.detail > 0) {
        this.listener.focusPrompt();
      }
      this.listener.press(button);
    });
    return node;
  }
}
