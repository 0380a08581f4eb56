// A real browser, a server for the built folder, and a player.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";

import { context } from "esbuild";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

const target = resolve("..", process.env.CARGO_TARGET_DIR ?? "target");
export const FOLDER = join(target, "web");
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

/** The browser reaches nothing but this machine. */
const CLOSED_OFF = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost",
];

export async function launch(flags: string[] = [], isHeard = false): Promise<Browser> {
  const found = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? found.find(existsSync),
    args: [...CLOSED_OFF, ...flags],
    ignoreDefaultArgs: isHeard ? ["--mute-audio"] : [],
  });
}

const SCRATCH = mkdtempSync(join(tmpdir(), "by-ear-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));
export const scratch = (): string => mkdtempSync(join(SCRATCH, "folder-"));

export async function serve(servedir = FOLDER): Promise<{ address: string; stop: () => Promise<void> }> {
  const server = await context({});
  const { port } = await server.serve({ servedir, host: "127.0.0.1", port: 0 });
  return { address: `http://localhost:${String(port)}/`, stop: () => server.dispose() };
}

export interface Reply {
  text: string;
  choices: string[];
  outcome: string | null;
}

/** What the terminal game answers to these lines. */
export function binary(flags: string[], lines: string[], home = scratch()): Reply[] {
  const [input, env] = [lines.map((line) => line + "\n").join(""), { BY_EAR_HOME: home, LANG: "C" }];
  const output = execFileSync(join(target, "debug/by-ear"), [...flags, "--json"], {
    input,
    env,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Reply);
}

export const HINTED = Array.from({ length: 150 }, () => "hint, hint, hint, yes".split(", ")).flat();

/** The lines that win by the hints, with what the terminal game says to them. */
export function hintedWin(flags: string[]): { lines: string[]; texts: string[] } {
  const replies = binary(flags, HINTED);
  const end = replies.findIndex((reply) => reply.outcome !== null);
  assert.equal(replies[end]?.outcome, "won");
  return { lines: HINTED.slice(0, end), texts: replies.slice(0, end + 1).map((it) => squeeze(it.text)) };
}

/** Every mode, as the start of an address. */
export function modes(): string[] {
  const plays = binary([], [])[0]?.choices.map((it) => it.split(" ")) ?? [];
  const own = plays.filter((words) => words[0] === "play" && words.length === 3);
  return own.map(([, game = "", mode = ""]) => `?game=${game}&mode=${mode}`);
}

export const squeeze = (text: string): string => text.replace(/\s+/g, " ").trim();

export class Player {
  /** Errors, broken policies and dialogs. */
  readonly faults: string[] = [];

  constructor(readonly page: Page) {
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("dialog", (dialog) => this.faults.push(dialog.message()));
  }

  async go(address: string): Promise<this> {
    await this.page.goto(address);
    await this.page.waitForSelector("body:not([data-stage=loading])");
    return this;
  }

  async reload(): Promise<string> {
    return (await this.go(this.page.url())).last();
  }

  async last(): Promise<string> {
    return squeeze(await this.page.locator("[role=log] > :last-child").innerText());
  }

  /** Types at whatever has the focus. */
  async say(line: string): Promise<string> {
    await this.page.keyboard.insertText(line);
    await this.page.keyboard.press("Enter");
    return this.last();
  }

  async type(line: string): Promise<string> {
    await this.page.getByRole("textbox").focus();
    return this.say(line);
  }

  async press(name: string | RegExp): Promise<string> {
    const button = this.page.getByRole("button", { name, exact: true });
    const isTouch = await this.page.evaluate(() => matchMedia("(pointer: coarse)").matches);
    // A finger that comes down on the same spot too soon is taken for a slip.
    if (isTouch) await this.page.waitForTimeout(500);
    await (isTouch ? button.tap() : button.click());
    return this.last();
  }

  async hears(words: string): Promise<void> {
    await this.page.getByRole("log").getByText(words).first().waitFor({ timeout: 15_000 });
  }

  focus(): Promise<string> {
    return this.page.evaluate(() => {
      const { id, tagName } = document.activeElement ?? document.body;
      return id || tagName;
    });
  }
}

export interface Visit extends BrowserContextOptions {
  /** Runs before the page's own script. */
  first?: (() => void) | string;
}

/** One browser and server for a file of tests. Each visit is a new player's, and must leave no fault. */
export async function site(browser?: Browser) {
  const [opened, { address, stop }] = [browser ?? (await launch()), await serve()];
  const players: Player[] = [];
  after(async () => {
    await Promise.all([opened.close(), stop()]);
    assert.deepEqual(
      players.flatMap((player) => player.faults),
      [],
    );
  });
  const visit = async (query: string, { first, ...options }: Visit = {}): Promise<Player> => {
    await players.at(-1)?.page.context().close();
    const own = await opened.newContext({ locale: "en-US", ...options });
    if (first) await own.addInitScript(first);
    own.setDefaultTimeout(15_000);
    const player = new Player(await own.newPage());
    players.push(player);
    return player.go(new URL(query, address).href);
  };
  return { visit, address };
}
