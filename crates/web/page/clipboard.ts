// Pasting and copying.

import type { Emulator } from "msx1";

import { element } from "./elements";
import { tell } from "./notice";

const dialog = element("paste-dialog", HTMLDialogElement);
const field = element("paste-text", HTMLTextAreaElement);

export function followPastes(emulator: Emulator): void {
  const paste = (text: string): void => {
    if (emulator.menuPlace() !== undefined) emulator.obey("menu");
    emulator.paste(text);
  };
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && event.target !== field) paste(text);
  });
  element("paste-type", HTMLButtonElement).addEventListener("click", () => {
    if (field.value) paste(field.value);
    field.value = "";
    dialog.close();
  });
}

async function copy(text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
}

/** A page may not read the clipboard unasked, so a paste goes through a text field. */
export function serveClipboard(emulator: Emulator): void {
  const request = emulator.takeClipboardRequest();
  if (!request) return;
  if (request.copied === undefined) dialog.showModal();
  else copy(request.copied).catch(() => { tell("The browser does not let this page copy."); });
  request.free();
}
