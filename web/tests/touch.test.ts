// A small phone: nothing is hidden without a sign, a finger can do it all, and the keyboard stays away.

import assert from "node:assert/strict";
import { test } from "node:test";

import type { Locator, Page } from "playwright-core";

import { audit } from "./audit";
import { on, type StandIn } from "./stand-in";
import { PHONE, type Player, site } from "./support";

declare const standIn: StandIn;

const { visit } = await site();
const SMALL = { width: 375, height: 553 };
const ASK = "game=shoe&mode=ask&seed=4";
const CHEESE = "game=cheese&mode=easy&seed=3";
const CLUES = "game=shoe&mode=clues&seed=4";

const phone = (query: string, viewport = SMALL): Promise<Player> =>
  visit(`?${query}&speech=off`, { ...PHONE, viewport });

const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole("button", { name, exact: true });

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
    await page.waitForTimeout(500);
    if (await cue.isHidden()) return taps;
    await cue.tap();
  }
  return assert.fail("the cue never goes");
}

for (const device of ["an iPhone", "an Android phone"] as const) {
  test(`on ${device}, no button raises the keyboard, and the reply stays above it`, async () => {
    const player = await visit(`?${CLUES}&speech=off`, on(device));
    const isUp = () => player.page.evaluate(() => standIn.isKeyboardUp);
    for (const name of [/^Pet/, "Hint", "More", "Status", "Send"]) {
      await player.press(name);
      assert.equal(await isUp(), false, String(name));
    }
    await player.type("look");
    await player.page.waitForFunction(() => document.body.offsetHeight === 420);
    assert.deepEqual(await player.page.evaluate(audit, [[390, 420, "100%"] as [number, number, string]]), []);
    await player.press(/^Look for/);
    assert.equal(await isUp(), false);
  });

  test(`on ${device}, Send takes a word that is still being composed`, async () => {
    const player = await visit(`?${CLUES}&speech=off`, on(device));
    await player.page.getByRole("textbox").tap();
    const devtools = await player.page.context().newCDPSession(player.page);
    await devtools.send("Input.imeSetComposition", { text: "kitchen", selectionStart: 7, selectionEnd: 7 });
    assert.match(await player.press("Send"), /Kitchen/);
    assert.deepEqual(
      [await player.page.getByRole("textbox").inputValue(), await player.focus()],
      ["", "command"],
    );
  });
}

test("all three ways to begin are in sight at once", async () => {
  const { page } = await visit("", { ...PHONE, viewport: SMALL });
  assert.ok((await edges(page.locator("#in-pocket"))).bottom <= SMALL.height);
});

test("a reply that is cut off has a cue until its end, and so have the buttons", async () => {
  const player = await phone(CHEESE, { width: 320, height: 480 });
  const { page } = player;
  assert.ok((await followCue(page, "#story")) > 0);
  assert.ok((await edges(page.locator(".turn"))).bottom <= (await edges(page.locator("#story"))).bottom + 1);
  await player.press("More");
  assert.ok((await followCue(page, "#choices")) > 0);
  assert.ok(await isWithin(button(page, "français"), page.locator("#choices")));
});

test("a question that is cut off is repeated beside its answers", async () => {
  const player = await phone(CLUES, { width: 375, height: 260 });
  await player.press(/^Look for/);
  assert.match((await player.page.locator("#asked").getAttribute("data-question")) ?? "", /\?$/);
});

test("after a sneak, the new room's ways out are in sight", async () => {
  const player = await phone("game=escape&mode=dark&seed=4");
  for (const name of ["Sneaking", "Sneak north"]) await player.press(name);
  for (const name of ["North", "Downstairs", "Take knife", "Sneaking"]) {
    assert.ok(await isWithin(button(player.page, name), player.page.locator("#choices")), name);
  }
});

test("every question has a button, and there is a way back", async () => {
  const player = await phone(ASK);
  const { page } = player;
  for (const name of ["Mudroom", "Questions", "Room numbers", "Back"]) await player.press(name);
  assert.equal(await page.locator(":focus").innerText(), "Look for the shoe");
  for (const name of ["Questions", /underground/, "Questions", "Room numbers", /near your bedroom/]) {
    await player.press(name);
  }
  assert.equal(await page.locator("#glance").getByText("3 treats").count(), 1);
  assert.deepEqual([await button(page, "Back").count(), await button(page, /^Look for/).count()], [0, 1]);
});

test("the arrows are laid out as a compass, and have words for a reader", async () => {
  const player = await phone(CHEESE);
  await player.press("Move");
  const middle = async (name: string) => (await edges(button(player.page, name))).middle;
  const [north, west, southwest] = [await middle("North"), await middle("West"), await middle("Southwest")];
  assert.ok(north[0] > west[0] && north[1] < west[1] && west[0] === southwest[0] && west[1] < southwest[1]);
  await player.press("South");
  await player.page.touchscreen.tap(...west);
  assert.match(await player.last(), /^1 south, 1 west/);
});

test("the town is whole after one tap, and a square's cost is told before a second tap goes there", async () => {
  const player = await phone(CHEESE);
  await player.press("Picture");
  const town = (await player.page.locator(".town").boundingBox()) ?? assert.fail("it is not shown");
  assert.ok(town.width > 300 && town.y >= 0);
  const square = town.width / 15;
  for (const reply of [/^2 south, 1 west: safe/, /^You move 2 south, 1 west/]) {
    await player.page.waitForTimeout(500);
    await player.page.touchscreen.tap(town.x + 6.5 * square, town.y + 9.5 * square);
    assert.match(await player.last(), reply);
  }
});

test("a room in the picture is called what the story calls it, and a tap leads there", async () => {
  const player = await phone("game=escape&lang=fr");
  assert.match(await player.last(), /le vestibule/);
  await player.press("Image");
  await player.page.locator(".room", { hasText: "vestibule" }).tap();
  assert.match(await player.press("Oui"), /^Vestibule/);
});

test("Yes and No move no button, so a second tap looks again", async () => {
  for (const viewport of [SMALL, { width: 740, height: 340 }]) {
    const player = await phone(CLUES, viewport);
    const { middle } = await edges(button(player.page, /^Look for/));
    for (const found of [/^Behind the suits/, /^In the hatbox/]) {
      await player.page.touchscreen.tap(...middle);
      assert.match(await player.last(), found);
    }
    assert.ok(await button(player.page, "No").isVisible());
  }
});

test("a hasty second tap is seen to be ignored, and one that comes a moment later is not", async () => {
  const { page } = await phone(CLUES, PHONE.viewport);
  const { middle } = await edges(button(page, /^Pet/));
  const turnsAfterTap = async (time: number): Promise<number> => {
    await page.clock.setFixedTime(time);
    await page.touchscreen.tap(...middle);
    return page.locator(".turn").count();
  };
  await turnsAfterTap(0);
  const sign = page.waitForSelector(".not-yet");
  assert.equal(await turnsAfterTap(200), 2);
  await sign;
  assert.equal(await turnsAfterTap(600), 3);
});

test("a double click presses only what was first under it", async () => {
  const { page } = await visit(`?${CLUES}&speech=off`);
  await button(page, /^Pet/).dblclick();
  assert.equal(await page.locator(".turn").count(), 2);
});
