// Play with no typing and no looking: by arrows, by swipes, by a gamepad and by one switch.

import assert from "node:assert/strict";
import { test } from "node:test";

import type { CDPSession, Page } from "playwright-core";

import { PHONE, site } from "./support";

const { visit } = await site();

const WAYS = { right: [90, 0], left: [-90, 0], up: [0, -90], down: [0, 90] } as const;

/** Real touches, by way of the browser's own input. */
class Hand {
  constructor(
    private readonly page: Page,
    private readonly input: CDPSession,
  ) {}

  static async on(page: Page): Promise<Hand> {
    return new Hand(page, await page.context().newCDPSession(page));
  }

  async touch(type: "touchStart" | "touchMove" | "touchEnd", fingers = 0, x = 190, y = 400): Promise<void> {
    const touchPoints = Array.from({ length: fingers }, (_, id) => ({ id, x: x + 60 * id, y }));
    await this.input.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  words(): Promise<string> {
    return this.page.locator("#pocket-words").innerText();
  }

  async swipe(way: keyof typeof WAYS, fingers = 1): Promise<string> {
    const [across, down] = WAYS[way];
    await Promise.all([
      this.touch("touchStart", fingers),
      this.touch("touchMove", fingers, 190 + across, 400 + down),
      this.touch("touchEnd"),
    ]);
    return this.words();
  }

  async tap(fingers: number, times = 1): Promise<string> {
    const taps = Array.from({ length: times }, () => [
      this.touch("touchStart", fingers),
      this.touch("touchEnd"),
    ]);
    await Promise.all(taps.flat());
    return this.words();
  }

  async hold(fingers: number, until: () => Promise<unknown>): Promise<void> {
    await this.touch("touchStart", fingers);
    await until();
    await this.touch("touchEnd");
  }

  async choose(wanted: string, shown = ""): Promise<string> {
    for (let swipes = 0; !shown.startsWith(wanted); swipes++) {
      assert.ok(swipes < 20, `no ${wanted}`);
      shown = await this.swipe("right");
    }
    return this.tap(1, 2);
  }
}

/** A synthesizer that says everything at once. */
function first(): void {
  const speak = (utterance: SpeechSynthesisUtterance): void => {
    document.body.dataset.said = utterance.text;
    for (const name of ["onstart", "onend"] as const) {
      setTimeout(() => void utterance[name]?.({} as SpeechSynthesisEvent));
    }
  };
  const getVoices = () => [{ name: "Ann", lang: "en-US", localService: true }];
  Object.defineProperty(window, "speechSynthesis", { value: { speak, getVoices, cancel: () => undefined } });
  Object.defineProperty(window, "SpeechSynthesisUtterance", {
    value: class {
      constructor(readonly text: string) {}
    },
  });
}

for (const [title, mode] of [
  ["Find That Shoe", "Clues"],
  ["Find That Shoe", "Ask"],
  ["Sarah's Escape", "Classic"],
  ["Sarah's Escape", "Dark"],
  ["Steal the Cheese", "Normal"],
  ["Steal the Cheese", "Campaign"],
] as const) {
  test(`${title} is won in ${mode} mode by swipes alone`, async () => {
    const { page } = await visit("?pocket=on&seed=1&sound=off", { ...PHONE, first });
    const hand = await Hand.on(page);
    let reply = await hand.choose(mode, await hand.choose(`Modes of ${title}`));
    while (!reply.includes("play again")) {
      const option = await hand.swipe("right");
      reply = await (option === "Yes" || option.endsWith("as hinted") ? hand.tap(1, 2) : hand.swipe("down"));
    }
    assert.match(reply, /Next, try/);
  });
}

test("pocket mode teaches itself, tells what is under a finger, and is easy to leave", async () => {
  const player = await visit("?game=cheese&seed=1", { ...PHONE, first });
  const { page } = player;
  await player.press(/eyes shut/);
  const [hand, pad] = [await Hand.on(page), page.locator("#pocket")];
  const hears = (words: RegExp) => pad.getByText(words).waitFor();
  await hears(/Swipe right to learn/);
  assert.match(await hand.swipe("right"), /double tap/);
  assert.match(await hand.tap(1, 2), /two fingers/);
  assert.match(await hand.tap(2), /hold one finger/);
  await hand.hold(1, () => hears(/Now swipe right to play/));

  assert.equal(await hand.swipe("right"), "Go to cheese");
  await page.waitForSelector('body[data-said="Go to cheese"]');
  assert.match(await hand.swipe("up", 2), /hit points/);
  assert.equal(await hand.swipe("left", 2), "Your move.");
  assert.match(await hand.swipe("left", 2), /^Turn 1/);
  assert.match(await hand.swipe("down", 2), /reach you/);
  assert.match(await hand.swipe("right", 2), /squares|north/);
  await hand.hold(1, async () => {
    await hears(/^You/);
    // The middle of column 14, in row 11.
    await hand.touch("touchMove", 1, (390 * 13.5) / 15, (780 * 10.5) / 15);
    await hears(/Cheese: 3 south, 6 east/);
  });
  assert.match(await hand.swipe("up", 2), /Turn 1/);

  assert.match(await player.reload(), /Hold two fingers to leave/);
  await hand.hold(2, () => pad.waitFor({ state: "hidden" }));
  assert.match(await player.last(), /Pocket mode off/);
});

test("in the text box, arrows step, Enter does it, and typing and history are as before", async () => {
  const player = await visit("?game=escape&speech=off");
  const { keyboard } = player.page;
  const press = async (key: string): Promise<string> => {
    await keyboard.press(key);
    return player.page.locator("#command").inputValue();
  };
  await player.say("inventory");
  assert.equal(await press("ArrowDown"), "Take charger");
  assert.equal(await player.page.locator("#stepped").textContent(), "Take charger");
  assert.equal(await press("ArrowUp"), "");
  assert.equal(await press("ArrowUp"), "inventory");
  assert.equal(await press("ArrowDown"), "");
  await press("ArrowDown");
  assert.equal(await press("Enter"), "");
  assert.match(await player.last(), /charger/i);
  await press("ArrowDown");
  await keyboard.type("go no");
  assert.equal(await press("F2"), "go no");
  assert.match(await player.last(), /1 of the 6/);
  assert.match(await player.say("rth"), /Master bedroom/);
});

test("a gamepad steps, and its stick aims a move", async () => {
  const player = await visit("?game=cheese&seed=1&speech=off");
  const hold = (button: number, axes = [0, 0]) =>
    player.page.evaluate(
      async ([button, axes]) => {
        const buttons = Array.from({ length: 16 }, (_, number) => ({ pressed: number === button }));
        navigator.getGamepads = () => [null, { buttons, axes } as unknown as Gamepad];
        dispatchEvent(new Event("gamepadconnected"));
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      },
      [button, axes] as const,
    );
  const push = async (button: number, axes?: number[]): Promise<string> => {
    await hold(button, axes);
    await hold(-1);
    return player.page.locator("#command").inputValue();
  };
  assert.equal(await push(13), "Go to cheese");
  assert.equal(await push(-1, [-1, 0.1]), "Move 1 west");
  assert.equal(await push(-1, [-0.9, -0.2]), "Move 2 west");
  await push(0);
  assert.match(await player.last(), /2 west/);
});

test("with one switch the options go by, and any key takes one", async () => {
  const player = await visit("?game=escape&speech=off&one-switch=on&pace=1");
  await player.page.keyboard.press("Space");
  await player.page.locator("#stepped").getByText("North").waitFor({ state: "attached" });
  await player.page.keyboard.press("x");
  assert.match(await player.last(), /Master bedroom/);
  await player.page.keyboard.press("Escape");
  assert.match(await player.say("status"), /1 move/);
});
