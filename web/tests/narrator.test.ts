// The narrator against a stand-in synthesizer, which can misbehave as browsers do.

import assert from "node:assert/strict";
import { test } from "node:test";

import { type Player, site } from "./support";

interface StandIn {
  said: { text: string; voice?: string; rate: number; pitch: number }[];
  cancels: number;
  /** Its voices come only with this. */
  arrive(): void;
  behaviour: "ends" | "never ends";
}
declare const standIn: StandIn;

function first(): void {
  let voices: object[] = [];
  const synthesis = {
    onvoiceschanged: () => undefined,
    getVoices: () => voices,
    cancel: () => own.cancels++,
    speak(utterance: SpeechSynthesisUtterance) {
      const fire = (name: "onstart" | "onend" | "onerror", error?: string) =>
        setTimeout(() => void utterance[name]?.({ error } as SpeechSynthesisErrorEvent));
      if (!navigator.userActivation.hasBeenActive || !isAllowed) return fire("onerror", "not-allowed");
      if (voices.length === 0) return fire("onerror", "synthesis-failed");
      own.said.push({
        text: utterance.text,
        voice: utterance.voice?.name,
        rate: utterance.rate,
        pitch: utterance.pitch,
      });
      fire("onstart");
      return own.behaviour === "ends" && fire("onend");
    },
  };
  let isAllowed = false;
  for (const type of ["keydown", "click"]) addEventListener(type, () => (isAllowed = true), true);
  const own: StandIn = {
    said: [],
    cancels: 0,
    behaviour: "ends",
    arrive() {
      const all = [
        ["Cloud", "en-US"],
        ["Ann", "en-US"],
        ["Bob", "en_GB"],
        ["Eva", "es-ES"],
      ];
      voices = all.map(([name, lang]) => ({
        name,
        lang,
        localService: name !== "Cloud",
        default: name === "Bob",
      }));
      synthesis.onvoiceschanged();
    },
  };
  const Utterance = function (this: object, text: string) {
    Object.assign(this, { text });
  };
  Object.defineProperties(window, {
    standIn: { value: own },
    speechSynthesis: { value: synthesis },
    SpeechSynthesisUtterance: { value: Utterance },
  });
}

const { visit } = await site();

async function speaking(behaviour: StandIn["behaviour"]): Promise<Player> {
  const player = await visit("?game=escape", { first });
  await player.press(/game's voice/);
  await player.page.evaluate((how) => Object.assign(standIn, { behaviour: how }).arrive(), behaviour);
  await heard(player, "screen reader");
  return player;
}

async function heard({ page }: Player, words: string): Promise<StandIn["said"][number] | undefined> {
  const found = await page.waitForFunction((it) => standIn.said.find(({ text }) => text.includes(it)), words);
  return found.jsonValue();
}

test("a reply is said sentence by sentence, in the player's own voice, though the voices come late", async () => {
  const player = await speaking("ends");
  await heard(player, "0 quit");
  const said = await player.page.evaluate(() => standIn.said);
  assert.equal(said.map(({ text }) => text).join(" "), await player.last());
  assert.ok(said.every(({ text, voice, rate }) => text.length <= 150 && voice === "Bob" && rate === 1));
});

test("rate, pitch, voice and language are followed, and a missing voice is told of", async () => {
  const player = await speaking("ends");
  for (const line of ["rate 75", "pitch 25", "next voice"]) await player.say(line);
  const { rate, pitch, voice } = (await heard(player, "Ann")) ?? {};
  assert.deepEqual([rate, pitch, voice], [2, 0.5, "Ann"]);
  await player.say("language Spanish");
  assert.equal((await heard(player, "spañol"))?.voice, "Eva");
  await player.say("language German");
  await player.hears("keine Stimme");
});

test("any key or tap stops it, and an end that never comes does not", async () => {
  const player = await speaking("never ends");
  await player.page.keyboard.press("Shift");
  assert.deepEqual(await player.page.evaluate(() => [standIn.cancels, standIn.said.length]), [1, 1]);
  await player.say("north");
  await player.page.getByRole("log").click();
  assert.equal(await player.page.evaluate(() => standIn.cancels), 2);
  await player.page.getByRole("textbox").focus();
  await player.say("east");
  await player.page.waitForFunction(() => standIn.said.at(-2)?.text === "Closet.");
});

test("a player who comes back hears the welcome at their first key, and can have keys echoed", async () => {
  const player = await speaking("ends");
  await player.say("take, echo words");
  await player.reload();
  await player.page.evaluate(() => standIn.arrive());
  await player.page.keyboard.press("Space");
  await heard(player, "Welcome back");
  await player.page.keyboard.type("hello ");
  assert.equal((await heard(player, "hello"))?.text, "hello");
});
