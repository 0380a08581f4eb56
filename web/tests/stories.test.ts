// The stories, the journal, and a shoe that is hidden for a friend.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, site } from "./support";

const { visit, address } = await site();
const CODE = "586341761517";

test("a level is won by buttons, and the place and the dog's name outlast a reload", async () => {
  const player = await visit("?game=cheese&mode=puzzles&speech=off", PHONE);
  await player.press(/go to cheese/i);
  assert.match(await player.press(/^bag/i), /Solved in 1 turn/);
  assert.match(await player.press(/next level/i), /Puzzle 2 of 24/);
  await player.type("call the dog <b>Pickle</b>");
  await player.reload();
  assert.match(await player.type("journal"), /1 of 24 in The Cheese Squad/);
  assert.match(await player.type("play cases"), /<b>Pickle<\/b> hid/);
  assert.equal(await player.page.locator("[role=log] b").count(), 0);
});

test("a hider's link opens the hunt for a friend, who can reload in the middle of it", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const hider = await visit("?game=shoe&mode=hide&seed=1&speech=off", { permissions });
  for (const line of ["go kitchen", "twist fib", "hide it in the oven", "share"]) await hider.type(line);
  const copied = await hider.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(copied.endsWith(`${address}#challenge=${CODE}`) && !copied.includes("oven"), copied);

  const friend = await visit(`?speech=off#challenge=${CODE}`);
  assert.match(await friend.last(), /A friend has hidden your shoe/);
  await friend.type("go kitchen");
  await friend.page.reload();
  await friend.hears("Welcome back");
  assert.match(await friend.type("yes"), /Kitchen/);
  assert.match(await friend.type("search the oven"), /all your friend's idea/);
});

test("a link that is cut off says so, and the game opens all the same", async () => {
  const friend = await visit(`?speech=off#challenge=${CODE.slice(0, 7)}`);
  assert.match(await friend.last(), /12 digits, and that has 7.*Find That Shoe/);
});

test("passing the device on leaves nothing to scroll back to or recall", async () => {
  const player = await visit("?game=shoe&mode=hide&seed=1&speech=off");
  for (const line of ["go kitchen", "hide it in the oven", "pass to a friend"]) await player.type(line);
  await player.page.keyboard.press("ArrowUp");
  await player.page.keyboard.press("ArrowUp");
  assert.doesNotMatch(await player.page.getByRole("textbox").inputValue(), /oven/);
  assert.doesNotMatch(await player.page.getByRole("log").innerText(), /oven/);
});
