// Starts the emulator, and gives it a turn for each of the monitor's frames.

import startModule, { Emulator, Store } from "msx1";

import { followPastes, serveClipboard } from "./clipboard";
import { Database } from "./database";
import { Captures } from "./downloads";
import { screen } from "./elements";
import { embeddedGame, embeddedModule } from "./embedded";
import { FilesDialog } from "./files-dialog";
import { Gamepads } from "./gamepads";
import { followKeyboard } from "./keyboard";
import { buildMsxKeyboard } from "./msx-keyboard";
import { messageOf, tell, warn, warnOf } from "./notice";
import { followFiles, openFromAddress } from "./opening";
import { Picture } from "./picture";
import { Sound } from "./sound";
import { Toolbar } from "./toolbar";
import { followTouch } from "./touch";

async function start(): Promise<void> {
  const { memory } = await startModule({ module_or_path: await embeddedModule() });
  const store = new Store();
  const database = new Database(store);
  const [game] = await Promise.all([embeddedGame(), database.load()]);
  const ownTitle = game && document.title;
  const emulator = new Emulator(store, game);

  const [picture, sound] = [new Picture(emulator, memory), new Sound(emulator)];
  const [gamepads, captures] = [new Gamepads(emulator), new Captures(emulator, store)];
  const toolbar = new Toolbar(emulator, sound, ownTitle);
  new FilesDialog(emulator, store);
  for (const follow of [followKeyboard, followTouch, followFiles, followPastes, buildMsxKeyboard]) follow(emulator);
  screen.focus();

  const passOnFiles = (): void => {
    const paths = store.takeChanged();
    database.keep(paths);
    captures.follow(paths);
  };
  const turn = (now: number): void => {
    gamepads.poll();
    sound.reportProgress();
    // The game waits behind a dialog.
    if (!document.querySelector("dialog[open]")) emulator.turn(now);
    sound.passOn();
    picture.draw();
    toolbar.update();
    serveClipboard(emulator);
    passOnFiles();
    const [messages, printed] = [emulator.takeMessages(), emulator.takePrinted()];
    if (messages.length > 0) tell(messages.join("\n"));
    if (printed) console.log("%s", printed);
    requestAnimationFrame(turn);
  };

  // A hidden page gets no turns, and a phone may end it without another word.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) { sound.resume(); return; }
    sound.suspend();
    emulator.releaseKeys();
    try {
      emulator.saveAll();
    } catch (error) {
      warnOf(error);
    }
    passOnFiles();
  });

  await openFromAddress(emulator).catch(warnOf);
  requestAnimationFrame((now) => {
    turn(now);
    performance.mark("first frame");
    setTimeout(() => void sound.start());
  });
}

addEventListener("error", ({ error }: { error: unknown }) => {
  if (error instanceof WebAssembly.RuntimeError) warn(`msx1 has stopped (${error.message}). Reload the page to go on.`);
});
start().catch((error: unknown) => { warn(`msx1 cannot start: ${messageOf(error)}`); });
