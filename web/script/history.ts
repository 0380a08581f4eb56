// The lines typed before, for the up and down arrows.

import { storage } from "./storage";

const KEY = "history";
const LINES_KEPT = 200;
const LONGEST_KEPT = 300;

export class History {
  /** The newest first. */
  private lines = quietly(() => storage.read(KEY))?.split("\n") ?? [];
  /** At -1, the line being typed. */
  private at = -1;
  private draft = "";

  add(line: string): void {
    this.at = -1;
    if (line === "" || line === this.lines[0] || line.length > LONGEST_KEPT) return;
    this.lines = [line, ...this.lines].slice(0, LINES_KEPT);
    quietly(() => storage.write(KEY, this.lines.join("\n")));
  }

  clear(): void {
    this.lines = [];
    quietly(() => storage.write(KEY, undefined));
  }

  /** The line so many steps further back, if there is one. */
  step(steps: number, typed: string): string | undefined {
    if (this.at === -1) this.draft = typed;
    const line = this.at + steps === -1 ? this.draft : this.lines[this.at + steps];
    if (line !== undefined) this.at += steps;
    return line;
  }
}

/** The core tells of storage that fails, and history is only a convenience. */
function quietly<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
