// The one file's size, and how soon it is ready and answers. docs/performance.md gives the method.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { FOLDER, launch, Player } from "./support";

const [STARTS, REPLIES, PUZZLES, DAILIES] = [7, 200, 24, 30];
const WALKS = {
  shoe: ["go to the kitchen", "look", "wlak to the garden", "hint", "upstairs"],
  escape: ["go north", "inventory", "go nroth", "hint", "south"],
  cheese: ["scan", "go to the cheese", "hint", "undo", "odds"],
};

const file = `${FOLDER}/by-ear.html`;
const browser = await launch();

function row(what: string, times: number[], target: number): void {
  const at = (share: number): number =>
    times.sort((a, b) => a - b)[Math.floor((times.length - 1) * share)] ?? NaN;
  console.log(
    `| ${what} | ${at(0.5).toFixed(1)} ms | ${at(0.95).toFixed(1)} ms | ${at(1).toFixed(1)} ms | under ${String(target)} ms |`,
  );
}

async function start(game: string): Promise<Player> {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(".turn")) return;
      watcher.disconnect();
      requestAnimationFrame(() => performance.mark("ready"));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  return new Player(page).go(`${pathToFileURL(file).href}?game=${game}&seed=1&speech=off`);
}

console.log(`by-ear.html is ${(statSync(file).size / 1e6).toFixed(2)} MB.\n`);
console.log("| What | Median | 95th percentile | Slowest | Target |\n| --- | --- | --- | --- | --- |");
const starts: number[] = [];
while (starts.length < STARTS) {
  const { page } = await start("shoe");
  const ready = await page.waitForFunction(() => performance.getEntriesByName("ready")[0]?.startTime ?? 0);
  starts.push(await ready.jsonValue());
  await page.close();
}
row("From opening the file to the first reply", starts, 1000);

async function time({ page }: Player, line: string): Promise<number> {
  await page.keyboard.insertText(line);
  return page.locator("form").evaluate((form: HTMLFormElement) => {
    const started = performance.now();
    form.requestSubmit();
    form.getBoundingClientRect();
    return performance.now() - started;
  });
}

for (const [game, walk] of Object.entries(WALKS)) {
  const [player, times] = [await start(game), [] as number[]];
  for (let turn = 0; turn <= REPLIES; turn++) times.push(await time(player, walk[turn % walk.length] ?? ""));
  row(`A reply in \`${game}\``, times.slice(1), 20);
  await player.page.close();
}

const [solver, hints, dailies] = [await start("cheese&mode=puzzles"), [] as number[], [] as number[]];
for (let level = 1; level <= PUZZLES; level++) {
  await solver.say(`level ${String(level)}`);
  hints.push(await time(solver, "hint"));
}
row("The first hint of each puzzle", hints, 50);
for (let day = 0; day < DAILIES; day++) {
  // Playwright's own clock would stop the timing too.
  await solver.page.evaluate(
    (date) => {
      Date.prototype.toISOString = () => date;
    },
    new Date(Date.UTC(2027, 0, 11 + 3 * day)).toISOString(),
  );
  dailies.push(await time(solver, "daily"));
  assert.match(await solver.last(), /A fresh file/);
}
row("Making and opening a daily puzzle", dailies, 300);
await browser.close();
