// Every mode in every language, on each small screen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { audit, SCREENS } from "./audit";
import { modes, PHONE, site } from "./support";

const { visit } = await site();
const HINTED = "#quick button, #quick button, #quick button, #asked button";

/** Presses each of a step's buttons, by selector, and then looks at every screen. */
async function assertFits(query: string, steps: string[]): Promise<void> {
  const { page } = await visit(query, {
    ...PHONE,
    viewport: { width: 740, height: 600 },
    reducedMotion: "reduce",
  });
  for (const step of ["", ...steps]) {
    for (const selector of step.split(", ").filter(Boolean)) {
      await page.evaluate((it) => document.querySelector<HTMLElement>(it)?.click(), selector);
    }
    assert.deepEqual(await page.evaluate(audit, SCREENS), [], `${query} after ${step}`);
  }
}

for (const lang of ["en", "es", "fr", "de"]) {
  test(`in ${lang}, the reply and its choices are in view, and every word is whole`, async () => {
    await assertFits(`?lang=${lang}&speech=off`, ["#options .beside", "#options .back, #more"]);
    for (const mode of modes()) {
      const steps = [`${HINTED}, ${HINTED}`, "#show-picture"];
      await assertFits(`${mode}&seed=4&lang=${lang}&speech=off`, steps);
    }
  });
}
