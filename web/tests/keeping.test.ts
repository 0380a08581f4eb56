// Nothing is lost: to a reload, an update, a second tab, or storage that fails.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { binary, FOLDER, Player, scratch, serve, site } from "./support";

const { visit } = await site();
const ESCAPE = "?game=escape&speech=off";

async function download(player: Player, button: string): Promise<{ name: string; text: string }> {
  await player.press("More");
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.press(button)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

async function open(player: Player, name: string, buffer: Buffer): Promise<string> {
  await player.press("More");
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("Open a save")]);
  const turns = await player.page.locator(".turn").count();
  await chooser.setFiles({ name, mimeType: "application/json", buffer });
  await player.page.locator(".turn").nth(turns).waitFor();
  return player.last();
}

test("the round, the settings, the saves and who talks outlast a reload", async () => {
  const player = await visit("?game=escape");
  await player.press(/screen reader/);
  assert.match(await player.say("take, save first"), /forget saves after a week.*Saved/);
  await player.say("go north, rate 73");
  assert.match(await player.reload(), /Welcome back/);
  assert.match(await player.say("yes"), /Master bedroom/);
  assert.match(await player.say("settings"), /rate 73/);
  assert.match(await player.say("load first"), /Family room.*charger/);
});

test("a save passes from the page to the terminal, and back", async () => {
  const [player, home] = [await visit(ESCAPE), scratch()];
  await player.say("take, north");
  const { name, text } = await download(player, "Download save");
  mkdirSync(join(home, "saves"));
  writeFileSync(join(home, "saves", name), text);
  assert.match(binary([], ["load", "take, east", "save back"], home)[1]?.text ?? "", /Master bedroom/);
  const saved = readFileSync(join(home, "saves/save-back.json"), "utf8");
  for (const encoding of ["utf8", "utf16le"] as const) {
    assert.match(
      await open(player, "save-back.json", Buffer.from("\ufeff" + saved, encoding)),
      /Loaded "back".*Closet/,
    );
  }
});

test("a damaged save is refused with the cause, and the round goes on", async () => {
  const player = await visit(ESCAPE);
  await player.say("take, north");
  const { text } = await download(player, "Download save");
  const files = [
    [text.slice(0, 90), /cut short/],
    [text.replace('"classic"', '"hunted"'), /contradicts itself/],
    ["\x89PNG", /other kind of file/],
    [" ".repeat(5e6), /larger than/],
  ] as const;
  for (const [content, cause] of files)
    assert.match(await open(player, "x.json", Buffer.from(content)), cause);
  assert.match(await player.say("status"), /master bedroom/i);
});

test("the transcript has each command and reply", async () => {
  const player = await visit(ESCAPE);
  await player.say("go north");
  assert.match((await download(player, "Download transcript")).text, /\n> go north\nMaster bedroom/);
});

const FAILURES = {
  refused: () => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("Refused", "SecurityError");
      },
    });
  },
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};
for (const [how, first] of Object.entries(FAILURES)) {
  test(`storage that is ${how} is told of once, and the save can still be downloaded`, async () => {
    const player = await visit(ESCAPE, { first });
    for (const line of ["take", "north", "faster"]) await player.say(line);
    assert.equal(await player.page.getByText("Download save").count(), 1);
    assert.match(await player.say("save mine"), /^I can't write mine: this browser's storage/);
    assert.match(await player.say("pause"), /isn't saved/);
    assert.match((await download(player, "Download save")).text, /"room":"master-bedroom"/);
  });
}

test("two tabs are told of, and each keeps its own round", async () => {
  const first = await visit(ESCAPE);
  await first.say("take");
  const second = await new Player(await first.page.context().newPage()).go(first.page.url());
  await second.hears("another tab");
  await second.say("yes, north");
  await first.page.bringToFront();
  await first.say("east");
  const kept = await first.page.evaluate(() => Object.values(localStorage).join());
  assert.match(kept, /"room":"master-bedroom"/);
  assert.match(kept, /"room":"kitchen"/);
});

test("the folder installs, takes an update and plays offline, with the round kept", async () => {
  const folder = scratch();
  cpSync(FOLDER, folder, { recursive: true });
  const { address, stop } = await serve(folder);
  const player = await visit(address + ESCAPE);
  const { page } = player;
  await player.say("take, north");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  const change = (file: string, from: string, to: string): void => {
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
  };
  change("index.html", "<main>", '<main data-version="next">');
  change("offline.js", "by-ear ${self.registration.scope} `", "by-ear ${self.registration.scope} next`");
  await page.evaluate(async () => {
    const taken = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
    await (await navigator.serviceWorker.ready).update();
    await taken;
  });
  await stop();
  await page.context().setOffline(true);
  assert.match(await player.reload(), /Welcome back/);
  assert.equal(await page.locator("main").getAttribute("data-version"), "next");
  assert.match(await player.say("yes"), /Master bedroom/);
});
