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

/** A slow sentence comes in pieces. Only the last piece keeps its alternatives. */
export function joined(pieces: Alternative[][]): Alternative[] {
  const words = pieces.map((piece) => piece[0]?.transcript.trim() ?? "");
  // Android gives the sentence so far again and again, and calls each final.
  const isRepeated = (own: string, index: number): boolean =>
    words[index + 1]?.toLowerCase().startsWith(own.toLowerCase()) ?? true;
  const start = words.filter((own, index) => !isRepeated(own, index));
  return (pieces.at(-1) ?? []).map(({ transcript, confidence }) => ({
    transcript: [...start, transcript].join(" "),
    confidence,
  }));
}
