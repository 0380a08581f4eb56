// Plays the cues that the core synthesizes.

import { sampleRate } from "../.out/core";

const EARS = 2;

export class Sound {
  private context?: AudioContext;
  private playing?: AudioBufferSourceNode;
  private pending?: number;
  private endsAt = 0;

  constructor() {
    this.share(false);
  }

  get isPlaying(): boolean {
    return performance.now() < this.endsAt;
  }

  /** An iPhone's silent switch mutes all but "playback", and that shuts the microphone out. */
  share(isListening: boolean): void {
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = isListening ? "auto" : "playback";
  }

  /** For any key or tap, as only those let a page make sound. */
  unblock(): void {
    if (!("AudioContext" in window)) return;
    this.context ??= new AudioContext();
    if (this.context.state !== "running") this.context.resume().catch(() => undefined);
  }

  /** The samples are made once the reply has been shown. */
  play(synthesize: () => Float32Array, isNarration = true): void {
    this.stop();
    this.pending = setTimeout(() => {
      const { context } = this;
      const samples = context ? synthesize() : [];
      if (!context || samples.length === 0) return;
      const buffer = context.createBuffer(EARS, samples.length / EARS, sampleRate());
      for (let ear = 0; ear < EARS; ear++) {
        const channel = buffer.getChannelData(ear);
        for (let at = 0; at < channel.length; at++) channel[at] = samples[at * EARS + ear] ?? 0;
      }
      this.playing = new AudioBufferSourceNode(context, { buffer });
      this.playing.connect(context.destination);
      this.playing.start();
      if (isNarration) this.endsAt = performance.now() + buffer.duration * 1000;
    });
  }

  stop(): void {
    clearTimeout(this.pending);
    this.playing?.stop();
    this.playing = undefined;
    this.endsAt = 0;
  }
}
