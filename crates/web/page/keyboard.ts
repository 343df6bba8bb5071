// The host's keyboard.

import type { Emulator } from "msx1";

import { screen } from "./elements";

/** The player's names for the codes that are not simply theirs less a first word. */
const NAMES: Partial<Record<string, string>> = {
  Quote: "Apostrophe",
  BracketLeft: "LeftBracket",
  BracketRight: "RightBracket",
  ShiftLeft: "LeftShift",
  ShiftRight: "RightShift",
  ControlLeft: "LeftCtrl",
  ControlRight: "RightCtrl",
  AltLeft: "LeftAlt",
  AltRight: "RightAlt",
  ContextMenu: "Menu",
  NumpadDecimal: "NumPadDot",
  NumpadDivide: "NumPadSlash",
  NumpadMultiply: "NumPadAsterisk",
  NumpadSubtract: "NumPadMinus",
  NumpadAdd: "NumPadPlus",
};

/** With Ctrl, these stay the browser's: paste, reload, the address and zoom. */
const BROWSER_KEYS = ["v", "r", "l", "+", "-", "=", "0"];

interface NavigatorWithLayout {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

function placeOf(code: string): string {
  return NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, "");
}

function isForBrowser(event: KeyboardEvent): boolean {
  const isShortcut = event.ctrlKey && !event.altKey && BROWSER_KEYS.includes(event.key.toLowerCase());
  const isOnButton = event.target !== screen && event.target !== document.body;
  return isOnButton || isShortcut || event.metaKey || event.key === "Tab";
}

export function followKeyboard(emulator: Emulator): void {
  /** What the key at each place types with no modifier. Few browsers say, so it is also learnt. */
  const labels = new Map<string, string>();
  const learn = (place: string, label: string): void => {
    if (label.length !== 1 || labels.get(place) === label) return;
    labels.set(place, label);
    emulator.setLabels([...labels.keys()], [...labels.values()].join(""));
  };
  (navigator as NavigatorWithLayout).keyboard?.getLayoutMap().then(
    (layout) => { layout.forEach((label, code) => { learn(placeOf(code), label); }); },
    () => undefined, // It is refused in a frame.
  );

  addEventListener("keydown", (event) => {
    if (isForBrowser(event)) return;
    event.preventDefault();
    const place = placeOf(event.code);
    const character = event.key.length === 1 && event.key !== " " ? event.key : undefined;
    // Windows sends a Ctrl before it, and neither is meant for the MSX.
    if (event.key === "AltGraph") { emulator.keyUp("LeftCtrl"); return; }
    if (character !== undefined && !event.altKey && !event.getModifierState("AltGraph")) {
      const isLetter = /[a-z]/i.test(character);
      if (isLetter || !event.shiftKey) learn(place, character.toLowerCase());
    }
    if (event.key !== "Dead") emulator.keyDown(place, labels.get(place), character);
    // macOS reports no release of it until the lock goes off.
    if (event.code === "CapsLock") emulator.keyUp(place);
  });
  addEventListener("keyup", (event) => {
    emulator.keyUp(placeOf(event.code));
    // macOS reports no release of a key that goes up while Command is down.
    if (event.key === "Meta") emulator.releaseKeys();
  });
  addEventListener("blur", () => { emulator.releaseKeys(); });
}
