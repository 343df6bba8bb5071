// Run these with the script `run`, which builds the programs.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const { test } = require("node:test");
const { Editor } = require("./editor.js");

/** Only a hang lasts this long. */
const timeLimit = { timeout: 120_000 };

async function stoppedAt(t, program, mark, fields) {
  const editor = new Editor(t, program);
  await editor.open();
  const breakpoint = await editor.breakAt(mark, fields);
  assert.equal(breakpoint.verified, true, breakpoint.message);
  const stop = await editor.go("configurationDone", "breakpoint", mark);
  assert.deepEqual(stop.hitBreakpointIds, [breakpoint.id]);
  await editor.clear(mark);
  return editor;
}

for (const program of ["pasmo", "c"]) {
  test(`${program}: a source breakpoint, and steps both ways`, timeLimit, async (t) => {
    const editor = await stoppedAt(t, program, "call");
    await editor.go("stepIn", "step", "callee");
    const [callee, caller] = await editor.frames();
    assert.match(callee.name, /^_?collect$/);
    assert.equal(caller.line, editor.place("call").line);
    await editor.go("stepOut", "step", "after call");
    assert.equal(await editor.value("peek(score)"), 1);
    await editor.go("stepBack", "step", "call");
    assert.equal(await editor.value("peek(score)"), 0);
    await editor.go("next", "step", "after call");
    assert.equal(await editor.value("peek(score)"), 1);
    await editor.leave();
  });

  test(`${program}: a data breakpoint, forwards and in reverse`, timeLimit, async (t) => {
    const editor = await stoppedAt(t, program, "call");
    const { variablesReference, values } = await editor.scope("RAM");
    const name = Object.keys(values).find((it) => it.endsWith("score"));
    const { dataId } = await editor.ask("dataBreakpointInfo", { variablesReference, name });
    await editor.ask("setDataBreakpoints", { breakpoints: [{ dataId, condition: "value >= 5" }] });
    for (const score of [5, 6, 7]) {
      await editor.go("continue", "data breakpoint", "after write");
      assert.equal(await editor.value("peek(score)"), score);
    }
    // Backwards, it stops before the write.
    for (const score of [6, 5]) {
      await editor.go("reverseContinue", "data breakpoint", "write");
      assert.equal(await editor.value("peek(score)"), score);
    }
    await editor.ask("setDataBreakpoints", { breakpoints: [] });
    await editor.breakAt("call");
    await editor.go("reverseContinue", "breakpoint", "call");
    await editor.clear("call");
    await editor.go("reverseContinue", "entry");
    assert.equal(await editor.value("tstates"), 0);
    await editor.leave();
  });

  test(`${program}: conditions, hit counts, functions and instructions`, timeLimit, async (t) => {
    const editor = await stoppedAt(t, program, "call", { condition: "peek(score) >= 3", hitCondition: "2" });
    assert.equal(await editor.value("peek(score)"), 4);
    assert.equal((await editor.breakAt("call", { condition: "nobody" })).verified, false);

    await editor.ask("setFunctionBreakpoints", { breakpoints: [{ name: "collect", hitCondition: "%3" }] });
    await editor.go("continue", "function breakpoint", "callee");
    assert.equal(await editor.value("peek(score)"), 6);
    await editor.ask("setFunctionBreakpoints", { breakpoints: [] });

    const instructionReference = (await editor.frames())[1].instructionPointerReference;
    await editor.ask("setInstructionBreakpoints", { breakpoints: [{ instructionReference, offset: 3 }] });
    await editor.go("continue", "instruction breakpoint", "after call");
    await editor.leave();
  });

  test(`${program}: stepping by lines passes over an interrupt`, timeLimit, async (t) => {
    const editor = await stoppedAt(t, program, "call");
    // A little before the VDP interrupts, at the end of line 191.
    const start = await editor.value("frame");
    await editor.go("evaluate", "step", null, { context: "repl", expression: `until frame > ${start} && line == 190` });
    const jiffy = await editor.value("peek16(JIFFY)");
    for (let steps = 0; steps < 60; steps++) {
      await editor.go("stepIn", "step");
      assert.ok((await editor.frames())[0].source);
    }
    assert.ok((await editor.value("peek16(JIFFY)")) > jiffy);
    await editor.leave();
  });
}

test("macros, block copies, halts and single instructions", timeLimit, async (t) => {
  const editor = new Editor(t, "pasmo");
  await editor.open({ stopOnEntry: true, headless: true, args: ["--machine", "pal"] });
  assert.equal((await editor.breakAt("label")).line, editor.place("call").line);
  await editor.breakAt("macro's second");
  await editor.go("configurationDone", "entry", "init");
  await editor.go("continue", "breakpoint", "macro's second");
  await editor.go("stepBack", "step", "after call");
  await editor.go("stepBack", "step", "after write", { granularity: "instruction" });
  await editor.breakAt("copy");
  await editor.go("continue", "breakpoint", "copy");
  await editor.clear("copy");
  await editor.go("stepIn", "step", "copy", { granularity: "instruction" });
  assert.equal(await editor.value("bc"), 3999);
  await editor.go("next", "step", "halt");
  await editor.go("next", "step", "loop");
  await editor.leave();
});

test("variables, memory, disassembly and the console", timeLimit, async (t) => {
  const editor = await stoppedAt(t, "pasmo", "write");
  const { variablesReference, values } = await editor.scope("Registers");
  assert.equal(values.a, 1);
  await editor.ask("setVariable", { variablesReference, name: "a", value: "40 + 2" });
  await assert.rejects(editor.ask("setVariable", { variablesReference, name: "a", value: "256" }), /255/);
  await editor.ask("setVariable", { ...(await editor.scope("Flags")), name: "cf", value: "1" });
  assert.equal(await editor.value("f & 1"), 1);
  assert.equal((await editor.scope("VDP")).values.R1 & 0x20, 0x20, "the BIOS enables interrupts");
  assert.equal((await editor.scope("PSG")).values.R7 & 0xc0, 0x80, "port B is the output");
  await editor.go("next", "step", "after write");
  assert.equal((await editor.ask("evaluate", { expression: "score", context: "hover" })).result, "0x2a (42) at 0xc000");

  const read = (memoryReference, count) => editor.ask("readMemory", { memoryReference, count });
  assert.equal((await read("0x4000", 2)).data, btoa("AB"));
  assert.equal((await read("0xffff", 3)).unreadableBytes, 2);
  for (const memoryReference of ["0xc200", "vram:0x3000"]) {
    await editor.ask("writeMemory", { memoryReference, data: btoa("hello") });
    assert.equal((await read(memoryReference, 5)).data, btoa("hello"));
  }
  await assert.rejects(editor.ask("writeMemory", { memoryReference: "0x4000", data: "AA==" }), /only RAM can be changed/);

  const list = async (memoryReference, instructionOffset, instructionCount) =>
    (await editor.ask("disassemble", { memoryReference, instructionOffset, instructionCount })).instructions;
  const code = await list((await editor.frames())[0].instructionPointerReference, -2, 3);
  assert.deepEqual(code.map((it) => it.instruction), ["inc a", "ld (score),a", "ret"]);
  assert.equal(code[1].line, editor.place("write").line);
  assert.deepEqual((await list("0x0000", -2, 3)).map((it) => it.presentationHint), ["invalid", "invalid", undefined]);

  const type = (expression) => editor.ask("evaluate", { expression, context: "repl" });
  assert.match((await type("who score")).result, /by 0x.* <collect\+4>/);
  await assert.rejects(type("frobnicate"), /frobnicate/);
  await editor.leave();
});

test("requests are answered while the machine runs", timeLimit, async (t) => {
  const editor = new Editor(t, "c");
  await editor.open();
  await editor.ask("configurationDone");
  await editor.go("pause", "pause");
  await editor.ask("continue");
  await Promise.all([once(editor, "stopped"), editor.breakAt("write")]);
  await editor.clear("write");

  const endless = editor.ask("evaluate", { expression: "until peek(0x4000) == 7", context: "repl" });
  await once(editor, "continued");
  await editor.ask("pause");
  assert.match((await endless).result, /Interrupted/);
  await editor.ask("continue");
  await editor.leave();
});

test("a banked C game: variables, steps across banks, and a restart after a rebuild", timeLimit, async (t) => {
  const editor = new Editor(t, "rain");
  const [call, loop, fall] = [/== 0\) move_drops/, /i < DROPS; i\+\+\) \{/, /\+\+drop->row/];
  await editor.open({ program: "rain.rom" });
  await editor.breakAt(call, { condition: "ticks == 8" });
  await editor.go("configurationDone", "breakpoint", call);

  const globals = await editor.scope("Globals");
  assert.equal(globals.rows.player.type, "struct player");
  const player = await editor.expand(globals.rows.player);
  assert.deepEqual(player.values, { column: 15, lives: 3, score: 0 });
  const drops = await editor.expand(globals.rows.drops);
  assert.equal((await editor.expand(drops.rows["[2]"])).values.row, 15);
  await editor.ask("setVariable", { variablesReference: player.variablesReference, name: "score", value: "1000" });
  assert.equal(await editor.value("peek16(&player.score)"), 1000);

  await editor.go("stepIn", "step", loop);
  assert.equal(await editor.value("bank(pc)"), 1);
  await editor.clear(call);
  await editor.breakAt(fall, { condition: "i == 1" });
  await editor.go("continue", "breakpoint", fall);
  const locals = await editor.scope("Locals");
  assert.equal(locals.values.i, 1, "the local, and not the register");
  assert.equal((await editor.expand(locals.rows.drop)).values.row, 8);
  assert.match((await editor.ask("evaluate", { expression: "drop->row", context: "hover" })).result, /\(8\)/);

  // The new build has the same lines, with the code and the variables elsewhere.
  const [code, data, frame] = [await editor.value("pc"), await editor.value("&player"), await editor.value("frame")];
  const insert = (mark, text) => {
    const { path } = editor.place(mark);
    fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace(mark, `${text} $&`));
  };
  insert(/struct drop drops.DROPS/, "uint8_t filler[9];");
  insert(/void start_drop/, "void nothing(void) { column++; }");
  execFileSync("sh", ["build"], { cwd: editor.folder });
  await editor.go("restart", "breakpoint", fall);
  assert.notEqual(await editor.value("pc"), code);
  assert.equal(await editor.value("&player"), data + 9);
  assert.equal(await editor.value("frame"), frame);
  assert.equal(await editor.value("i"), 1);

  await editor.clear(fall);
  await editor.go("stepOut", "step");
  assert.match((await editor.frames())[0].source.path, /rain\.c$/);
  await editor.leave();
});
