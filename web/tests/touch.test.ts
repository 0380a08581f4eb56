// A small phone: the words come first, nothing is hidden without a sign, and a finger can do it all.

import assert from "node:assert/strict";
import { test } from "node:test";

import type { Locator, Page } from "playwright-core";

import { PHONE, type Player, site } from "./support";

const { visit } = await site();
const SMALL = { width: 375, height: 667 };
const SMALLEST = { width: 320, height: 568 };
const ASK = "game=shoe&mode=ask&seed=4";
const CHEESE = "game=cheese&mode=easy&seed=3";
const CLUES = "game=shoe&mode=clues&seed=4";

/** Its clock stands still, so every tap is hasty until `pause`. */
async function phone(query: string, viewport = SMALL): Promise<Player> {
  const player = await visit(`?${query}&speech=off`, { ...PHONE, viewport });
  await player.page.clock.setFixedTime(0);
  return player;
}

async function pause(page: Page): Promise<void> {
  await page.clock.setFixedTime((await page.evaluate(() => Date.now())) + 5000);
}

const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole("button", { name, exact: true });

async function tap(page: Page, name: string | RegExp): Promise<void> {
  await pause(page);
  await button(page, name).tap();
}

async function edges(node: Locator): Promise<{ top: number; bottom: number; middle: [number, number] }> {
  const { x, y, width, height } = (await node.boundingBox()) ?? assert.fail("it is not shown");
  return { top: y, bottom: y + height, middle: [x + width / 2, y + height / 2] };
}

async function isWithin(inner: Locator, outer: Locator): Promise<boolean> {
  const [inside, outside] = [await edges(inner), await edges(outer)];
  return inside.top >= outside.top - 1 && inside.bottom <= outside.bottom + 1;
}

/** Taps a box's cue for as long as it shows, and gives the number of taps. */
async function followCue(page: Page, box: string): Promise<number> {
  const cue = page.locator(`${box} + .cue`);
  for (let taps = 0; taps < 20; taps++) {
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    if (await cue.isHidden()) return taps;
    await pause(page);
    await cue.tap();
  }
  return assert.fail("the cue never goes");
}

test("a reply has its room before the picture has any", async () => {
  const { page } = await phone(ASK);
  await tap(page, /Mudroom/);
  const [scene, picture] = [page.locator("#scene"), page.locator("#picture")];
  assert.ok(await isWithin(page.locator(".turn").last(), scene));
  assert.ok(!(await isWithin(picture, scene)));
  await followCue(page, "#scene");
  assert.ok(await isWithin(picture, scene));
});

test("a reply that is cut off starts at its start, and has a cue until its end", async () => {
  const { page } = await phone(CHEESE, SMALLEST);
  const [scene, reply] = [await edges(page.locator("#scene")), page.locator(".turn").last()];
  assert.ok(Math.abs((await edges(reply)).top - scene.top) <= 1);
  assert.ok((await followCue(page, "#scene")) > 0);
  assert.ok((await edges(reply)).bottom <= scene.bottom);
});

test("buttons that are out of sight have a cue that leads to them", async () => {
  const { page } = await phone("game=escape&mode=dark&seed=4");
  await tap(page, "1 North");
  const [list, sneak] = [page.locator("#option-list"), button(page, /Sneak/).last()];
  assert.ok(!(await isWithin(sneak, list)));
  await followCue(page, "#option-list");
  assert.ok(await isWithin(sneak, list));
  await tap(page, /Sneak down/);
  assert.ok(await isWithin(list.getByRole("button").first(), list), "a new list starts at its top");
  await tap(page, "More");
  assert.ok((await followCue(page, "#group-list")) > 0);
});

test("the tools stay on the screen, in one row, in every language", async () => {
  for (const lang of ["en", "es", "fr", "de"]) {
    for (const viewport of [SMALL, SMALLEST]) {
      const { page } = await phone(`${ASK}&lang=${lang}`, viewport);
      for (const name of [/^6 /, /^30 /]) {
        await tap(page, name);
        const tools = await Promise.all((await page.locator("#tools button").all()).map(edges));
        assert.equal(new Set(tools.map((it) => it.top)).size, 1, lang);
        assert.ok(tools.length === 5 && tools.every((it) => it.bottom <= viewport.height), lang);
      }
    }
  }
});

test("every question has a button, and there is a way back", async () => {
  const player = await phone(ASK);
  const { page } = player;
  for (const name of [/Mudroom/, "30 Questions", "100 Room numbers", "Back"]) await tap(page, name);
  assert.equal(
    await button(page, /^1 Look/)
      .and(page.locator(":focus"))
      .count(),
    1,
  );
  for (const name of ["30 Questions", /^63 /, "30 Questions", "100 Room numbers", /^116 /]) {
    await tap(page, name);
  }
  assert.equal(await page.locator("#glance").getByText("3 treats").count(), 1);
  assert.deepEqual([await button(page, "Back").count(), await button(page, /^1 Look/).count()], [0, 1]);
});

test("the pad moves any straight way, is laid out as a compass, and has words for a reader", async () => {
  const player = await phone(CHEESE, SMALLEST);
  const { page } = player;
  for (const name of ["Move…", "2 squares"]) await tap(page, name);
  assert.equal(await page.getByRole("button", { pressed: true }).innerText(), "2 squares");
  const [x, y] = (await edges(button(page, "Back"))).middle;
  const side = async (name: string): Promise<number[]> => {
    const { middle } = await edges(button(page, name));
    return [Math.sign(Math.round(middle[0] - x)), Math.sign(Math.round(middle[1] - y))];
  };
  assert.deepEqual(await side("28 Move 2 north"), [0, -1]);
  assert.deepEqual(await side("21 Move 2 south, 2 west"), [-1, 1]);
  await tap(page, "22 Move 2 south");
  assert.match(await player.last(), /^You move 2 south/);
  await tap(page, "Back");
  assert.ok(await button(page, "1 Go to cheese").isVisible());
  assert.equal(await page.locator(".turn").count(), 2, "opening and closing it are no turns");
});

test("Yes and No move no button, so a second tap looks again", async () => {
  for (const viewport of [SMALL, SMALLEST, { width: 667, height: 375 }]) {
    const player = await phone(CLUES, viewport);
    const { middle } = await edges(button(player.page, /^1 Look/));
    for (const found of [/^Behind the suits/, /^In the hatbox/]) {
      await player.page.touchscreen.tap(...middle);
      assert.match(await player.last(), found);
    }
    assert.ok(await button(player.page, "No").isVisible());
  }
});

test("a hasty second tap does not press what has come under the finger, but a considered one does", async () => {
  const player = await phone(CLUES);
  const { page } = player;
  const { middle } = await edges(button(page, /^2 Pet/));
  const turnsAfterTap = async (): Promise<number> => {
    await page.touchscreen.tap(...middle);
    return page.locator(".turn").count();
  };
  assert.deepEqual([await turnsAfterTap(), await turnsAfterTap()], [2, 2]);
  await pause(page);
  assert.equal(await turnsAfterTap(), 3);
});

test("nor does a double click", async () => {
  const { page } = await visit(`?${CLUES}&speech=off`);
  await button(page, /^2 Pet/).dblclick();
  assert.equal(await page.locator(".turn").count(), 2);
});

test("the picture calls a room what the story does", async () => {
  const player = await phone("game=escape&lang=fr");
  assert.match(await player.last(), /le vestibule/);
  assert.equal(await player.page.locator(".room", { hasText: "vestibule" }).count(), 1);
});
