// usage: node run.mjs MODULE FRAMES DRAW(0|1) RAM-DUMP FILE...
// Prints emulated seconds per CPU second. The files are those of `add_file` in src/lib.rs.
import { readFileSync, writeFileSync } from "node:fs";

const [module, frames, draw, dump, ...files] = process.argv.slice(2);
const msx = (await WebAssembly.instantiate(readFileSync(module))).instance.exports;
const bytesAt = (address, length) => new Uint8Array(msx.memory.buffer, address, length);
for (const file of files.map((path) => readFileSync(path))) {
  bytesAt(msx.add_file(file.length), file.length).set(file);
}

// The first run is not timed, since the engine compiles each function as it is reached.
msx.power_on(Number(draw));
msx.run(Number(frames));
msx.power_on(Number(draw));
const before = process.cpuUsage();
const emulated = msx.run(Number(frames));
const { user, system } = process.cpuUsage(before);
writeFileSync(dump, bytesAt(msx.ram(), 0x10000));
console.log(emulated / ((user + system) / 1e6));
