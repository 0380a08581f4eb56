// Plays the cues and the place that the core synthesizes.

import { type Game, sampleRate } from "../.out/core";
import { Ambience } from "./ambience";
import { bufferOf } from "./samples";

/** In seconds. A cue that was cut off at once would click. */
const FADE = 0.003;

export class Sound {
  private context?: AudioContext;
  private ambience?: Ambience;
  private playing?: { source: AudioBufferSourceNode; gate: GainNode };
  private pending?: number;
  private endsAt = 0;
  private isListening = false;
  /** Nothing, until there has been a reply. */
  private hasHeadphones?: boolean;

  constructor(private readonly core: () => Pick<Game, "ambience" | "stir">) {
    this.share(false);
    document.addEventListener("visibilitychange", () => this.runAmbience());
  }

  get isPlaying(): boolean {
    return performance.now() < this.endsAt;
  }

  /** An iPhone's silent switch mutes all but "playback", and that shuts the microphone out. */
  share(isListening: boolean): void {
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = isListening ? "auto" : "playback";
    this.isListening = isListening;
    this.runAmbience();
  }

  /** For any key or tap, as only those let a page make sound. */
  unblock(): void {
    if (!("AudioContext" in window)) return;
    this.context ??= new AudioContext({ sampleRate: sampleRate() });
    this.ambience ??= new Ambience(this.context, (frames) => this.core().ambience(frames));
    if (this.context.state !== "running") this.context.resume().catch(() => undefined);
    this.core().stir();
    this.runAmbience();
  }

  /** For each reply. */
  follow(hasHeadphones: boolean): void {
    this.hasHeadphones = hasHeadphones;
    this.runAmbience();
  }

  private runAmbience(): void {
    const isOverheard = this.isListening && !this.hasHeadphones;
    this.ambience?.run(this.hasHeadphones !== undefined && !isOverheard && !document.hidden);
  }

  /** The samples are made once the reply has been shown. */
  play(synthesize: () => Float32Array, isNarration = true): void {
    this.stop();
    this.pending = setTimeout(() => {
      const { context } = this;
      const buffer = context && bufferOf(context, synthesize());
      if (!buffer) return;
      this.playing = { source: new AudioBufferSourceNode(context, { buffer }), gate: new GainNode(context) };
      this.playing.source.connect(this.playing.gate).connect(context.destination);
      this.playing.source.start();
      if (isNarration) this.endsAt = performance.now() + buffer.duration * 1000;
    });
  }

  /** Stops the cues. The place goes on. */
  stop(): void {
    clearTimeout(this.pending);
    const now = this.context?.currentTime ?? 0;
    this.playing?.gate.gain.setTargetAtTime(0, now, FADE);
    this.playing?.source.stop(now + 8 * FADE);
    this.playing = undefined;
    this.endsAt = 0;
  }
}
