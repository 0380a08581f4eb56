// The game's own voice, one sentence at a time, through a synthesizer that may never answer.

import type { Input } from "../.out/types/Input";
import type { Speech } from "../.out/types/Speech";
import type { Utterance } from "../.out/types/Utterance";
import { Voices } from "./voices";

/** In milliseconds: how long voices may take to arrive, or a first word to start. */
const PATIENCE = 4000;
const PER_CHARACTER = 120;
/** Safari can lose what it is given right after a cancel. */
const AFTER_CANCEL = 60;

export class Narrator {
  readonly voices = new Voices();
  private readonly synthesis = window.speechSynthesis as SpeechSynthesis | undefined;
  private delivery: Speech | null = null;
  private queue: Utterance[] = [];
  /** Held, or the browser may collect it and never report its end. */
  private current?: SpeechSynthesisUtterance;
  private timeout?: number;
  private cancelledAt = -Infinity;
  /** The whole reply, until something has been heard. iOS drops speech before a first tap, and does not say so. */
  private held: Utterance[] = [];
  private isUnblocked = false;
  private hasSpoken = false;
  private readonly told = new Set<string>();

  constructor(private readonly onFault: (fault: Input) => void) {}

  get isSpeaking(): boolean {
    return this.queue.length > 0;
  }

  /** With no speech, the narrator is off. */
  say(speech: Speech | null): void {
    if (speech && this.voices.isEmpty) this.listVoices();
    this.delivery = speech;
    this.speak(speech?.utterances ?? []);
  }

  /** Says this after whatever is being said. */
  append(speech: Speech | null): void {
    const wasSpeaking = this.isSpeaking;
    this.queue.push(...(speech?.utterances ?? []));
    if (!this.hasSpoken) this.held.push(...(speech?.utterances ?? []));
    if (!wasSpeaking) this.next();
  }

  echo(character: string, finishedWord: string | undefined, lang: string): void {
    if (this.delivery?.echoesWords && finishedWord) this.speak([{ text: finishedWord, lang }]);
    else if (this.delivery?.echoesLetters) {
      this.speak([{ text: character === " " ? this.delivery.space : character, lang }]);
    }
  }

  speak(utterances: Utterance[]): void {
    this.stop();
    this.held = this.hasSpoken ? [] : [...utterances];
    this.queue = this.delivery ? [...utterances] : [];
    this.next();
  }

  stop(): void {
    clearTimeout(this.timeout);
    this.queue = [];
    this.cancel();
  }

  /** For each key or tap, as one of those must come before a page may speak. */
  unblock(): void {
    this.isUnblocked = true;
    if (this.held.length > 0 && !this.isEngineBusy) this.speak(this.held);
  }

  private get isEngineBusy(): boolean {
    return Boolean(this.synthesis?.speaking) || Boolean(this.synthesis?.pending);
  }

  private cancel(): void {
    const isWanted = this.current !== undefined && (this.hasSpoken || this.isEngineBusy);
    this.current = undefined;
    if (!isWanted) return;
    this.synthesis?.cancel();
    this.cancelledAt = performance.now();
  }

  private listVoices(): void {
    const { synthesis } = this;
    if (!synthesis) return;
    this.voices.refresh(synthesis);
    synthesis.onvoiceschanged = () => {
      this.voices.refresh(synthesis);
      if (!this.hasSpoken && this.current === undefined && this.isSpeaking) this.speak(this.queue);
    };
  }

  private next(): void {
    clearTimeout(this.timeout);
    this.current = undefined;
    const [words] = this.queue;
    if (!words || !this.delivery) return this.stop();
    if (!this.synthesis) return this.giveUp();
    const pause = this.cancelledAt + AFTER_CANCEL - performance.now();
    if (pause > 0) return this.after(pause, () => this.next());
    const utterance = this.prepare(words, this.delivery);
    const length = (words.text.length * PER_CHARACTER) / Math.min(this.delivery.rate, utterance.rate);
    const whileCurrent = (act: () => void) => (): void => {
      if (this.current === utterance) act();
    };
    utterance.onstart = whileCurrent(() => {
      [this.hasSpoken, this.held] = [true, []];
      // Safari may never report the end.
      this.after(PATIENCE + length, () => this.skip());
    });
    utterance.onend = whileCurrent(() => {
      this.queue.shift();
      this.next();
    });
    utterance.onerror = ({ error }) => {
      if (this.current !== utterance) return;
      this.current = undefined;
      if (error === "not-allowed") this.stop();
      else if (this.hasSpoken) this.skip();
      // The voices may yet arrive.
      else this.after(PATIENCE, () => this.giveUp());
    };
    this.current = utterance;
    this.after(PATIENCE, () => this.mendSilence(utterance));
    this.synthesis.speak(utterance);
  }

  private mendSilence(utterance: SpeechSynthesisUtterance): void {
    if (!this.isUnblocked) this.stop();
    else if (this.voices.stepBack(utterance)) {
      this.cancel();
      this.next();
    } else if (this.hasSpoken || !this.voices.isEmpty) this.skip();
    else this.giveUp();
  }

  /** Without a cancel, Safari would hold all the rest behind it. */
  private skip(): void {
    this.cancel();
    this.queue.shift();
    this.next();
  }

  private giveUp(): void {
    this.stop();
    this.held = [];
    this.tell("no-voices");
  }

  private after(millis: number, act: () => void): void {
    clearTimeout(this.timeout);
    this.timeout = setTimeout(act, millis);
  }

  private prepare({ text, lang }: Utterance, delivery: Speech): SpeechSynthesisUtterance {
    const { rate, pitch, volume, voices } = delivery;
    const fitting = this.voices.speaking(lang);
    const voice = fitting.find(({ name }) => name === voices[lang]) ?? fitting[0] ?? null;
    if (!voice && !this.voices.isEmpty) this.tell({ "no-voice-for": lang });
    const settings = { lang: voice?.lang ?? lang, voice, rate: this.voices.rate(voice, rate), pitch, volume };
    return Object.assign(new SpeechSynthesisUtterance(text), settings);
  }

  /** Each fault is told once, and after the reply that met it. */
  private tell(fault: Input): void {
    if (this.told.has(JSON.stringify(fault))) return;
    this.told.add(JSON.stringify(fault));
    setTimeout(() => this.onFault(fault));
  }
}
