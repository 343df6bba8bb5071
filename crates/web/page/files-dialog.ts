// The dialog that downloads, uploads and removes what is kept in the browser.

import type { Emulator, Store } from "msx1";

import { download } from "./downloads";
import { element } from "./elements";
import { messageOf } from "./notice";
import { choose, contentsOf } from "./opening";
import { CAPTURES, GAMES } from "./paths";

const dialog = element("files-dialog", HTMLDialogElement);
const status = element("files-status", HTMLParagraphElement);

export class FilesDialog {
  constructor(private readonly emulator: Emulator, private readonly store: Store) {
    element("files", HTMLButtonElement).addEventListener("click", () => {
      void this.attempt("", () => { emulator.saveAll(); });
      dialog.showModal();
    });
  }

  /** Does `work`, and then shows `success` or the error, and the files as they are now. */
  private async attempt(success: string, work: () => Promise<void> | void): Promise<void> {
    try {
      await work();
      status.textContent = success;
    } catch (error) {
      status.textContent = messageOf(error);
    }
    this.fill();
  }

  private fill(): void {
    const saves = this.emulator.savedFiles();
    const savedRows = saves.map(({ label, path }) => this.row(label, path, "Upload", () => { this.upload(label, path); }));
    // A backup is of no use where it cannot be reached.
    const isListed = (path: string): boolean => path.startsWith(GAMES) || path.startsWith(CAPTURES) || path.endsWith(".bak");
    const otherRows = this.store.paths().filter(isListed).map((path) =>
      this.row(path, path, "Remove", () => void this.attempt(`Removed ${path}.`, () => { this.store.remove(path); })));
    element("files-game", HTMLSpanElement).textContent = this.emulator.name();
    element("saved-files", HTMLUListElement).replaceChildren(...savedRows);
    element("other-files", HTMLUListElement).replaceChildren(...otherRows);
    if (!dialog.contains(document.activeElement)) dialog.querySelector("button")?.focus();
  }

  private upload(label: string, path: string): void {
    choose(false, ([file]) => {
      if (!file) return;
      void this.attempt(`${label} is now ${file.name}.`, async () => {
        this.emulator.replaceSavedFile(path, file.name, await contentsOf(file));
      });
    });
  }

  /** A file with its time, a button to download it, and one more. */
  private row(label: string, path: string, verb: string, act: () => void): HTMLLIElement {
    const [row, written] = [document.createElement("li"), this.store.written(path)];
    const name = row.appendChild(document.createElement("span"));
    name.textContent = label;
    name.appendChild(document.createElement("small")).textContent =
      written === undefined ? "empty" : new Date(written).toLocaleString();
    const addButton = (text: string, onClick: () => void): HTMLButtonElement => {
      const button = row.appendChild(document.createElement("button"));
      button.textContent = text;
      button.setAttribute("aria-label", `${text} ${label}`);
      button.addEventListener("click", onClick);
      return button;
    };
    addButton("Download", () => { download(this.store, path); }).disabled = written === undefined;
    addButton(verb, act);
    return row;
  }
}
