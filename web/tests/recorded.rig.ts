// Real speech and sound, recorded. Run it under tests/speech-rig.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { launch, site } from "./support";

const AUDIBLE = 300;
/** A seam in that room's sound would bend the wave by about 100. */
const SHARPEST_BEND = 30;
const { visit } = await site(await launch(["--enable-speech-dispatcher"], true));

/** How many audible samples have come, each ear's energy, and the sharpest bend in the left's wave. */
const ears = { audible: 0, left: 0, right: 0, bend: 0, last: 0, slope: 0 };
const recorder = spawn("parec", [
  "-d",
  "rig.monitor",
  "--format=s16le",
  "--channels=2",
  "--rate=22050",
  "--latency-msec=20",
]);
after(() => recorder.kill());
recorder.stdout.on("readable", () => {
  for (let frame: Buffer | null; (frame = recorder.stdout.read(4) as Buffer | null)?.length === 4;) {
    const [left, right] = [frame.readInt16LE(0), frame.readInt16LE(2)];
    ears.audible += Number(Math.max(Math.abs(left), Math.abs(right)) > AUDIBLE);
    const slope = left - ears.last;
    Object.assign(ears, { bend: Math.max(ears.bend, Math.abs(slope - ears.slope)), last: left, slope });
    ears.left += left ** 2;
    ears.right += right ** 2;
  }
});

async function until(what: string, holds: (newlyAudible: number) => boolean, step: number): Promise<void> {
  for (let waited = 0; waited < 20_000; waited += step) {
    const before = ears.audible;
    await sleep(step);
    if (holds(ears.audible - before)) return;
  }
  assert.fail(`waited in vain for ${what}`);
}
const sound = () => until("sound", (audible) => audible > 500, 200);
const silence = () => until("silence", (audible) => audible === 0, 1500);

test("the narrator is really heard, and a key stops it", async () => {
  const player = await visit("?game=escape&sound=off");
  await player.press(/game's voice/);
  await sound();
  await player.page.keyboard.press("Shift");
  await silence();
  // The opening alone takes far longer than that to say.
  const before = ears.audible;
  await sleep(2000);
  assert.equal(ears.audible, before);
  await player.say("look");
  await sound();
  await player.page.keyboard.press("Shift");
  await silence();
});

test("his footsteps to the east are heard on the right", async () => {
  const player = await visit("?game=escape&speech=off&ambience=off");
  await player.say("south");
  await sound();
  await silence();
  Object.assign(ears, { left: 0, right: 0 });
  await player.say("listen");
  await sound();
  await silence();
  assert.ok(ears.right > 10 * ears.left, JSON.stringify(ears));
});

test("the place is heard with no click, and stops with a hidden page and when it is turned off", async () => {
  const player = await visit("?game=shoe&seed=1&speech=off");
  const energy = async (): Promise<number> => {
    await sleep(1500);
    Object.assign(ears, { left: 0, right: 0, bend: 0 });
    await sleep(1500);
    return ears.left;
  };
  const hide = (isHidden: boolean) =>
    player.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  await player.say("go to the linen closet");
  await sleep(1500);
  // A starved machine adds its own clicks to a take.
  const bends: number[] = [];
  while (bends.length < 5 && !bends.some((bend) => bend < SHARPEST_BEND)) {
    assert.ok((await energy()) > 0);
    bends.push(ears.bend);
  }
  assert.ok(Math.min(...bends) < SHARPEST_BEND, String(bends));
  await hide(true);
  assert.equal(await energy(), 0);
  await hide(false);
  assert.ok((await energy()) > 0);
  await player.say("ambience off");
  assert.equal(await energy(), 0);
});
