// The way from the emulator's samples to the AudioWorklet.

import type { Emulator } from "msx1";

import { element } from "./elements";
import { hide, messageOf, tell } from "./notice";

const BLOCKED = "The browser holds the sound back until you press a key or tap.";
/** How long a browser that allows sound may take to start it. */
const STARTING_MILLISECONDS = 700;

export class Sound {
  private context: AudioContext | undefined;
  private node: AudioWorkletNode | undefined;
  /** The samples that had been played at the last turn, while the sound is running. */
  private played: number | undefined;

  constructor(private readonly emulator: Emulator) {}

  get isRunning(): boolean {
    return this.played !== undefined;
  }

  /** Without sound the game plays all the same. */
  async start(): Promise<void> {
    try {
      const context = (this.context = new AudioContext());
      for (const type of ["keydown", "pointerup", "touchend"]) {
        addEventListener(type, () => { this.resume(); }, { capture: true });
      }
      // A data address is the only one that every browser takes from a page on disk.
      const source = encodeURIComponent(element("worklet", HTMLScriptElement).text);
      if (!("audioWorklet" in context)) throw new Error("the page must come by https or from a file");
      await context.audioWorklet.addModule(`data:text/javascript,${source}`);
      this.node = new AudioWorkletNode(context, "queue", { numberOfInputs: 0, outputChannelCount: [1] });
      this.node.connect(context.destination);
      context.onstatechange = (): void => { this.follow(context); };
      this.follow(context);
      setTimeout(() => {
        if (!this.isRunning && !document.hidden && !this.emulator.isMuted()) tell(BLOCKED);
      }, STARTING_MILLISECONDS);
    } catch (error) {
      tell(`There is no sound: ${messageOf(error)}.`);
    }
  }

  resume(): void {
    if (this.context?.state !== "running") void this.context?.resume();
  }

  suspend(): void {
    void this.context?.suspend();
  }

  private follow(context: AudioContext): void {
    const isRunning = context.state === "running";
    this.node?.port.postMessage(new Float32Array());
    this.emulator.connectSound(isRunning ? context.sampleRate : undefined);
    this.played = isRunning ? Math.round(context.currentTime * context.sampleRate) : undefined;
    if (isRunning) hide(BLOCKED);
  }

  /** Call it before each turn, so that the emulator can follow the sound card's clock. */
  reportProgress(): void {
    if (!this.context || this.played === undefined) return;
    const played = Math.round(this.context.currentTime * this.context.sampleRate);
    if (played > this.played) this.emulator.soundPlayed(played - this.played);
    this.played = Math.max(played, this.played);
  }

  /** Call it after each turn. */
  passOn(): void {
    const samples = this.emulator.takeSound();
    if (samples.length > 0) this.node?.port.postMessage(samples);
  }
}
