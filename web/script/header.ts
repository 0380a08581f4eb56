// What stands over the story: the title, and then either the status or a moment's drawing.

import { element, find, setAttribute, setText } from "./dom";
import type { View } from "../.out/types/View";

export function showHeader({ title, labels, glance, moment }: View): void {
  document.title = [title, labels.name].filter(Boolean).join(" – ");
  setText(find("#title", HTMLElement), title ?? "");
  find("#glance", HTMLElement).replaceChildren(...glance.map((fact) => element("li", {}, fact)));
  const header = find("header", HTMLElement);
  setAttribute(header, "data-scene", moment ? (moment.game ?? "menu") : "");
  setAttribute(header, "data-outcome", moment?.outcome ?? "");
}
