// Puts the module, the script and any game into one page. `build` runs this in node.

import { execFileSync } from "node:child_process";
import { readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";

import { DroppedFiles, Emulator, initSync, largestFile, Store } from "msx1";
import { initSync as startUnpacker, split } from "unpacker";

import { toText } from "./packed-text";

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

/** The bytes as the text of a script element, which they must not be able to end. */
function scriptText(bytes: Uint8Array): string {
  const text = toText(bytes);
  if (/<\/?script/i.test(text)) throw new Error("a file would break out of its place in the page; zip it first");
  return text;
}

function gzipped(bytes: Uint8Array): string {
  return scriptText(gzipSync(bytes, { level: 9 }));
}

/** The module must have been started. */
function readGameFile(path: string): Buffer {
  const facts = statSync(path, { throwIfNoEntry: false });
  if (!facts) throw new Error(`${path}: no such file`);
  if (!facts.isFile()) throw new Error(`${path}: this is not a file; name a folder's files, or zip them`);
  if (facts.size > largestFile()) throw new Error(`${path}: the file is larger than ${String(largestFile() >> 20)} MB`);
  return readFileSync(path);
}

/** Starts the game as the page will, so that a file which it would refuse is refused now. */
function gameElements(paths: string[], module: Buffer): string {
  if (paths.length === 0) return "";
  initSync({ module });
  const game = new DroppedFiles();
  const elements = paths.map((path) => {
    const [name, contents] = [basename(path).normalize(), readGameFile(path)];
    game.add(name, contents);
    return `<script type="text/plain" data-file="${escaped(name)}">${gzipped(contents)}</script>`;
  });
  for (const message of new Emulator(new Store(), game).takeMessages()) console.error(`x: ${message}`);
  return elements.join("\n");
}

function packedModule(module: Buffer, unpacker: Buffer): string {
  startUnpacker({ module: unpacker });
  const options = ["--format=lzma", "--lzma1=preset=9e,dict=4MiB,lc=4,pb=0"];
  return scriptText(execFileSync("xz", options, { input: split(module), maxBuffer: module.length }));
}

function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map((path) => statSync(path, { throwIfNoEntry: false }));
  return first !== undefined && first.dev === second?.dev && first.ino === second.ino;
}

function main(): void {
  const [parts = "", ...args] = process.argv.slice(2);
  const options = { output: { type: "string" }, title: { type: "string" } } as const;
  const { values, positionals: paths } = parseArgs({ args, options, allowPositionals: true });
  const output = values.output ?? join(parts, "..", "msx1.html");
  if (paths.some((path) => isSameFile(path, output))) throw new Error(`${output}: the page would replace the game`);

  const bytesOf = (name: string): Buffer => readFileSync(join(parts, name));
  const textOf = (name: string): string => bytesOf(name).toString().trim();
  const [module, unpacker] = [bytesOf("msx1_web_bg.wasm"), bytesOf("msx1_unpacker_bg.wasm")];
  const fields: Partial<Record<string, string>> = {
    title: escaped(values.title ?? parse(paths[0] ?? "msx1").name),
    style: textOf("style.css"),
    game: gameElements(paths, module),
    unpacker: gzipped(unpacker),
    module: packedModule(module, unpacker),
    worklet: textOf("worklet.js"),
    script: gzipped(bytesOf("main.js")),
    loader: textOf("loader.js"),
  };
  const page = textOf("index.html").replace(/\{\{(\w+)\}\}/g, (_, name: string) => fields[name] ?? "");
  writeFileSync(`${output}.draft`, page + "\n");
  renameSync(`${output}.draft`, output);
  console.error(`x: wrote ${output}, ${String(Math.round(Buffer.byteLength(page) / 1000))} KB`);
}

try {
  main();
} catch (error) {
  console.error(`x: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 2;
}
