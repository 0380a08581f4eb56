// The game itself: unpacking its WebAssembly, and talking to it.

import { XzReadableStream } from "xz-decompress";

import init, { type Browser, Game } from "../.out/core";
import { find } from "./dom";
import { storage } from "./storage";
import { tabs, watchTabs } from "./tabs";
import type { Input } from "../.out/types/Input";
import type { Motion } from "../.out/types/Motion";
import type { Moved } from "../.out/types/Moved";
import type { View } from "../.out/types/View";

export async function load(): Promise<void> {
  const carrier = find("#core", HTMLScriptElement);
  const text = atob(carrier.text);
  carrier.remove();
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const unpacked = new XzReadableStream(new Blob([packed]).stream());
  await init({ module_or_path: await new Response(unpacked).arrayBuffer() });
  await watchTabs();
}

export class Core {
  readonly game: Game;
  readonly opening: View;
  private askedAt = performance.now();

  /** `speaks` is the answer to "Who should talk?", if it has just been given. */
  constructor(voices: Browser["voices"], speaks?: boolean) {
    const opening = {
      address: [location.search, location.hash.slice(1)].flatMap((part) => [...new URLSearchParams(part)]),
      languages: navigator.languages,
      entropy: crypto.getRandomValues(new Uint32Array(1))[0],
      speaks,
      has_own_storage: "standalone" in navigator && navigator.standalone === true,
    };
    this.game = new Game({ ...storage, ...tabs, voices, today }, json(opening));
    this.opening = JSON.parse(this.game.opening) as View;
  }

  send(input: Input, said?: string): View {
    const elapsed = performance.now() - this.askedAt;
    this.askedAt += elapsed;
    return JSON.parse(this.game.send(json(input), said, elapsed)) as View;
  }

  step(motion: Motion): Moved | null {
    return JSON.parse(this.game.step(json(motion))) as Moved | null;
  }
}

function today(): string {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Half of a surrogate pair is not text, and the core would refuse the whole input for it. */
function json(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "\ufffd") : part,
  );
}
