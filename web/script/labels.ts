// The page's fixed words. An element names its own in data-text, or in data-name for a reader alone.

import { find, setAttribute, setText } from "./dom";
import type { View } from "../.out/types/View";

export type Labels = View["labels"];

export function showLabels(lang: string, labels: Labels): void {
  setAttribute(document.documentElement, "lang", lang);
  for (const node of document.querySelectorAll<HTMLElement>("[data-text]")) {
    setText(node, labels[node.dataset.text ?? ""] ?? "");
  }
  for (const node of document.querySelectorAll<HTMLElement>("[data-name]")) {
    setAttribute(node, "aria-label", labels[node.dataset.name ?? ""] ?? "");
  }
}

/** For when the core cannot run, and so cannot choose the language. */
export function showBuiltInLabels(): void {
  const all = JSON.parse(find("#labels", HTMLScriptElement).text) as Record<string, Labels>;
  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  const wanted = [asked, ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
  const lang = wanted.find((tag) => tag in all) ?? document.documentElement.lang;
  showLabels(lang, all[lang] ?? {});
}
