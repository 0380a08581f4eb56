// The game's own part of the browser's storage, and of the tab's. Every call throws where storage is refused or full.

export const PREFIX = "by-ear:";

let hasAskedToPersist = false;

function put(area: Storage, key: string, text: string | undefined): void {
  if (text === undefined) area.removeItem(PREFIX + key);
  else area.setItem(PREFIX + key, text);
}

/** Firefox asks the player, so this waits until there is something to lose. */
function askToPersist(): void {
  // A page that is not served securely has no storage manager.
  if (!hasAskedToPersist && "storage" in navigator) navigator.storage.persist().catch(() => false);
  hasAskedToPersist = true;
}

export const storage = {
  keys(): string[] {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  },

  read: (key: string): string | undefined => localStorage.getItem(PREFIX + key) ?? undefined,

  write(key: string, text: string | undefined): void {
    put(localStorage, key, text);
    if (key.includes(":")) askToPersist();
  },

  recall: (key: string): string | undefined => sessionStorage.getItem(PREFIX + key) ?? undefined,

  note: (key: string, text: string | undefined): void => put(sessionStorage, key, text),
};
