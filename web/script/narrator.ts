// The game's own voice, one sentence at a time, through a synthesizer that may never answer.

import type { Input } from "../.out/types/Input";
import type { Speech } from "../.out/types/Speech";
import type { Utterance } from "../.out/types/Utterance";
import { Voices } from "./voices";

/** In milliseconds: how long voices may take to arrive, or a first word to start. */
const PATIENCE = 4000;
const PER_CHARACTER = 120;

export class Narrator {
  readonly voices = new Voices();
  private readonly synthesis = window.speechSynthesis as SpeechSynthesis | undefined;
  private delivery: Speech | null = null;
  private queue: Utterance[] = [];
  /** Held, or the browser may collect it and never report its end. */
  private current?: SpeechSynthesisUtterance;
  private timeout?: number;
  /** What the browser would not say before a first key or tap. */
  private blocked: Utterance[] = [];
  private hasSpoken = false;
  private readonly told = new Set<string>();

  constructor(private readonly onFault: (fault: Input) => void) {}

  get isSpeaking(): boolean {
    return this.current !== undefined;
  }

  /** With no speech, the narrator is off. */
  say(speech: Speech | null): void {
    if (speech && this.voices.isEmpty) this.listVoices();
    this.delivery = speech;
    this.speak(speech?.utterances ?? []);
  }

  /** Says this after whatever is being said. */
  append(speech: Speech | null): void {
    this.queue.push(...(speech?.utterances ?? []));
    if (!this.current) this.next();
  }

  echo(character: string, finishedWord: string | undefined, lang: string): void {
    if (this.delivery?.echoesWords && finishedWord) this.speak([{ text: finishedWord, lang }]);
    else if (this.delivery?.echoesLetters) {
      this.speak([{ text: character === " " ? this.delivery.space : character, lang }]);
    }
  }

  speak(utterances: Utterance[]): void {
    this.stop();
    this.blocked = [];
    this.queue = [...utterances];
    this.next();
  }

  stop(): void {
    clearTimeout(this.timeout);
    this.queue = [];
    if (this.current) {
      this.current = undefined;
      this.synthesis?.cancel();
    }
  }

  /** For the player's first key or tap, which lets a page speak. */
  unblock(): void {
    if (this.blocked.length > 0) this.speak(this.blocked);
  }

  private listVoices(): void {
    const { synthesis } = this;
    if (!synthesis) return;
    this.voices.refresh(synthesis);
    synthesis.onvoiceschanged = () => {
      this.voices.refresh(synthesis);
      if (!this.hasSpoken && this.current === undefined && this.queue.length > 0) this.speak(this.queue);
    };
  }

  private next(): void {
    clearTimeout(this.timeout);
    this.current = undefined;
    const [words] = this.queue;
    if (!words || !this.delivery) return;
    if (!this.synthesis) return this.tell("no-voices");
    const utterance = this.prepare(words, this.delivery);
    const goOn = (): void => {
      if (this.current !== utterance) return;
      this.queue.shift();
      this.next();
    };
    const giveUp = (): void => {
      if (this.hasSpoken || (this.current && !this.voices.isEmpty)) goOn();
      else this.tell("no-voices");
    };
    utterance.onstart = () => (this.hasSpoken = true);
    utterance.onend = goOn;
    utterance.onerror = ({ error }) => {
      if (this.current !== utterance) return;
      if (error === "not-allowed") {
        this.blocked = this.queue;
        this.stop();
      } else if (this.hasSpoken) goOn();
      else this.await(giveUp);
    };
    this.current = utterance;
    // Safari may never report the end.
    const length = this.voices.isEmpty && !this.hasSpoken ? 0 : words.text.length;
    this.timeout = setTimeout(giveUp, PATIENCE + (length * PER_CHARACTER) / this.delivery.rate);
    this.synthesis.speak(utterance);
  }

  /** Keeps the queue for voices that may yet arrive. */
  private await(otherwise: () => void): void {
    clearTimeout(this.timeout);
    this.current = undefined;
    this.timeout = setTimeout(otherwise, PATIENCE);
  }

  private prepare({ text, lang }: Utterance, delivery: Speech): SpeechSynthesisUtterance {
    const { rate, pitch, volume, voices } = delivery;
    const fitting = this.voices.speaking(lang);
    const voice = fitting.find(({ name }) => name === voices[lang]) ?? fitting[0] ?? null;
    if (!voice && !this.voices.isEmpty) this.tell({ "no-voice-for": lang });
    const settings = { lang: voice?.lang ?? lang, voice, rate, pitch, volume };
    return Object.assign(new SpeechSynthesisUtterance(text), settings);
  }

  /** Each fault is told once, and after the reply that met it. */
  private tell(fault: Input): void {
    if (this.told.has(JSON.stringify(fault))) return;
    this.told.add(JSON.stringify(fault));
    setTimeout(() => this.onFault(fault));
  }
}
