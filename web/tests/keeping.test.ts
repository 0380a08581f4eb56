// Nothing is lost: to a reload, an update, a second tab, or storage that fails.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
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
  const asked = player.page.waitForEvent("filechooser");
  const [chooser] = await Promise.all([asked, player.press("Open a save, a backup or a house")]);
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
  assert.match(await player.say("load first"), /replace Sarah's Escape in classic mode, after 1 move/);
  assert.match(await player.press("Yes"), /Family room.*charger/);
});

test("a save passes from the page to the terminal, and back", async () => {
  const [player, home] = [await visit(ESCAPE), scratch()];
  await player.say("take, north");
  const { name, text } = await download(player, "Download save");
  mkdirSync(join(home, "saves"));
  writeFileSync(join(home, "saves", name), text);
  assert.match(binary([], ["load", "take, east", "save back"], home)[1]?.text ?? "", /Master bedroom/);
  const saved = readFileSync(join(home, "saves/save-back.json"), "utf8");
  await player.say("quit");
  await player.say("yes");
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
    [" ".repeat(4e7), /larger than/],
  ] as const;
  for (const [content, cause] of files)
    assert.match(await open(player, "x.json", Buffer.from(content)), cause);
  assert.match(await player.say("status"), /master bedroom/i);
});

test("the transcript has each command and reply", async () => {
  const player = await visit(ESCAPE);
  await player.say("go north");
  await player.reload();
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
    assert.match(await player.say("pause"), /can't keep/);
    assert.match((await download(player, "Download save")).text, /"room":"master-bedroom"/);
  });
}

test("two tabs are told of, and each gets its own round back", async () => {
  const first = await visit(ESCAPE);
  await first.say("east");
  const second = await new Player(await first.page.context().newPage()).go(first.page.url());
  await second.hears("another tab");
  await second.say("north");
  for (const [player, room] of [
    [first, /Kitchen/],
    [second, /Master bedroom/],
  ] as const) {
    await player.page.bringToFront();
    await player.reload();
    await player.hears("another tab");
    assert.match(await player.say("yes"), room);
  }
});

test("a backup passes from the page to the terminal, and back to a new browser", async () => {
  const [player, home] = [await visit(ESCAPE), scratch()];
  for (const line of ["north", "save mine", "rate 73", "play campaign", "wait"]) await player.say(line);
  const [there, back] = [join(home, "there.json"), join(home, "back.json")];
  writeFileSync(there, (await download(player, "Back up everything")).text);
  const replies = binary([], [`restore ${there}`, "load mine", "save too", `backup ${back}`], home);
  assert.match(replies[1]?.text ?? "", /Restored. 3 rounds/);

  const other = await visit("?speech=off");
  assert.match(await open(other, "back.json", readFileSync(back)), /Restored. 4 rounds/);
  assert.match(await other.press("All kept rounds"), /campaign mode, in district 1, on turn 1/);
  assert.match(await other.say("settings"), /rate 73/);
});

test("a save is chosen, downloaded and deleted by buttons alone", async () => {
  const player = await visit(ESCAPE);
  for (const line of ["save early", "north", "save late"]) await player.say(line);
  const choose = async (button: string): Promise<string> => {
    await player.press("More");
    await player.press(button);
    return player.press('"early"');
  };
  const [file] = await Promise.all([
    player.page.waitForEvent("download"),
    choose("Download an earlier save"),
  ]);
  assert.equal(file.suggestedFilename(), "save-early.json");
  await choose("Load");
  assert.match(await player.press("Yes"), /Loaded "early"/);
  await choose("Delete a save");
  await player.press("Yes");
  assert.match(await player.say("saves"), /One save: 1 "late"/);
});

test("the address gives way to later choices, and storage is asked to last", async () => {
  const player = await visit("?lang=es&game=shoe&seed=7&speech=off", {
    first: () => {
      navigator.storage.persist = () => Promise.resolve(Reflect.set(window, "isAsked", true));
    },
  });
  for (const line of ["idioma english", "play escape", "north"]) await player.say(line);
  assert.ok(await player.page.evaluate(() => "isAsked" in window));
  assert.match(await player.reload(), /You were playing Sarah's Escape/);
  await player.say("pause");
  assert.match(await player.say("east"), /^Closet/);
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

test("from a host that redirects, the folder and the one file open again, even offline", async () => {
  const server = createServer(({ url = "" }, response) => {
    const file = join(FOLDER, url.replace(/\?.*/, ""));
    const type = { js: "text/javascript", html: "text/html" }[url.split("?")[0]?.split(".")[1] ?? ""];
    if (file === `${FOLDER}/`) response.writeHead(302, { location: "/index.html?speech=off" }).end();
    else response.writeHead(200, type ? { "content-type": type } : {}).end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://localhost:${String((server.address() as AddressInfo).port)}/`;
  const player = await visit(address);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  server.close().closeAllConnections();
  for (const file of ["", "index.html", "by-ear.html"]) {
    assert.match(await (await player.go(address + file + ESCAPE)).last(), /Sarah/);
  }
});
