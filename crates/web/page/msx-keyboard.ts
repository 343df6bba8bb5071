// The MSX's keyboard on the screen.

import type { Emulator } from "msx1";

import { element, onHold, setPressed } from "./elements";

/** Each key by its name, with its width after a colon if that is not 1. */
const ROWS = [
  "esc f1 f2 f3 f4 f5 select stop home insert delete",
  "1 2 3 4 5 6 7 8 9 0 minus equals backspace",
  "q w e r t y u i o p leftbracket rightbracket backslash",
  "a s d f g h j k l semicolon quote return:2",
  "shift:1.5 z x c v b n m comma period slash up backquote",
  "tab ctrl caps graph:1.2 space:2.8 code dead:0.8 left:0.9 down:0.9 right:0.9",
];

/** What a key shows, and then what it shows with SHIFT, where that is not its name. */
const CAPS: Partial<Record<string, [string, string?]>> = {
  1: ["1", "!"], 2: ["2", "@"], 3: ["3", "#"], 4: ["4", "$"], 5: ["5", "%"],
  6: ["6", "^"], 7: ["7", "&"], 8: ["8", "*"], 9: ["9", "("], 0: ["0", ")"],
  minus: ["-", "_"], equals: ["=", "+"], backslash: ["\\", "|"], backquote: ["`", "~"],
  leftbracket: ["[", "{"], rightbracket: ["]", "}"], semicolon: [";", ":"], quote: ["'", '"'],
  comma: [",", "<"], period: [".", ">"], slash: ["/", "?"], dead: ["´"],
  f1: ["F1", "F6"], f2: ["F2", "F7"], f3: ["F3", "F8"], f4: ["F4", "F9"], f5: ["F5", "F10"],
  select: ["SEL"], insert: ["INS"], delete: ["DEL"], backspace: ["BS"],
  up: ["↑"], down: ["↓"], left: ["←"], right: ["→"],
};

/** A tap keeps these down until the next other key has been released. */
const MODIFIERS = ["shift", "ctrl", "graph", "code"];

export function buildMsxKeyboard(emulator: Emulator): void {
  const keyboard = element("keyboard", HTMLDivElement);
  const [buttons, latched] = [new Map<string, HTMLButtonElement>(), new Set<string>()];

  const showCaps = (): void => {
    for (const [name, button] of buttons) {
      const [plain, shifted = plain] = CAPS[name] ?? [name.toUpperCase()];
      button.textContent = latched.has("shift") ? shifted : plain;
      button.classList.toggle("named", plain.length > 1);
      if (MODIFIERS.includes(name)) setPressed(button, latched.has(name));
    }
  };
  const latch = (name: string, isDown: boolean): void => {
    void (isDown ? latched.add(name) : latched.delete(name));
    emulator.msxKey(name, isDown);
    showCaps();
  };
  const unlatch = (): void => { latched.forEach((name) => { latch(name, false); }); };
  const press = (name: string, isDown: boolean): void => {
    if (MODIFIERS.includes(name)) {
      if (isDown) latch(name, !latched.has(name));
      return;
    }
    emulator.msxKey(name, isDown);
    if (!isDown) unlatch();
  };

  for (const row of ROWS) {
    const line = keyboard.appendChild(document.createElement("div"));
    for (const [name = "", width = "1"] of row.split(" ").map((key) => key.split(":"))) {
      const button = line.appendChild(document.createElement("button"));
      button.setAttribute("aria-label", name);
      button.style.setProperty("--width", width);
      onHold(button, (isDown) => { press(name, isDown); });
      buttons.set(name, button);
    }
  }
  showCaps();

  const toggle = element("keys", HTMLButtonElement);
  toggle.addEventListener("click", () => {
    const isShown = document.body.classList.toggle("typing");
    keyboard.hidden = !isShown;
    setPressed(toggle, isShown);
    unlatch();
  });
  addEventListener("blur", unlatch);
}
