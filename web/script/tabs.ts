// Which rounds other tabs are playing. The browser lets go of a tab's lock however the tab ends.

import { PREFIX } from "./storage";

const locks = "locks" in navigator ? navigator.locks : undefined;
let held = new Set<string | undefined>();
let own: { key?: string; release?: () => void } = {};

/** The core cannot wait for an answer, so it is fetched whenever it may have changed. */
export async function watchTabs(): Promise<void> {
  const look = async (): Promise<void> => {
    const found = await locks?.query().catch(() => undefined);
    held = new Set(found?.held?.map(({ name }) => name));
  };
  for (const type of ["focus", "storage", "pointerdown", "input"]) addEventListener(type, () => void look());
  await look();
}

export const tabs = {
  hold(key: string | undefined): void {
    if (key === own.key) return;
    own.release?.();
    if (own.key) held.delete(PREFIX + own.key);
    const untilReleased = new Promise<void>((release) => (own = { key, release }));
    if (key) locks?.request(PREFIX + key, { mode: "shared" }, () => untilReleased).catch(() => undefined);
  },

  isHeld: (key: string): boolean => held.has(PREFIX + key),
};
