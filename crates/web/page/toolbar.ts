// The row of commands, full screen, and what the page says about the game.

import type { Emulator } from "msx1";

import { element, onHold, screen, setPressed, setText } from "./elements";
import { tell } from "./notice";
import type { Sound } from "./sound";

const pauseButton = element("pause", HTMLButtonElement);
const soundButton = element("sound", HTMLButtonElement);
const menuPlace = element("menu-place", HTMLParagraphElement);

export class Toolbar {
  private isFullScreenChanging = false;
  private wasSoundOn = false;
  private name = "";

  /** A page with a game of its own keeps its title for as long as that is played. */
  constructor(private readonly emulator: Emulator, private readonly sound: Sound, private readonly ownTitle?: string) {
    for (const button of document.querySelectorAll<HTMLButtonElement>("[data-hotkey]")) {
      button.addEventListener("click", () => { emulator.obey(button.dataset.hotkey ?? ""); });
    }
    onHold(element("rewind", HTMLButtonElement), (isDown) => { emulator.hold("rewind", isDown); });
    // The press itself may let blocked sound start, and must not then mute it.
    soundButton.addEventListener("pointerdown", () => { this.wasSoundOn = sound.isRunning; });
    soundButton.addEventListener("click", (event) => {
      if (emulator.isMuted() || (event.detail === 0 ? sound.isRunning : this.wasSoundOn)) emulator.obey("mute");
    });
    this.giveKeysBack();
    element("full-screen", HTMLButtonElement).hidden = !document.fullscreenEnabled;
    emulator.setFullScreen(false);
    document.addEventListener("fullscreenchange", () => { emulator.setFullScreen(document.fullscreenElement !== null); });
  }

  /** A button that is reached by Tab keeps the focus, unless what it opens is worked by keys. */
  private giveKeysBack(): void {
    element("toolbar", HTMLElement).addEventListener("click", (event) => {
      const isMenu = event.target === element("menu", HTMLButtonElement);
      if (event.detail > 0 || isMenu) screen.focus();
    }, { capture: true });
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.addEventListener("close", () => { screen.focus(); });
    }
  }

  update(): void {
    const { emulator } = this;
    setPressed(pauseButton, emulator.isPaused());
    setPressed(soundButton, this.sound.isRunning && !emulator.isMuted());
    const place = emulator.menuPlace();
    setText(menuPlace, place ?? "");
    document.body.classList.toggle("in-menu", place !== undefined);
    if (this.name !== emulator.name()) {
      const isFirst = this.name === "";
      this.name = emulator.name();
      document.title = (isFirst ? this.ownTitle : undefined) ?? `${this.name} - msx1`;
    }
    const isFull = document.fullscreenElement !== null;
    if (isFull !== emulator.wantsFullScreen() && !this.isFullScreenChanging) void this.setFullScreen(!isFull);
  }

  private async setFullScreen(isWanted: boolean): Promise<void> {
    this.isFullScreenChanging = true;
    try {
      await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      tell("The browser does not allow full screen here.");
    }
    this.emulator.setFullScreen(document.fullscreenElement !== null);
    this.isFullScreenChanging = false;
  }
}
