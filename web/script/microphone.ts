// The talk button and the hands-free switch. The core says whose turn it is.

import type { Game } from "../.out/core";
import { Consent, type Listener as Asker } from "./consent";
import { find } from "./dom";
import { joined, type Recognition, recognizer, withRegion } from "./recognition";
import type { Alternative } from "../.out/types/Alternative";
import type { Input } from "../.out/types/Input";
import type { News } from "../.out/types/News";
import type { View } from "../.out/types/View";

/** In milliseconds. */
const GLANCE = 100;
/** Safari may go on listening for ever, so a silence this long ends what is said. */
const SILENCE = 1500;
/** Safari calls every fault "aborted", and silence too. Only a fault comes as soon as this. */
const AT_ONCE = 1500;

const FAULTS: Record<string, News> = {
  "audio-capture": "unplugged",
  "not-allowed": "denied",
  "service-not-allowed": "dictation-off",
};

export interface Listener extends Asker {
  takeTurns(elapsed: number, isMidUtterance: boolean): ReturnType<Game["takeTurns"]>;
  hush(): void;
  /** Plays the cue that says "your turn". */
  giveWay(): void;
  /** Tells the speakers whether the microphone is in use. */
  share(isListening: boolean): void;
  /** Shows the reply to it, if there is one. */
  hear(input: Input): void;
}

export class Microphone {
  private readonly talk = find("#talk", HTMLButtonElement);
  private readonly handsFree = find("#hands-free", HTMLButtonElement);
  private readonly consent: Consent;
  private view?: View;
  private current?: { recognition: Recognition; isAddressed: boolean; isOpen?: true; isMidUtterance?: true };
  private watch?: number;
  private glancedAt = 0;
  /** The cue for the player's turn waits until the microphone is really open. */
  private owesCue = false;

  constructor(private readonly listener: Listener) {
    this.consent = new Consent(listener);
    this.talk.addEventListener("click", () => {
      if (this.current?.isAddressed) this.current.recognition.stop();
      else void this.whenAllowed(() => this.listen(true));
    });
    this.handsFree.addEventListener("click", () => {
      if (this.watch === undefined) void this.whenAllowed(() => this.setHandsFree(true));
      else this.setHandsFree(false);
    });
  }

  get isHandsFree(): boolean {
    return this.watch !== undefined;
  }

  /** For each reply, once it has begun to be spoken. */
  follow(view: View): void {
    this.view = view;
    this.abort();
    this.glancedAt = performance.now();
    this.owesCue = false;
  }

  private async whenAllowed(act: () => void): Promise<void> {
    const own = recognizer();
    if (!own) this.listener.notify({ microphone: "missing" });
    else if (this.view && (await this.consent.obtain(own, this.view.lang))) act();
  }

  private setHandsFree(isOn: boolean, news: Input = { microphone: isOn ? "on" : "off" }): void {
    clearInterval(this.watch);
    this.watch = isOn ? setInterval(() => this.takeTurns(), GLANCE) : undefined;
    this.handsFree.setAttribute("aria-pressed", String(isOn));
    this.abort();
    this.listener.hear(news);
  }

  private takeTurns(): void {
    if (!this.view || this.current?.isAddressed) return;
    const elapsed = performance.now() - this.glancedAt;
    this.glancedAt += elapsed;
    const advice = this.listener.takeTurns(elapsed, this.current?.isMidUtterance ?? false);
    if (advice === "hush") this.listener.hush();
    this.owesCue ||= advice === "give-way";
    const place = this.consent.places.get(this.view.lang);
    // Sound is not sent away just to wait for the wake phrase.
    if (this.view.listening.isAsleep && place === "online") this.setHandsFree(false);
    else if (document.hidden || advice === "ignore") this.abort();
    else if (!place) {
      // A change of language can change where the sound would go.
      this.setHandsFree(false);
      void this.whenAllowed(() => this.setHandsFree(true));
    } else if (!this.current) this.listen(false);
    else if (this.current.isOpen) this.giveWay();
  }

  private giveWay(): void {
    if (this.owesCue) this.listener.giveWay();
    this.owesCue = false;
  }

  private listen(isAddressed: boolean): void {
    const [Recognizer, { view }] = [recognizer(), this];
    if (!Recognizer || !view) return;
    this.abort();
    if (isAddressed) this.listener.hush();
    this.owesCue ||= isAddressed;
    const { pause } = view.listening;
    const recognition = Object.assign(new Recognizer(), {
      lang: withRegion(view.lang),
      continuous: pause !== null,
      // Without them, Safari does not tell when speech starts.
      interimResults: true,
      maxAlternatives: 5,
      processLocally: this.consent.places.get(view.lang) === "device",
    });
    let alternatives: Alternative[] = [];
    let silence: number | undefined;
    const startedAt = performance.now();
    const current: typeof this.current = { recognition, isAddressed };
    recognition.onaudiostart = () => {
      current.isOpen = true;
      this.giveWay();
    };
    recognition.onspeechstart = () => {
      current.isMidUtterance = true;
      this.takeTurns();
    };
    recognition.onresult = ({ results }) => {
      alternatives = joined(Array.from(results, (result) => Array.from(result)));
      clearTimeout(silence);
      silence = setTimeout(() => recognition.stop(), pause ?? SILENCE);
    };
    recognition.onerror = ({ error }) => {
      const isEarly =
        performance.now() - startedAt < AT_ONCE && alternatives.length === 0 && !document.hidden;
      if (error === "no-speech" || (error === "aborted" && !isEarly)) return;
      this.setHandsFree(false, { microphone: FAULTS[error] ?? "failed" });
    };
    recognition.onend = () => {
      this.abort();
      if (isAddressed || current.isMidUtterance || alternatives.length > 0)
        this.listener.hear({ heard: { alternatives, isAddressed } });
    };
    this.current = current;
    this.talk.classList.add("listening");
    this.listener.share(true);
    recognition.start();
  }

  private abort(): void {
    const recognition = this.current?.recognition;
    if (!recognition) return;
    recognition.onaudiostart = recognition.onspeechstart = null;
    recognition.onresult = recognition.onerror = recognition.onend = null;
    recognition.abort();
    this.current = undefined;
    this.talk.classList.remove("listening");
    this.listener.share(false);
  }
}
