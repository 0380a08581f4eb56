// Whatever comes from outside stays text, and whatever is wrong is told.

import assert from "node:assert/strict";
import { test } from "node:test";

import { site } from "./support";

const { visit, address } = await site();
const MARKUP = "<img src=x onerror=alert(1)>";

test("what is typed, a save's name and the address stay text", async () => {
  const player = await visit(`?game=escape&speech=off&mode=${encodeURIComponent(MARKUP)}&<b>=1`);
  assert.ok((await player.last()).includes(MARKUP));
  await player.say(MARKUP);
  assert.ok((await player.say(`save ${MARKUP}`)).includes(MARKUP));
  assert.match(await player.say("x".repeat(50_000)), /over 2,?000 characters/);
  assert.equal(await player.page.locator("[role=log] :is(img, b)").count(), 0);
});

test("the policy allows no other script, and no request", async () => {
  const player = await visit("?speech=off");
  const ran = await player.page.evaluate(async (own) => {
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    return [document.title === "ran", await fetch(own).then(Boolean, () => false)];
  }, address);
  assert.deepEqual(ran, [false, false]);
  assert.ok(player.faults.splice(0).every((fault) => fault.includes("Content Security Policy")));
});

test("a wrong parameter is named with what it can be, and the others still apply", async () => {
  const opening = await (await visit("?seed=-4&lang=ES&game=escape&speech=off&mode=hard")).last();
  assert.match(opening, /«mode» no puede ser «hard».*classic.* hunted.*«seed» no puede ser «-4».*Sarah/);
});

test("with no WebAssembly, the page says so in the player's language", async () => {
  const { page } = await visit("", {
    locale: "de-AT",
    first: () => Reflect.deleteProperty(window, "WebAssembly"),
  });
  assert.match(await page.locator(":focus").innerText(), /Diesem Browser fehlt WebAssembly/);
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
});

for (const [how, first] of Object.entries({
  "no voices": () => undefined,
  "no speech at all": () => Reflect.deleteProperty(window, "speechSynthesis"),
})) {
  test(`with ${how}, the player is told once and plays on`, async () => {
    const player = await visit("?game=escape", { first });
    await player.press(/game's voice/);
    await player.hears("no voice that works");
    assert.match(await player.say("north"), /^Master bedroom/);
    assert.equal(await player.page.getByText("no voice that works").count(), 1);
  });
}
