// The talk button and the hands-free switch: when to listen, and what was heard.

import { Consent, type Listener as Asker } from "./consent";
import { find } from "./dom";
import { type Alternative, type Recognition, recognizer, withRegion } from "./recognition";
import type { Input, View } from "./view";

/** In milliseconds. */
const GLANCE = 100;
const ECHO = 300;
const LONG_PAUSE = 2000;
/** A screen reader never says when it has finished, so it is given this long for each character. */
const READING = 55;

export interface Listener extends Asker {
  isNarrating(): boolean;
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
  private current?: { recognition: Recognition; isAddressed: boolean };
  private watch?: number;
  /** When the narrator's last words will have died away. */
  private quietFrom = 0;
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
    const read = view.speech ? [] : view.paragraphs.flat();
    this.quietFrom =
      performance.now() + ECHO + READING * read.reduce((all, { text }) => all + text.length, 0);
    this.owesCue = !view.listening.isAsleep;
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
    const now = performance.now();
    if (this.listener.isNarrating()) this.quietFrom = Math.max(this.quietFrom, now + ECHO);
    const [{ hasHeadphones, isAsleep }, place] = [this.view.listening, this.consent.known(this.view.lang)];
    // Sound is not sent away just to wait for the wake phrase.
    if (isAsleep && place === "online") this.setHandsFree(false);
    else if (document.hidden || (now < this.quietFrom && !hasHeadphones)) this.abort();
    else if (!place) {
      // A change of language can change where the sound would go.
      this.setHandsFree(false);
      void this.whenAllowed(() => this.setHandsFree(true));
    } else if (!this.current) this.listen(false);
  }

  private listen(isAddressed: boolean): void {
    const [Recognizer, { view }] = [recognizer(), this];
    if (!Recognizer || !view) return;
    this.abort();
    if (isAddressed) this.listener.hush();
    const { takesLongPauses, hasHeadphones, isAsleep } = view.listening;
    const recognition = Object.assign(new Recognizer(), {
      lang: withRegion(view.lang),
      continuous: takesLongPauses,
      interimResults: takesLongPauses,
      maxAlternatives: 5,
      processLocally: this.consent.known(view.lang) === "device",
    });
    let alternatives: Alternative[] = [];
    let pause: number | undefined;
    recognition.onaudiostart = () => {
      if (isAddressed || this.owesCue) this.listener.giveWay();
      this.owesCue = false;
    };
    recognition.onspeechstart = () => {
      if (hasHeadphones && !isAsleep) this.listener.hush();
    };
    recognition.onresult = ({ results }) => {
      alternatives = joined(Array.from(results, (result) => Array.from(result)));
      clearTimeout(pause);
      if (takesLongPauses) pause = setTimeout(() => recognition.stop(), LONG_PAUSE);
    };
    recognition.onerror = ({ error }) => {
      if (error === "no-speech" || error === "aborted") return;
      const fault = error.endsWith("not-allowed")
        ? "denied"
        : error === "audio-capture"
          ? "unplugged"
          : "failed";
      this.setHandsFree(false, { microphone: fault });
    };
    recognition.onend = () => {
      this.abort();
      if (isAddressed || alternatives.length > 0)
        this.listener.hear({ heard: { alternatives, isAddressed } });
    };
    this.current = { recognition, isAddressed };
    this.talk.classList.add("listening");
    recognition.start();
  }

  private abort(): void {
    const recognition = this.current?.recognition;
    if (!recognition) return;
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
