// Whole games, by keyboard and by buttons, and the comforts of the text box.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { binary, FOLDER, HINTED, hintedWin, PHONE, site, squeeze } from "./support";

const { visit } = await site();
const ROUNDS = [
  ["shoe", "clues", "12"],
  ["escape", "hunted", "2"],
  ["cheese", "easy", "2"],
  ["shoe", "ask", "3"],
  ["escape", "dark", "3"],
  ["cheese", "district", "3"],
] as const;

for (const [game, mode, seed] of ROUNDS) {
  const [query, flags] = [
    `?game=${game}&mode=${mode}&seed=${seed}&speech=off`,
    [game, "--mode", mode, "--seed", seed],
  ];

  test(`${game} in ${mode} is won by keyboard, with the replies of the terminal game`, async () => {
    const [player, { lines, texts }] = [await visit(query), hintedWin(flags)];
    const heard = [await player.last()];
    for (const line of lines) heard.push(await player.say(line));
    assert.deepEqual(heard.slice(0, -1), texts.slice(0, -1));
    // Only a person is told whether a win counts.
    assert.ok(heard.at(-1)?.startsWith(texts.at(-1)?.split(" Seed ")[0] ?? "?"));
    assert.equal(await player.focus(), "command");
  });

  test(`${game} in ${mode} is won on a phone by its buttons alone`, async () => {
    const [{ page }, { lines, texts }] = [await visit(query, PHONE), hintedWin(flags)];
    const [hint, yes] = [page.locator("#quick button").first(), page.locator("#options button").first()];
    for (const line of lines) await (line === "hint" ? hint : yes).dispatchEvent("click");
    assert.ok(squeeze(await page.getByRole("log").innerText()).includes(texts.at(-1)?.slice(0, 60) ?? "?"));
    await page.getByRole("button", { name: "Play again" }).tap();
    assert.notEqual(await page.evaluate(() => document.activeElement?.tagName), "INPUT");
  });
}

test("the options alone win Sarah's Escape, from the menu", async () => {
  const player = await visit("?speech=off", PHONE);
  await player.press(/^Sarah's Escape/);
  for (const number of "5 1 5 3 5 4 2 3 5 4 2 5 1 4 5".split(" ")) {
    await player.page.locator(`#options [data-number="${number}"]`).dispatchEvent("click");
  }
  assert.match(await player.press("Go out"), /best so far/);
});

test("each tutorial can be finished by the button that it offers", async () => {
  for (const [game, mode] of ROUNDS) {
    const player = await visit(`?game=${game}&mode=${mode}&speech=off`);
    let reply = await player.say("tutorial");
    for (let step = 0; step < 20 && !reply.includes("Practice complete"); step++) {
      await player.page.locator("#options button").first().click();
      reply = await player.last();
    }
    assert.match(reply, /Practice complete/);
  }
});

test("every language gives the terminal game's replies to any option, on a large town too", async () => {
  for (const lang of ["es", "fr", "de"]) {
    for (const [game, more] of [
      ["shoe", "dog=bailey"],
      ["escape", "mode=hunted"],
      ["cheese", "size=31"],
    ] as const) {
      const lines = "1 5 6 2 9 3 1 4 7 15 28 1".split(" ");
      const replies = binary([game, `--${more}`, "--seed=18446744073709551615", `--lang=${lang}`], lines);
      const player = await visit(`?game=${game}&${more}&seed=18446744073709551615&lang=${lang}&speech=off`);
      for (const [index, line] of lines.entries()) {
        assert.equal(await player.say(line), squeeze(replies[index + 1]?.text ?? ""));
      }
    }
  }
});

test("the one file plays from the disk, and asks the network for nothing", async () => {
  const player = await visit(pathToFileURL(`${FOLDER}/by-ear.html`).href);
  const asked: string[] = [];
  player.page.on("request", (request) => asked.push(request.url()));
  await player.press(/screen reader/);
  await player.say("escape");
  await player.say("take the charger");
  assert.match(await player.reload(), /Welcome back/);
  assert.deepEqual(
    asked.filter((url) => !url.startsWith("data:")),
    [player.page.url()],
  );
});

test("the arrows recall lines, and Tab completes without trapping the keyboard", async () => {
  const player = await visit("?game=shoe&speech=off");
  const [{ keyboard }, box] = [player.page, player.page.getByRole("textbox")];
  await player.say("status");
  await player.reload();
  await keyboard.type("go to the kitc");
  for (const [key, line] of [
    ["ArrowUp", "status"],
    ["ArrowDown", "go to the kitc"],
    ["Tab", "go to the kitchen"],
  ]) {
    await keyboard.press(key ?? "");
    assert.equal(await box.inputValue(), line);
  }
  await keyboard.press("Tab");
  assert.equal(await player.focus(), "talk");
});

test("direct keys aim and move, in the text box alone", async () => {
  const player = await visit("?game=cheese&mode=easy&seed=163&speech=off");
  const { keyboard } = player.page;
  await player.say("direct keys");
  for (const key of ["ArrowUp", "9"]) await keyboard.press(key);
  assert.match(await player.last(), /^2 north, 1 east/);
  await player.page.getByRole("log").focus();
  await keyboard.press("Escape");
  await player.page.getByRole("textbox").press("Enter");
  assert.equal(
    await player.last(),
    squeeze(binary(["cheese", "--mode=easy", "--seed=163"], ["move 2 north 1 east"])[1]?.text ?? ""),
  );
  await keyboard.press("Escape");
  assert.match(await player.last(), /Direct keys off/);
});

test("after a pause, the page comes back to the round", async () => {
  const player = await visit("?game=escape&speech=off");
  assert.match(await player.say("take the charger, then pause"), /Your round is kept/);
  assert.match(await player.press("Back to the games"), /Family room/);
});

test("the daily's result is copied, with an address that plays the same round", async () => {
  const player = await visit("?speech=off", { permissions: ["clipboard-read", "clipboard-write"] });
  await player.page.clock.setFixedTime("2026-12-25T12:00:00");
  const opening = await player.press(/^Daily/);
  for (const line of HINTED) if ((await player.say(line)).includes("3 share")) break;
  await player.press(/^Share/);
  await player.hears("Copied");
  const copied = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /^By Ear daily for 25 December 2026, Find That Shoe: won in .*\?daily=2026-12-25$/);
  const friend = await visit(`${copied.split(" ").at(-1) ?? ""}&speech=off`);
  assert.ok((await friend.last()).includes(opening.slice(-300)));
});
