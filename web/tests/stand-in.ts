// Stand-ins for a browser's speech, recognition and keyboard. Those for phones misbehave as iOS
// Safari and Android Chrome are said to by their own source code and bug trackers.

import type { Recognition } from "../script/recognition";
import { PHONE, type Visit } from "./support";

export const DEVICES = ["a desktop", "an iPhone", "an Android phone"] as const;
export type Device = (typeof DEVICES)[number];

export interface StandIn {
  said: { text: string; voice?: string; rate: number; pitch: number }[];
  cancels: number;
  /** Where voices come late, they come only with this. */
  arrive(): void;
  /** Whether what is said ends by itself. */
  ends: boolean;
  isSpeaking(): boolean;
  pack?: string;
  /** Each recognition that was started. */
  started: { lang: string; isLocal?: boolean }[];
  open?: Recognition;
  utter(transcript: string, confidence: number): void;
  /** Whether recognition fails as soon as it starts, and how. */
  failure?: string;
  isAwake: boolean;
  isKeyboardUp: boolean;
  audioSession: { type: string };
}

export function on(device: Device): Visit {
  const first = `(${install.toString()})(${JSON.stringify(device)})`;
  return { first, ...(device !== "a desktop" && PHONE) };
}

/** It runs in the page, so it can use nothing outside itself. */
function install(device: Device): void {
  const [isApple, isAndroid] = [device === "an iPhone", device === "an Android phone"];
  const voices = {
    "a desktop": ["Cloud en-US", "Ann en-US", "Bob en_GB", "Eva es-ES"],
    "an iPhone": [
      "Bubbles en-US com.apple.speech.synthesis.voice",
      "Ann en-US com.apple.voice.compact",
      "Bob en-GB com.apple.voice.enhanced",
      "Grandpa es-ES com.apple.eloquence",
      "Eva es-ES com.apple.voice.compact",
    ],
    "an Android phone": ["Ann en_US", "Bob eng-GB-f000", "Eva spa-ES-f000"],
  }[device].map((voice) => {
    const [name = "", lang, kind = ""] = voice.split(" ");
    const voiceURI = `${kind}.${name}`;
    return { name, lang, voiceURI, localService: name !== "Cloud", default: isApple || name === "Bob" };
  });

  let [hasVoices, isAllowed, isCancelling] = [isApple, false, false];
  let queue: SpeechSynthesisUtterance[] = [];
  const fire = (utterance: SpeechSynthesisUtterance, name: "onstart" | "onend" | "onerror", error?: string) =>
    void utterance[name]?.({ error } as SpeechSynthesisErrorEvent);
  const begin = (utterance: SpeechSynthesisUtterance): void => {
    const { text, voice, rate, pitch } = utterance;
    if (queue[0] !== utterance || (isAndroid && rate > 2)) return;
    own.said.push({ text, voice: voice?.name, rate: isApple ? Math.min(rate, 2) : rate, pitch });
    fire(utterance, "onstart");
    if (!own.ends) return;
    queue.shift();
    fire(utterance, "onend");
  };
  const synthesis = {
    onvoiceschanged: () => undefined,
    getVoices: () => (hasVoices ? voices : []),
    get speaking() {
      return queue.length > 0;
    },
    cancel() {
      [queue, isCancelling] = [[], true];
      own.cancels++;
      setTimeout(() => (isCancelling = false));
    },
    speak(utterance: SpeechSynthesisUtterance): unknown {
      isAllowed ||= isApple && gesture !== undefined && gesture.eventPhase !== Event.NONE;
      if (isApple && (!isAllowed || isCancelling)) return undefined;
      const error = !isAllowed ? "not-allowed" : !hasVoices && "synthesis-failed";
      if (error) return setTimeout(() => fire(utterance, "onerror", error));
      queue.push(utterance);
      return setTimeout(() => begin(utterance));
    },
  };
  let gesture: Event | undefined;
  for (const type of ["keydown", "click", "touchend"]) {
    addEventListener(type, (event) => ([gesture, isAllowed] = [event, isAllowed || !isApple]), true);
  }

  class Recognizer {
    static available = () => (own.pack ? Promise.resolve(own.pack) : Promise.reject(new Error()));
    static install = () => Promise.resolve(true);
    start(this: Recognition): void {
      own.started.push({ lang: this.lang, isLocal: this.processLocally });
      own.open = this;
      const error = own.audioSession.type === "playback" && isApple ? "audio-capture" : own.failure;
      if (error) setTimeout(() => this.onerror?.({ error }));
      else this.onaudiostart?.();
    }
    stop(this: Recognition): void {
      this.onend?.();
    }
    abort(): void {
      own.open = undefined;
    }
  }

  const own: StandIn = {
    said: [],
    cancels: 0,
    ends: true,
    arrive() {
      hasVoices = true;
      if (!isApple) synthesis.onvoiceschanged();
    },
    isSpeaking: () => synthesis.speaking,
    pack: device === "a desktop" ? "available" : undefined,
    started: [],
    utter(transcript, confidence) {
      const { open } = own;
      if (!isApple || open?.interimResults) open?.onspeechstart?.();
      const words = transcript.split(" ");
      const growing = words.map((_, index) => words.slice(0, index + 1).join(" "));
      const pieces = isAndroid ? growing : [transcript];
      open?.onresult?.({ results: pieces.map((transcript) => [{ transcript, confidence }]) });
      if (!isApple && !open?.continuous) open?.onend?.();
    },
    isAwake: false,
    isKeyboardUp: false,
    audioSession: { type: "auto" },
  };

  const wakeLock = {
    request() {
      own.isAwake = true;
      return Promise.resolve({ release: () => (own.isAwake = false) });
    },
  };
  const Utterance = function (this: object, text: string) {
    Object.assign(this, { text });
  };
  Object.defineProperties(navigator, {
    wakeLock: { value: wakeLock },
    audioSession: { value: own.audioSession },
  });
  Object.defineProperties(window, {
    standIn: { value: own },
    speechSynthesis: { value: synthesis },
    SpeechSynthesisUtterance: { value: Utterance },
    SpeechRecognition: { value: isApple ? undefined : Recognizer },
    webkitSpeechRecognition: { value: Recognizer },
  });
  if (device === "a desktop") return;

  // The keyboard covers the page, and leaves its layout as it was.
  const viewport = Object.assign(new EventTarget(), { height: 780, offsetTop: 0, scale: 1 });
  Object.defineProperty(window, "visualViewport", { value: viewport });
  const follow = ({ type, target }: Event): void => {
    own.isKeyboardUp = type === "focusin" && target instanceof HTMLInputElement;
    viewport.height = own.isKeyboardUp ? 420 : 780;
    setTimeout(() => viewport.dispatchEvent(new Event("resize")));
  };
  for (const type of ["focusin", "focusout"]) addEventListener(type, follow);
  // On iOS a tap, and on Android a screen reader's click, is reported as a mouse's.
  addEventListener("click", (event) => Object.defineProperty(event, "pointerType", { value: "mouse" }), true);
  const isButton = (target: unknown) => target instanceof Element && target.closest("button");
  if (isApple) addEventListener("mousedown", (event) => isButton(event.target) && event.preventDefault());
}
