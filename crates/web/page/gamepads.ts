// Gamepads, which a browser only reports when it is asked.

import type { Emulator } from "msx1";

/** The player's names for the buttons of a standard pad. */
const BUTTONS = [
  "south", "east", "west", "north", "l1", "r1", "l2", "r2", "select", "start", "l3", "r3",
  "dpad-up", "dpad-down", "dpad-left", "dpad-right", "mode",
];

interface KnownPad {
  /** The lowest that was free, so that the first pad is the same player as the touch controls. */
  number: number;
  pressed: boolean[];
  stick: [number, number];
}

export class Gamepads {
  private readonly known = new Map<number, KnownPad>();
  private mayHaveOne = false;

  constructor(private readonly emulator: Emulator) {
    addEventListener("gamepadconnected", () => { this.mayHaveOne = true; });
  }

  poll(): void {
    if (!this.mayHaveOne) return;
    const pads = navigator.getGamepads();
    for (const [index, { number }] of this.known) {
      if (pads[index]?.connected) continue;
      this.emulator.padConnected(number, false);
      this.known.delete(index);
    }
    for (const pad of pads) if (pad?.connected) this.report(pad, this.known.get(pad.index) ?? this.add(pad));
  }

  private add(pad: Gamepad): KnownPad {
    const taken = [...this.known.values()].map(({ number }) => number);
    const known: KnownPad = { number: 0, pressed: [], stick: [0, 0] };
    while (taken.includes(known.number)) known.number += 1;
    this.known.set(pad.index, known);
    this.emulator.padConnected(known.number, true);
    return known;
  }

  private report(pad: Gamepad, known: KnownPad): void {
    pad.buttons.forEach(({ pressed }, index) => {
      if (pressed === (known.pressed[index] ?? false)) return;
      known.pressed[index] = pressed;
      const name = pad.mapping === "standard" ? BUTTONS[index] : `button${String(index + 1)}`;
      this.emulator.padButton(known.number, name ?? "", pressed);
    });
    const [right = 0, down = 0] = pad.axes;
    if (right === known.stick[0] && down === known.stick[1]) return;
    known.stick = [right, down];
    this.emulator.padStick(known.number, right, -down);
  }
}
