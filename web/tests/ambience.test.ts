// When the sound of the place is made. recorded.rig.ts listens to it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { type Player, site } from "./support";

const { visit } = await site();

/** Counts the pieces that are played at a set time, and lets a microphone listen for ever. */
function first(): void {
  const { prototype } = AudioBufferSourceNode;
  prototype.start = new Proxy(Reflect.get(prototype, "start"), {
    apply(start, node, times: number[]) {
      if (times.length > 0) document.body.dataset.pieces = `${document.body.dataset.pieces ?? ""}.`;
      Reflect.apply(start, node, times);
    },
  });
  class Recognition {
    static available = () => Promise.resolve("available");
    start = () => undefined;
    abort = () => undefined;
  }
  Object.assign(window, { SpeechRecognition: Recognition, webkitSpeechRecognition: Recognition });
}

async function isPlaying({ page }: Player): Promise<boolean> {
  const count = async (): Promise<string | null> => {
    await page.waitForTimeout(1200);
    return page.locator("body").getAttribute("data-pieces");
  };
  return (await count()) !== (await count());
}

test("the place plays in a round, but not into an open microphone unless there are headphones", async () => {
  const player = await visit("?speech=off", { first });
  await player.type("settings");
  assert.equal(await isPlaying(player), false);
  await player.type("play escape");
  assert.equal(await isPlaying(player), true);
  await player.press("Talk");
  await player.page.locator("#talk.listening").waitFor();
  assert.equal(await isPlaying(player), false);
  await player.type("headphones on");
  await player.press("Talk");
  assert.equal(await isPlaying(player), true);
});
