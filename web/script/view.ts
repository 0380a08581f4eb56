// What the core sends and takes. src/frontend/page/ writes and reads these.

export type Input =
  | { line: string }
  | { command: string }
  | { key: string }
  | { heard: { alternatives: { transcript: string; confidence: number }[]; isAddressed: boolean } }
  | {
      microphone:
        "on" | "off" | "missing" | "denied" | "unplugged" | "failed" | "installing" | "not-installed";
    }
  | { file: { name: string; text: string | null } }
  | { "no-voice-for": string }
  | { "not-copied": string }
  | { submenu: "questions" | "room-questions" | { moves: number } | null }
  | "copied"
  | "download-save"
  | "choose-file"
  | "second-tab"
  | "no-voices";

export type Labels = Record<string, string>;

export interface View {
  lang: string;
  labels: Labels;
  asksWhoTalks: boolean;
  paragraphs: Span[][];
  speech: Speech | null;
  hasSound: boolean;
  title: string | null;
  glance: string[];
  picture: Picture | null;
  isUnderWay: boolean;
  passing: Button[];
  options: Button[];
  pad: Pad | null;
  quick: Button[];
  groups: Group[];
  wantsKeys: boolean;
  heard: string | null;
  listening: { pause: number | null; isAsleep: boolean };
  download: Download | null;
  copy: [text: string, query: string] | null;
}

export interface Span {
  text: string;
  lang: string;
  tone: string;
}

export interface Utterance {
  text: string;
  lang: string;
}

export interface Speech {
  utterances: Utterance[];
  voices: Record<string, string>;
  rate: number;
  pitch: number;
  volume: number;
  echoesLetters: boolean;
  echoesWords: boolean;
  space: string;
}

export interface Button {
  label: string;
  number: number | null;
  lang: string | null;
  input: Input;
}

export interface Pad {
  distances: { squares: number; isChosen: boolean; button: Button }[];
  ways: { north: number; east: number; button: Button }[];
  back: Button;
}

export interface Group {
  title: string;
  staysOpen: boolean;
  buttons: Button[];
}

export interface Download {
  name: string;
  text: string;
}

export type Picture = (Plan | Grid) & { legend: [mark: string, meaning: string][] };

export interface Plan {
  kind: "plan";
  rooms: { name: string; column: number; row: number; state: string; marks: string[] }[];
  doors: [number, number][];
}

export interface Grid {
  kind: "grid";
  size: number;
  marks: [column: number, row: number, mark: string][];
}
