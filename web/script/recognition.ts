// The browser's speech recognition, which TypeScript's own types lack.

import type { Alternative } from "../.out/types/Alternative";

export interface Recognition {
  lang: string;
  continuous: boolean;
  interimResults: boolean;
  maxAlternatives: number;
  processLocally?: boolean;
  onaudiostart: (() => void) | null;
  onspeechstart: (() => void) | null;
  onresult: ((event: { results: ArrayLike<ArrayLike<Alternative>> }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  start(): void;
  stop(): void;
  abort(): void;
}

interface Languages {
  langs: string[];
  processLocally: true;
}

export interface Recognizer {
  new (): Recognition;
  available?(languages: Languages): Promise<"available" | "downloadable" | "downloading" | "unavailable">;
  install?(languages: Languages): Promise<boolean>;
}

export function recognizer(): Recognizer | undefined {
  const browser = window as { SpeechRecognition?: Recognizer; webkitSpeechRecognition?: Recognizer };
  return browser.SpeechRecognition ?? browser.webkitSpeechRecognition;
}

/** Recognizers want a region: the player's own for this language, or else its usual one. */
export function withRegion(lang: string): string {
  const own = navigator.languages.find((tag) => tag.startsWith(`${lang}-`));
  const { language, region } = new Intl.Locale(own ?? lang).maximize();
  return [language, region].filter(Boolean).join("-");
}
