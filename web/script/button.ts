// What one button looks like.

import { element, icon } from "./dom";
import type { Button } from "../.out/types/Button";

export function draw({ label, key, lang, look }: Button): HTMLButtonElement {
  const words = element("span", {}, label);
  const node = element("button", { type: "button", class: look.kind }, words);
  if (key !== null) words.dataset.number = String(key);
  if (lang !== null) node.lang = lang;
  switch (look.kind) {
    case "card":
      node.prepend(icon(`emblem-${look.emblem}`));
      node.append(" ", element("small", {}, look.note));
      break;
    case "beside":
      node.setAttribute("aria-label", label);
      words.textContent = look.words;
      break;
    case "arrow":
      node.prepend(icon("icon-arrow"));
      words.className = "unseen";
      node.style.gridArea = [2 - look.north, 2 + look.east].join("/");
      node.style.setProperty("--bearing", `${String(Math.atan2(look.east, look.north))}rad`);
      break;
    case "tool":
      node.prepend(icon(`icon-${look.icon}`));
  }
  return node;
}

/** For the buttons that are written in the page itself. */
export function addIcons(): void {
  for (const node of document.querySelectorAll<HTMLElement>("[data-icon]")) {
    node.prepend(icon(`icon-${node.dataset.icon ?? ""}`));
  }
}
