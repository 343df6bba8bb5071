// What `pack.ts` has put into the page.

import { DroppedFiles } from "msx1";
import startUnpacker, { unpack } from "unpacker";

import { element } from "./elements";
import { fromText, gunzip } from "./packed-text";

export async function embeddedModule(): Promise<Uint8Array> {
  await startUnpacker({ module_or_path: await gunzip(element("unpacker", HTMLScriptElement).text) });
  const module = unpack(fromText(element("module", HTMLScriptElement).text));
  if (!module) throw new Error("the page is damaged");
  return module;
}

/** The files of the page's own game, if it has one. The module must have been started. */
export async function embeddedGame(): Promise<DroppedFiles | undefined> {
  const files = document.querySelectorAll<HTMLScriptElement>("script[data-file]");
  if (files.length === 0) return undefined;
  const game = new DroppedFiles();
  for (const file of files) game.add(file.dataset.file ?? "", await gunzip(file.text));
  return game;
}
