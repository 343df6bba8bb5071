// Runs on the browser's sound thread, and plays the samples that the page posts to it.

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;

/** In a gap the level fades by this much for each sample, since a jump would click. */
const FADE = 0.99;

class Queue extends AudioWorkletProcessor {
  private chunks: Float32Array[] = [];
  /** How many samples of the first chunk have been played. */
  private played = 0;
  private level = 0;

  constructor() {
    super();
    // No samples at all means: drop what is waiting.
    this.port.onmessage = ({ data }: MessageEvent<Float32Array>): void => {
      if (data.length > 0) this.chunks.push(data);
      else [this.chunks, this.played] = [[], 0];
    };
  }

  process(_inputs: unknown, outputs: Float32Array[][]): boolean {
    const output = outputs[0]?.[0] ?? new Float32Array();
    let filled = 0;
    for (let chunk = this.chunks[0]; chunk && filled < output.length; chunk = this.chunks[0]) {
      const part = chunk.subarray(this.played, this.played + output.length - filled);
      output.set(part, filled);
      filled += part.length;
      this.played += part.length;
      if (this.played === chunk.length) [this.chunks, this.played] = [this.chunks.slice(1), 0];
    }
    this.level = output[filled - 1] ?? this.level;
    for (; filled < output.length; filled += 1) output[filled] = this.level = Math.fround(this.level * FADE);
    return true;
  }
}

registerProcessor("queue", Queue);

export {};
