// Files that go out.

import type { Emulator, Store } from "msx1";

import { CAPTURES, fileName } from "./paths";

/** How long the browser is given to begin a download. */
const LINK_MILLISECONDS = 60_000;

export function download(store: Store, path: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([new Uint8Array(store.read(path) ?? [])]));
  link.download = fileName(path);
  link.click();
  setTimeout(() => { URL.revokeObjectURL(link.href); }, LINK_MILLISECONDS);
}

/** Downloads each screenshot, recording and replay once it is whole. */
export class Captures {
  private readonly waiting = new Set<string>();

  constructor(private readonly emulator: Emulator, private readonly store: Store) {}

  follow(changedPaths: string[]): void {
    for (const path of changedPaths) if (path.startsWith(CAPTURES)) this.waiting.add(path);
    for (const path of this.waiting) {
      if (path.endsWith(".replay") && this.emulator.isRecordingReplay()) continue;
      if (this.store.written(path) !== undefined) download(this.store, path);
      this.waiting.delete(path);
    }
  }
}
