// The options and the other buttons. One that is still on offer stays the same element.

import { element, find, setText } from "./dom";
import { showPad } from "./pad";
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
  private readonly options = find("#options", HTMLElement);
  private readonly passing = find("#passing", HTMLElement);
  private readonly numbered = find("#numbered", HTMLElement);
  private readonly pad = find("#pad", HTMLElement);
  private readonly optionScroller = new Scroller("#option-list");
  private readonly panelScroller = new Scroller("#group-list");
  private readonly groupList = find("#groups", HTMLElement);
  private readonly quick = find("#quick", HTMLElement);
  private readonly panel = find("#panel", HTMLElement);
  private readonly more = find("#more", HTMLButtonElement);
  private groups: Group[] = [];
  /** The button that the next view answers. */
  private pressed?: HTMLElement;

  constructor(private readonly listener: Listener) {
    guardAgainstSecondTaps(find("#dock", HTMLElement));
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
    this.showOptions(view);
    this.fill(this.quick, view.quick);
    if (!this.panel.hidden) this.fillPanel();
    if (focused instanceof HTMLElement && focused !== document.activeElement) {
      const heir = this.panel.contains(row ?? null) ? row?.children[place] : undefined;
      const next = focused.isConnected ? focused : heir;
      if (next instanceof HTMLElement) next.focus();
      // A submenu opens and closes with no reply, so the focus is what tells of it.
      else if (view.paragraphs.length === 0) this.firstOption()?.focus();
      else this.focusStart();
    }
  }

  /** On a touch screen the text box would bring up a keyboard, over the buttons. */
  focusStart(): void {
    const first = this.firstOption();
    const isTouch = matchMedia("(pointer: coarse)").matches;
    if (isTouch && first) (this.options.hidden ? this.more : first).focus();
    else this.listener.focusPrompt();
  }

  private firstOption(): HTMLElement | null {
    return this.options.querySelector("button");
  }

  private showOptions({ isUnderWay, passing, options, pad }: View): void {
    const before = [...this.numbered.children];
    this.options.classList.toggle("steady", isUnderWay);
    this.fill(this.passing, passing);
    this.fill(this.numbered, options);
    if (pad) showPad(pad, (keys) => this.fill(this.pad, keys));
    else this.fill(this.pad, []);
    const keepsPressed = this.numbered.contains(this.pressed ?? null);
    const isUnchanged = before.every((node, index) => node === this.numbered.children[index]);
    if (!keepsPressed && !isUnchanged) this.optionScroller.scrollTo(0);
    this.pressed = undefined;
  }

  private showPanel(isShown: boolean): void {
    if (isShown) this.fillPanel();
    this.panel.hidden = !isShown;
    this.options.hidden = isShown;
    this.panelScroller.scrollTo(0);
    this.more.setAttribute("aria-expanded", String(isShown));
  }

  private fillPanel(): void {
    this.groups.forEach(({ title, buttons, staysOpen }, index) => {
      if (index === this.groupList.children.length) {
        this.groupList.append(element("fieldset", {}, element("legend"), element("div", { class: "row" })));
      }
      const [legend, row] = this.groupList.children[index]?.children ?? [];
      if (legend) setText(legend, title);
      if (row) this.fill(row, buttons, !staysOpen);
    });
    while (this.groupList.children.length > this.groups.length) this.groupList.lastElementChild?.remove();
  }

  private fill(row: Element, buttons: Button[], closesPanel = false): HTMLElement[] {
    const old = new Map([...row.querySelectorAll("button")].map((node) => [node.dataset.key, node]));
    const nodes = buttons.map((it) => old.get(JSON.stringify(it)) ?? this.make(it, closesPanel));
    for (const node of old.values()) if (!nodes.includes(node)) node.remove();
    nodes.forEach((node, index) => {
      if (row.children[index] !== node) row.insertBefore(node, row.children[index] ?? null);
    });
    return nodes;
  }

  private make(button: Button, closesPanel: boolean): HTMLButtonElement {
    const node = element("button", { type: "button", "data-key": JSON.stringify(button) }, button.label);
    if (button.number !== null) node.prepend(element("b", {}, String(button.number)), " ");
    if (button.lang !== null) node.lang = button.lang;
    if (isBack(button)) node.className = "back";
    node.addEventListener("click", (event) => {
      if (closesPanel) {
        this.showPanel(false);
        this.focusStart();
      } else if (event.pointerType === "mouse" && event.detail > 0) {
        this.listener.focusPrompt();
      }
      this.pressed = node;
      this.listener.press(button);
    });
    return node;
  }
}

function isBack({ input }: Button): boolean {
  return typeof input === "object" && "submenu" in input && input.submenu === null;
}
