// Files that come in: dropped, chosen, or named in the address.

import { DroppedFiles, type Emulator, largestFile } from "msx1";

import { element } from "./elements";
import { hide, messageOf, warnOf } from "./notice";
import { fileName } from "./paths";

function overLimit(): string {
  return `over the limit of ${String(largestFile() >> 20)} MB`;
}

function tooLarge(name: string): Error {
  return new Error(`${name}: this is ${overLimit()}`);
}

export async function contentsOf(file: File): Promise<Uint8Array> {
  if (file.size > largestFile()) throw tooLarge(file.name);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name}: it cannot be read; for a folder, give its files or a zip of them`);
  }
}

/** Lets the user choose files, and hands them to `take` unless they cancel. */
export function choose(allowsSeveral: boolean, take: (files: File[]) => void): void {
  const chooser = element("chooser", HTMLInputElement);
  chooser.multiple = allowsSeveral;
  chooser.onchange = (): void => {
    const files = [...(chooser.files ?? [])];
    // Otherwise the same file could not be chosen again.
    chooser.value = "";
    if (files.length > 0) take(files);
  };
  chooser.click();
}

async function open(emulator: Emulator, files: File[]): Promise<void> {
  if (files.length > 1 && files.reduce((sum, { size }) => sum + size, 0) > largestFile()) throw tooLarge("these files");
  const contents = await Promise.all(files.map(contentsOf));
  const dropped = new DroppedFiles();
  files.forEach(({ name }, index) => { dropped.add(name.normalize(), contents[index] ?? new Uint8Array()); });
  emulator.open(dropped);
  hide();
}

async function download(address: URL): Promise<File> {
  const response = await fetch(address, { mode: "same-origin" });
  if (!response.ok || !response.body) throw new Error(`the server answers ${String(response.status)}`);
  const [parts, reader] = [[] as Uint8Array<ArrayBuffer>[], response.body.getReader()];
  for (let size = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size <= largestFile()) continue;
    await reader.cancel();
    throw new Error(`it is ${overLimit()}`);
  }
  return new File(parts, decodeURIComponent(fileName(address.pathname)) || "file");
}

/** Opens the file that `?open=` names, if it does. */
export async function openFromAddress(emulator: Emulator): Promise<void> {
  const wanted = new URLSearchParams(location.search).get("open");
  if (!wanted) return;
  let file: File;
  try {
    const address = new URL(wanted, location.href);
    if (!location.protocol.startsWith("http")) throw new Error("?open= works only on a page from a server");
    const isOwn = address.origin === location.origin && address.protocol === location.protocol;
    if (!isOwn) throw new Error("?open= takes only an address on this page's own site");
    file = await download(address);
  } catch (error) {
    throw new Error(`${wanted}: ${messageOf(error)}`, { cause: error });
  }
  await open(emulator, [file]);
}

export function followFiles(emulator: Emulator): void {
  const take = (files: File[]): void => { open(emulator, files).catch(warnOf); };
  element("open", HTMLButtonElement).addEventListener("click", () => { choose(true, take); });
  const stage = element("stage", HTMLElement);
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      stage.classList.toggle("dragged-over", type === "dragover");
      if (type === "drop") take([...event.dataTransfer.files]);
    });
  }
}
