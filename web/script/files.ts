// Files to and from the player's own device, and its clipboard.

import { largestFile } from "../.out/core";
import { element } from "./dom";
import type { Input } from "../.out/types/Input";

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Gives the news of how it went. */
export async function copy(text: string, query: string): Promise<Input> {
  // A file's folder is the player's own business.
  const page = location.protocol === "file:" ? "by-ear.html" : location.origin + location.pathname;
  try {
    await navigator.clipboard.writeText(`${text} ${page}${query}`);
    return "copied";
  } catch {
    return { "not-copied": page + query };
  }
}

export function chooseFile(send: (input: Input) => void): void {
  const chooser = element("input", { type: "file" });
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.addEventListener("loadend", () => {
      send({ file: { name: file.name, text: typeof reader.result === "string" ? reader.result : null } });
    });
    // Enough to be past the limit even in UTF-16, which this reads by its byte order mark.
    reader.readAsText(file.slice(0, 2 * largestFile() + 4));
  });
  chooser.click();
}
