// The canvas, and the pointer over it.

import type { Emulator } from "msx1";

import { screen } from "./elements";

/** The menu is drawn with between so many lines, and the browser stretches that to the canvas. */
const FEWEST_LINES = 240;
const MOST_LINES = 1200;
const PIXELS_TO_A_NOTCH = 100;
const LINES_TO_A_NOTCH = 3;

export class Picture {
  private readonly context: CanvasRenderingContext2D;
  /** The height of the canvas in the screen's own pixels. */
  private lines = FEWEST_LINES;
  private shape = 0;
  private image: ImageData | undefined;

  constructor(private readonly emulator: Emulator, private readonly memory: WebAssembly.Memory) {
    const context = screen.getContext("2d", { alpha: false });
    if (!context) throw new Error("this browser gives no canvas");
    this.context = context;
    new ResizeObserver(() => {
      const lines = Math.round(screen.getBoundingClientRect().height * devicePixelRatio);
      // The menu fills a multiple of its own height, and on a phone it needs all the room.
      const isPhone = document.body.classList.contains("touched");
      const wanted = isPhone ? Math.ceil(lines / FEWEST_LINES) * FEWEST_LINES : lines;
      this.lines = Math.min(Math.max(wanted, FEWEST_LINES), MOST_LINES);
    }).observe(screen);
    screen.addEventListener("contextrestored", () => { this.image = undefined; });
    this.followPointer();
  }

  draw(): void {
    if (this.shape !== this.emulator.shape()) {
      this.shape = this.emulator.shape();
      screen.style.setProperty("--shape", String(this.shape));
    }
    const [width = 0, height = 0] = this.emulator.drawingSize(Math.round(this.lines * this.shape), this.lines);
    let [top = 0, bottom = 0] = this.emulator.draw(width, height) ?? [];
    // The module's memory is a new buffer whenever it has grown.
    const pixels = new Uint8ClampedArray(this.memory.buffer, this.emulator.pixels(), width * height * 4);
    const old = this.image;
    if (old?.width !== width || old.data.length !== pixels.length || old.data.byteOffset !== pixels.byteOffset) {
      this.image = new ImageData(pixels, width, height);
      [screen.width, screen.height, top, bottom] = [width, height, 0, height];
    }
    if (this.image && bottom > top) this.context.putImageData(this.image, 0, 0, 0, top, width, bottom - top);
  }

  private followPointer(): void {
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      screen.addEventListener(type, (event) => {
        if (type === "pointerdown") screen.setPointerCapture(event.pointerId);
        const height = screen.clientHeight || 1;
        this.emulator.point(event.offsetX / height, event.offsetY / height, event.buttons);
      });
    }
    screen.addEventListener("contextmenu", (event) => { event.preventDefault(); });
    screen.addEventListener("wheel", (event) => {
      const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_TO_A_NOTCH : LINES_TO_A_NOTCH;
      this.emulator.scroll(-event.deltaY / notch);
    }, { passive: true });
  }
}
