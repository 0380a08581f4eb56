// Talk and hands-free against a stand-in recognizer. No real one is ever started.

import assert from "node:assert/strict";
import { test } from "node:test";

import type { Recognition } from "../script/recognition";
import { type Player, site } from "./support";

interface StandIn {
  pack?: string;
  /** Each recognition that was started. */
  started: { lang: string; isLocal?: boolean }[];
  open?: Recognition;
  /** Ends what the narrator is saying. */
  finish?: () => void;
  isLongWinded: boolean;
}
declare const standIn: StandIn;

function first(): void {
  const own: StandIn = { pack: "available", started: [], isLongWinded: false };
  class Recognizer {
    static available = () => (own.pack ? Promise.resolve(own.pack) : Promise.reject(new Error()));
    static install = () => Promise.resolve(true);
    start(this: Recognition): void {
      own.started.push({ lang: this.lang, isLocal: this.processLocally });
      own.open = this;
      this.onaudiostart?.();
    }
    stop(this: Recognition): void {
      this.onend?.();
    }
    abort(): void {
      own.open = undefined;
    }
  }
  const synthesis = {
    getVoices: () => [],
    cancel: () => (own.finish = undefined),
    speak(utterance: SpeechSynthesisUtterance) {
      utterance.onstart?.({} as SpeechSynthesisEvent);
      own.finish = () => void utterance.onend?.({} as SpeechSynthesisEvent);
      if (!own.isLongWinded) setTimeout(own.finish);
    },
  };
  Object.assign(window, { standIn: own, SpeechRecognition: Recognizer });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
}

const { visit } = await site();
const start = () => visit("?game=escape&seed=1&speech=on", { first });
const isOpen = (player: Player) => player.page.evaluate(() => standIn.open !== undefined);
const started = (player: Player) => player.page.evaluate(() => standIn.started);

async function utter(player: Player, transcript: string, confidence = 0.95): Promise<string> {
  await player.page.waitForFunction(() => standIn.open);
  await player.page.evaluate(
    (best) => {
      const { open } = standIn;
      open?.onspeechstart?.();
      open?.onresult?.({ results: [[best]] });
      open?.onend?.();
    },
    { transcript, confidence },
  );
  return player.last();
}

test("the talk button hears one command, on the device, and shows what it heard", async () => {
  const player = await start();
  await player.press("Talk");
  assert.match(await utter(player, "go north"), /^Master bedroom/);
  assert.equal(await player.page.locator("[data-said]").last().getAttribute("data-said"), "go north");
  assert.deepEqual(await started(player), [{ lang: "en-US", isLocal: true }]);
  await player.press("Talk");
  assert.match(await utter(player, "no I said east"), /^Undid "go north"\. Kitchen/);
  assert.equal(await isOpen(player), false);
});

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
  const player = await visit("?game=escape&seed=1&speech=on&lang=es", { first });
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
  const resting = await utter(player, "stop listening");
  assert.equal(await utter(player, "go south"), resting);
  assert.equal(await utter(player, "start listening"), "I'm listening.");
  await utter(player, "pause");
  assert.match(await utter(player, "start listening"), /listening/);
});

test("the microphone is shut while the narrator talks, unless there are headphones", async () => {
  const player = await start();
  await player.press("Hands-free");
  await player.page.waitForFunction(() => standIn.open);
  await player.page.evaluate(() => (standIn.isLongWinded = true));
  await utter(player, "look");
  await player.page.waitForTimeout(800);
  assert.equal(await isOpen(player), false);

  await player.page.locator("#command").focus();
  await player.say("headphones on");
  await player.page.waitForFunction(() => standIn.open && standIn.finish);
  await player.page.evaluate(() => standIn.open?.onspeechstart?.());
  assert.equal(await player.page.evaluate(() => standIn.finish), undefined);
});

test("for a screen reader, hands-free waits as long as the reply should take to read", async () => {
  const player = await visit("?game=escape&seed=1&speech=off", { first });
  await player.press("Hands-free");
  await player.page.waitForTimeout(1000);
  assert.equal(await isOpen(player), false);
  assert.match(await utter(player, "go north", 0), /^Master bedroom/);
});

test("a refused microphone, and a browser with no recognizer, are explained", async () => {
  const player = await start();
  await player.press("Hands-free");
  await player.page.waitForFunction(() => standIn.open);
  await player.page.evaluate(() => standIn.open?.onerror?.({ error: "not-allowed" }));
  assert.match(await player.last(), /won't let me use the microphone/);
  assert.equal(await player.page.locator("#hands-free").getAttribute("aria-pressed"), "false");

  const bare = await visit("?game=escape&speech=off", {
    first: () =>
      void Object.assign(window, { SpeechRecognition: undefined, webkitSpeechRecognition: undefined }),
  });
  assert.match(await bare.press("Talk"), /can't recognize speech/);
});
