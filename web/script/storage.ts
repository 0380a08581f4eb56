// The game's own part of localStorage. Every call throws where storage is refused or full.

const PREFIX = "by-ear:";

export const storage = {
  keys(): string[] {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  },

  read(key: string): string | undefined {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  },

  write(key: string, text: string | undefined): void {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
  },
};
