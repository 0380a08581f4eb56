// Streams the sound of the place, which the core makes a little ahead of its playing.

import { bufferOf } from "./samples";

/** In seconds: how much is made at a time, how far ahead, and how quickly it is muted. */
const [PIECE, AHEAD, MUTING] = [0.2, 0.5, 0.02];
/** In milliseconds. */
const GLANCE = 100;

export class Ambience {
  private readonly gate: GainNode;
  private timer?: number;
  /** The frame at which what has been made runs out. */
  private end = 0;

  constructor(
    private readonly context: AudioContext,
    private readonly synthesize: (frames: number) => Float32Array,
  ) {
    this.gate = new GainNode(context, { gain: 0 });
    this.gate.connect(context.destination);
  }

  /** It also stops by itself, once the core has no more to give. */
  run(isWanted: boolean): void {
    this.gate.gain.setTargetAtTime(Number(isWanted), this.context.currentTime, MUTING);
    if (isWanted) this.timer ??= setInterval(() => this.fill(), GLANCE);
    else this.rest();
  }

  private rest(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private fill(): void {
    const { currentTime, sampleRate, state } = this.context;
    const frames = (seconds: number): number => Math.round(seconds * sampleRate);
    // Pieces meet on whole frames, so they have no seam.
    if (this.end < frames(currentTime)) this.end = frames(currentTime + 2 * MUTING);
    while (state === "running" && this.end < frames(currentTime + AHEAD)) {
      const buffer = bufferOf(this.context, this.synthesize(frames(PIECE)));
      if (!buffer) return this.rest();
      const piece = new AudioBufferSourceNode(this.context, { buffer });
      piece.connect(this.gate);
      piece.start(this.end / sampleRate);
      this.end += buffer.length;
    }
  }
}
