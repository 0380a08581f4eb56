// What screen readers, magnifiers and thumbs need of the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { PHONE, type Player, site, squeeze } from "./support";

const { visit } = await site();
const SHOE = "?game=shoe&seed=1692&speech=off";

async function assertSound({ page }: Player): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => [id, nodes[0]?.html]),
    [],
  );
  const [width, least] = await page.evaluate(() => [
    document.documentElement.scrollWidth - document.documentElement.clientWidth,
    Math.min(
      ...[...document.querySelectorAll("button")]
        .filter((it) => it.offsetParent)
        .map((it) => it.offsetHeight),
    ),
  ]);
  assert.equal(width, 0, "nothing reaches past the side");
  assert.ok(least >= 44, "buttons are large");
}

const SCREENS = {
  "a desktop": {},
  "a phone in the dark": { ...PHONE, colorScheme: "dark" },
  "400% zoom with forced colours": { viewport: { width: 320, height: 256 }, forcedColors: "active" },
} as const;
for (const [screen, options] of Object.entries(SCREENS)) {
  test(`on ${screen}, axe finds no violation and everything fits`, async () => {
    const player = await visit("?lang=de", options);
    await assertSound(player);
    await player.press(/Screenreader/);
    for (const line of ["Menü", "1", "Menü, 2, Norden", "Menü, 3"]) {
      await player.page.getByRole("textbox").focus();
      await player.say(line);
      await assertSound(player);
    }
    await player.press("Ziehen");
    await assertSound(player);
    await player.press("Mehr");
    await assertSound(player);
    await player.go(new URL("?game=shoe&mode=ask&seed=4&lang=de", player.page.url()).href);
    await player.page.getByRole("textbox").focus();
    for (const line of ["ja", "6", "30"]) await player.say(line);
    assert.ok(await player.page.getByRole("button", { name: "Zurück" }).isVisible());
    await assertSound(player);
  });
}

test("the live regions are there from the start, and the log is given each reply whole, once, and alone", async () => {
  const player = await visit("?game=escape");
  const { page } = player;
  const regions = page.locator("[aria-live], [role=log], [role=status], [role=alert], output");
  const live = regions.first();
  assert.deepEqual(await regions.evaluateAll((all) => all.map((it) => [it.role, it.ariaLive])), [
    ["log", null],
    [null, "assertive"],
  ]);
  const added = await live.evaluateHandle((log) => {
    const texts: (string | null)[] = [];
    const note = (changes: MutationRecord[]): void => {
      texts.push(...changes.map((change) => change.addedNodes[0]?.textContent ?? null));
    };
    new MutationObserver(note).observe(log, { childList: true, subtree: true, characterData: true });
    return texts;
  });
  await player.press(/screen reader/);
  const replies = [await player.last(), await player.say("my inventory"), await player.say("my inventory")];
  const announced = await added.jsonValue();
  assert.deepEqual(
    announced.map((text) => squeeze(text ?? "")),
    replies,
  );
  assert.equal(replies[1], replies[2]);
  assert.notEqual(announced[1], announced[2], "or Orca would drop the second");
  assert.equal(await live.locator(".turn :not(span)").count(), 0, "or Orca would shuffle the reply");
  assert.doesNotMatch(await live.ariaSnapshot(), /my inventory/);
});

test("the one text box keeps the focus, and its keys are left alone during composition", async () => {
  const player = await visit(SHOE);
  const box = await player.page.getByRole("textbox", { name: "Your command" }).elementHandle();
  assert.equal(await player.page.locator("input, textarea, [contenteditable]").count(), 1);
  const before = await player.say("status");
  const devtools = await player.page.context().newCDPSession(player.page);
  await devtools.send("Input.imeSetComposition", { text: "kit", selectionStart: 3, selectionEnd: 3 });
  for (const key of ["ArrowUp", "Tab", "Enter"]) await box.dispatchEvent("keydown", { key });
  assert.deepEqual([await box.inputValue(), await player.last()], ["kit", before]);
  assert.match(await player.say("kitchen"), /Kitchen/);
  assert.ok(await box.evaluate((it) => it === document.activeElement));
});

test("an opening has a drawing until the first move, which is still if motion is unwelcome", async () => {
  for (const [reducedMotion, moves] of [
    ["reduce", false],
    ["no-preference", true],
  ] as const) {
    const player = await visit(SHOE, { reducedMotion });
    assert.ok(await player.page.locator("#moment .shoe").isVisible());
    assert.equal(await player.page.evaluate(() => document.getAnimations().length > 0), moves);
    await player.say("pet");
    assert.ok(await player.page.locator("#moment").isHidden());
  }
});

test("More leaves a question's answers in sight, and Escape closes it from its own button", async () => {
  const player = await visit(SHOE);
  const more = player.page.getByRole("button", { name: "More" });
  await player.say("quit");
  await more.click();
  assert.ok(await player.page.getByRole("button", { name: "No", exact: true }).isVisible());
  await more.press("Escape");
  assert.equal(await more.getAttribute("aria-expanded"), "false");
});

test("the transcript has a heading for each turn, and a bound", async () => {
  const player = await visit(SHOE);
  await player.page
    .locator("#quick button")
    .last()
    .evaluate((repeat: HTMLElement) => {
      for (let turn = 0; turn < 200; turn++) repeat.click();
    });
  assert.equal(await player.page.getByRole("log").getByRole("heading").count(), 150);
  assert.equal(await player.page.locator(".turn").count(), 150);
});

test("a stale option goes, and hands the focus on", async () => {
  const { page } = await visit(SHOE);
  const [pet, search] = [
    page.getByRole("button", { name: /^Pet/ }),
    page.getByRole("button", { name: /^Look for/ }),
  ];
  await pet.press("Enter");
  assert.deepEqual([await pet.count(), await page.locator("#command:focus").count()], [0, 1]);
  await search.press("Enter");
  assert.equal(await search.and(page.locator(":focus")).count(), 1);
});

test("the page and each reply say their language, and the picture is hidden from readers", async () => {
  const player = await visit(SHOE);
  await player.press("More");
  await player.press(/^Fran/i);
  const langs = await player.page
    .locator("html, .turn")
    .evaluateAll((all) => all.map((it) => it.getAttribute("lang")));
  assert.deepEqual(langs, ["fr", "en", "fr"]);
  assert.equal(await player.page.getByRole("textbox", { name: "Ta commande" }).count(), 1);
  assert.ok(await player.page.locator("#picture[aria-hidden=true] .room.here").isVisible());
});
