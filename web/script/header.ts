// What stands over the story: the title, and then either the status or a moment's drawing.

import { element, find } from "./dom";
import type { View } from "../.out/types/View";

export function showHeader({ title, labels, glance, moment }: View): void {
  document.title = [title, labels.name].filter(Boolean).join(" – ");
  find("#title", HTMLElement).textContent = title;
  find("#glance", HTMLElement).replaceChildren(...glance.map((fact) => element("li", {}, fact)));
  const { dataset } = find("header", HTMLElement);
  dataset.scene = moment ? (moment.game ?? "menu") : "";
  dataset.outcome = moment?.outcome ?? "";
}
