// The talk button and the hands-free switch. The core says whose turn it is.

import type { Game } from "../.out/core";
import { Consent, type Listener as Asker } from "./consent";
import { find } from "./dom";
import { type Recognition, recognizer, withRegion } from "./recognition";
import type { Alternative } from "../.out/types/Alternative";
import type { Input } from "../.out/types/Input";
import type { View } from "../.out/types/View";

/** In milliseconds. */
const GLANCE = 100;

export interface Listener extends Asker {
  takeTurns(elapsed: number, isMidUtterance: boolean): ReturnType<Game["takeTurns"]>;
  hush(): void;
  /** Plays the cue that says "your turn". */
  giveWay(): void;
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
      interimResults: pause !== null,
      maxAlternatives: 5,
      processLocally: this.consent.places.get(view.lang) === "device",
    });
    let alternatives: Alternative[] = [];
    let silence: number | undefined;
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
      if (pause !== null) silence = setTimeout(() => recognition.stop(), pause);
    };
    recognition.onerror = ({ error }) => {
      if (error === "no-speech" || error === "aborted") return;
      const fault = error === "audio-capture" ? "unplugged" : "failed";
      this.setHandsFree(false, { microphone: error.endsWith("not-allowed") ? "denied" : fault });
    };
    recognition.onend = () => {
      this.abort();
      if (isAddressed || alternatives.length > 0)
        this.listener.hear({ heard: { alternatives, isAddressed } });
    };
    this.current = current;
    this.talk.classList.add("listening");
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
  }
}

/** A slow sentence comes in pieces. Only the last piece keeps its alternatives. */
function joined(pieces: Alternative[][]): Alternative[] {
  const start = pieces.slice(0, -1).map((piece) => piece[0]?.transcript ?? "");
  return (pieces.at(-1) ?? []).map(({ transcript, confidence }) => ({
    transcript: [...start, transcript].join(" "),
    confidence,
  }));
}
