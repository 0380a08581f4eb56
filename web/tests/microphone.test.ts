// Talk and hands-free against a stand-in recognizer. No real one is ever started.

import assert from "node:assert/strict";
import { test } from "node:test";

import { type Device, DEVICES, on, type StandIn } from "./stand-in";
import { type Player, site } from "./support";

declare const standIn: StandIn;

const { visit } = await site();
const isOpen = (player: Player) => player.page.evaluate(() => standIn.open !== undefined);
const started = (player: Player) => player.page.evaluate(() => standIn.started);

async function start(device: Device = "a desktop", query = "game=escape&seed=1&speech=on"): Promise<Player> {
  const player = await visit(`?${query}`, on(device));
  await player.page.evaluate(() => standIn.arrive());
  return player;
}

/** A phone has no recognizer of its own, so it asks before it sends any sound away. */
async function open(device: Device, button: string, query?: string): Promise<Player> {
  const player = await start(device, query);
  await player.press(button);
  if (device !== "a desktop") await player.press("Send my voice");
  return player;
}

async function utter(player: Player, transcript: string, confidence = 0.95): Promise<string> {
  const recognition = await player.page.waitForFunction(() => standIn.open);
  await player.page.evaluate((it) => standIn.utter(...it), [transcript, confidence] as const);
  await player.page.waitForFunction((it) => standIn.open !== it, recognition);
  return player.last();
}

for (const device of DEVICES) {
  test(`on ${device}, the talk button hears one command, and shows what it heard`, async () => {
    const player = await open(device, "Talk");
    assert.match(await utter(player, "go north"), /^Master bedroom/);
    assert.equal(await player.page.locator("[data-said]").last().getAttribute("data-said"), "go north");
    assert.deepEqual(await started(player), [{ lang: "en-US", isLocal: device === "a desktop" }]);
    await player.press("Talk");
    assert.match(await utter(player, "no I said east"), /^Undid "go north"\. Kitchen/);
    assert.equal(await isOpen(player), false);
    assert.equal(await player.page.evaluate(() => standIn.audioSession.type), "playback");
  });

  test(`on ${device}, a slow move is made once, and the screen stays on while hands are free`, async () => {
    const player = await open(device, "Hands-free", "game=cheese&mode=easy&seed=3&speech=on&long-pauses=on");
    assert.match(await utter(player, "two west one north"), /^You move 1 north, 2 west/);
    assert.ok(await player.page.evaluate(() => standIn.isAwake));
    await player.press("Hands-free");
    await player.page.waitForFunction(() => !standIn.isAwake);
  });

  test(`on ${device}, the microphone is shut while the narrator talks, unless there are headphones`, async () => {
    const player = await open(device, "Hands-free");
    await player.page.waitForFunction(() => standIn.open);
    await player.page.evaluate(() => (standIn.ends = false));
    await utter(player, "look");
    await player.page.waitForTimeout(800);
    assert.equal(await isOpen(player), false);

    await player.type("headphones on");
    await player.page.waitForFunction(() => standIn.open && standIn.isSpeaking());
    assert.equal(await player.page.evaluate(() => (standIn.utter("go", 1), standIn.isSpeaking())), false);
  });

  test(`on ${device}, each way that recognition fails is explained, and ends hands-free play`, async () => {
    const player = await open(device, "Hands-free");
    for (const [failure, words] of Object.entries({
      "not-allowed": "won't let me use the microphone",
      "service-not-allowed": "turn on Dictation",
      aborted: "speech recognition failed",
    })) {
      await player.page.evaluate((it) => (standIn.failure = it), failure);
      await player.type("look");
      await player.hears(words);
      assert.equal(await player.page.locator("#hands-free").getAttribute("aria-pressed"), "false");
      await player.page.evaluate(() => (standIn.failure = undefined));
      await player.press("Hands-free");
    }
  });
}

test("no sound is sent away until the player has been told, and has chosen that", async () => {
  const player = await start();
  await player.page.evaluate(() => (standIn.pack = undefined));
  await player.press("Talk");
  assert.match(await player.page.getByRole("dialog").innerText(), /would send what the microphone hears/);
  await player.page.keyboard.press("Enter");
  await player.press("Hands-free");
  await player.page.getByRole("dialog").waitFor();
  await player.page.keyboard.press("Escape");
  assert.deepEqual(await started(player), []);

  await player.press("Hands-free");
  await player.press("Send my voice");
  await utter(player, "stop listening");
  await player.hears("The microphone is off");
  assert.deepEqual(await started(player), [{ lang: "en-US", isLocal: false }]);
  assert.equal(await isOpen(player), false);
});

test("a language that can be downloaded is then heard on the device", async () => {
  const player = await start("a desktop", "game=escape&seed=1&speech=on&lang=es");
  await player.page.evaluate(() => (standIn.pack = "downloadable"));
  await player.page.locator("#talk").click();
  await player.page.locator("dialog [value=device]").click();
  assert.match(await utter(player, "este"), /^Cocina/);
  assert.deepEqual(await started(player), [{ lang: "es-ES", isLocal: true }]);
});

test("hands-free ignores other talk, asks when in doubt, and sleeps until it is woken", async () => {
  const player = await start();
  await player.press("Hands-free");
  await player.hears("Speak after the soft note");
  const before = await player.last();
  assert.equal(await utter(player, "did you remember to ring the plumber"), before);
  assert.equal(await utter(player, "go north", 0.4), 'Did you mean "go north"?');
  assert.match(await utter(player, "yes"), /^Master bedroom/);
  assert.match(await utter(player, "marmalade"), /^I didn't catch that\. Try a number/);
  const resting = await utter(player, "stop listening");
  assert.equal(await utter(player, "go south"), resting);
  assert.equal(await utter(player, "start listening"), "I'm listening.");
  await utter(player, "pause");
  assert.match(await utter(player, "start listening"), /listening/);
});

test("for a screen reader, hands-free waits as long as the reply should take to read", async () => {
  const player = await start("a desktop", "game=escape&seed=1&speech=off");
  await player.press("Hands-free");
  await player.page.waitForTimeout(1000);
  assert.equal(await isOpen(player), false);
  assert.match(await utter(player, "go north", 0), /^Master bedroom/);
});

test("a browser with no recognizer is explained", async () => {
  const bare = await visit("?game=escape&speech=off", {
    first: () =>
      void Object.assign(window, { SpeechRecognition: undefined, webkitSpeechRecognition: undefined }),
  });
  assert.match(await bare.press("Talk"), /can't recognize speech/);
});
