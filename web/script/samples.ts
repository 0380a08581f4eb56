// The core's samples, which are for the left ear and the right in turn, as a browser plays them.

const EARS = 2;

export function bufferOf(context: AudioContext, samples: Float32Array): AudioBuffer | undefined {
  if (samples.length === 0) return undefined;
  const buffer = context.createBuffer(EARS, samples.length / EARS, context.sampleRate);
  for (let ear = 0; ear < EARS; ear++) {
    const channel = buffer.getChannelData(ear);
    for (let at = 0; at < channel.length; at++) channel[at] = samples[at * EARS + ear] ?? 0;
  }
  return buffer;
}
