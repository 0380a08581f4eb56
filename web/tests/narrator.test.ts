// The narrator, against each stand-in synthesizer.

import assert from "node:assert/strict";
import { test } from "node:test";

import { type Device, DEVICES, on, type StandIn } from "./stand-in";
import { type Player, site } from "./support";

declare const standIn: StandIn;

const { visit } = await site();

async function speaking(device: Device): Promise<Player> {
  const player = await visit("?game=escape", on(device));
  await player.press(/game's voice/);
  await player.page.evaluate(() => standIn.arrive());
  await heard(player, "0 quit");
  return player;
}

async function heard({ page }: Player, words: string): Promise<StandIn["said"][number] | undefined> {
  const found = await page.waitForFunction((it) => standIn.said.find(({ text }) => text.includes(it)), words);
  return found.jsonValue();
}

for (const device of DEVICES) {
  test(`on ${device}, a reply is said once, sentence by sentence, in the best voice`, async () => {
    const player = await speaking(device);
    const said = await player.page.evaluate(() => standIn.said);
    assert.equal(said.map(({ text }) => text).join(" "), await player.last());
    assert.ok(said.every(({ text, voice, rate }) => text.length <= 150 && voice === "Bob" && rate === 1));
    assert.equal(await player.page.evaluate(() => standIn.audioSession.type), "playback");
  });

  test(`on ${device}, pitch, voice and language are followed, and a missing voice is told of`, async () => {
    const player = await speaking(device);
    for (const line of ["pitch 25", "next voice"]) await player.type(line);
    const { pitch, voice } = (await heard(player, "Ann")) ?? {};
    assert.deepEqual([pitch, voice], [0.5, "Ann"]);
    await player.say("language Spanish");
    assert.equal((await heard(player, "spañol"))?.voice, "Eva");
    await player.say("language German");
    await player.hears("keine Stimme");
  });

  test(`on ${device}, the fastest rates are heard, and as fast as the voice can go`, async () => {
    const [player, rates] = [await speaking(device), [] as unknown[]];
    for (const rate of ["75", "100"]) {
      await player.type(`rate ${rate}`);
      rates.push((await heard(player, rate))?.rate.toFixed(1));
    }
    const wanted = { "a desktop": "2.0,4.0", "an iPhone": "1.3,2.0", "an Android phone": "2.0,2.0" };
    assert.equal(rates.join(), wanted[device]);
  });

  test(`on ${device}, any key or tap stops it, and an end that never comes does not`, async () => {
    const player = await speaking(device);
    const isSpeaking = () => player.page.evaluate(() => standIn.isSpeaking());
    await player.page.evaluate(() => (standIn.ends = false));
    await player.type("north");
    await heard(player, "Master bedroom.");
    await player.page.keyboard.press("Shift");
    assert.equal(await isSpeaking(), false);
    await player.say("south");
    await player.page.waitForFunction(() => standIn.isSpeaking());
    await player.page.getByRole("log").click();
    assert.equal(await isSpeaking(), false);
    await player.type("north");
    await player.page.waitForFunction(() => standIn.isSpeaking());
    await player.say("east");
    await player.page.waitForFunction(() => standIn.said.at(-2)?.text === "Closet.");
  });

  test(`on ${device}, a player who comes back hears the welcome at their first touch`, async () => {
    const player = await speaking(device);
    await player.type("take, echo words");
    await player.reload();
    await player.page.evaluate(() => standIn.arrive());
    if (device === "a desktop") await player.page.keyboard.press("Space");
    else await player.page.getByRole("log").tap();
    await heard(player, "Welcome back");
    await player.page.getByRole("textbox").pressSequentially("hello ");
    assert.equal((await heard(player, "hello"))?.text, "hello");
  });
}
