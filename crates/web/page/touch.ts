// The stick and the two buttons on a touch screen. They are the first player's pad.

import type { Emulator } from "msx1";

import { element, onHold } from "./elements";

const PAD = 0;
/** The share of the stick's radius at which it is pushed all the way. */
const FULL_TRAVEL = 0.6;

export function followTouch(emulator: Emulator): void {
  const useTouch = (): void => {
    document.body.classList.add("touched");
    emulator.useTouch();
  };
  if (matchMedia("(pointer: coarse)").matches) useTouch();
  // After the tap, so that nothing moves away from under the finger.
  addEventListener("touchend", () => { setTimeout(useTouch); });

  for (const button of document.querySelectorAll<HTMLButtonElement>("[data-button]")) {
    onHold(button, (isDown) => { emulator.padButton(PAD, button.dataset.button ?? "", isDown); });
  }

  const [stick, knob] = [element("stick", HTMLDivElement), element("knob", HTMLDivElement)];
  const push = (right: number, down: number): void => {
    const reach = (stick.clientWidth / 2) * FULL_TRAVEL;
    const scale = 1 / Math.max(reach, Math.hypot(right, down));
    knob.style.translate = `${String(right * scale * reach)}px ${String(down * scale * reach)}px`;
    emulator.padStick(PAD, right * scale, -down * scale);
  };
  for (const type of ["pointerdown", "pointermove"] as const) {
    stick.addEventListener(type, (event) => {
      if (type === "pointerdown") {
        stick.setPointerCapture(event.pointerId);
        emulator.padConnected(PAD, true);
      }
      if (!stick.hasPointerCapture(event.pointerId)) return;
      push(event.offsetX - stick.clientWidth / 2, event.offsetY - stick.clientHeight / 2);
    });
  }
  stick.addEventListener("lostpointercapture", () => { push(0, 0); });
  stick.addEventListener("contextmenu", (event) => { event.preventDefault(); });
}
