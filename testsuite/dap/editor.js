// Microsoft's test client, with the few habits of an editor that the tests share.
"use strict";

const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const { DebugClient } = require("@vscode/debugadapter-testsupport");

class Editor extends DebugClient {
  /** Starts the adapter, with no display, for the program in the folder `name`. */
  constructor(test, name) {
    super("", "", "msx1");
    this.defaultTimeout = 60_000;
    this.folder = path.join(process.env.PROGRAMS, name);
    const env = { XDG_DATA_HOME: this.folder, XDG_CONFIG_HOME: this.folder };
    this.adapter = spawn(process.env.MSX1, ["dap"], { env, stdio: ["pipe", "pipe", "ignore"] });
    this.connect(this.adapter.stdout, this.adapter.stdin);
    test.after(() => this.adapter.kill("SIGKILL"));
  }

  async ask(command, fields) {
    return (await this.send(command, { threadId: 1, ...fields })).body;
  }

  async open(fields) {
    await this.initializeRequest();
    const ready = once(this, "initialized");
    await this.launchRequest({ program: "game.rom", cwd: this.folder, ...fields });
    await ready;
  }

  /** The line whose comment has `[mark]`; or, for a regular expression, the line that matches. */
  place(mark) {
    const isMarked = (line) => (mark instanceof RegExp ? mark.test(line) : line.includes(`[${mark}]`));
    for (const name of fs.readdirSync(this.folder).filter((it) => /\.(c|inc|asm)$/.test(it)).sort().reverse()) {
      const file = path.join(this.folder, name);
      const index = fs.readFileSync(file, "utf8").split("\n").findIndex(isMarked);
      if (index >= 0) return { path: file, line: index + 1 };
    }
    assert.fail(`no line is marked [${mark}]`);
  }

  async breakAt(mark, fields) {
    const { path, line } = this.place(mark);
    const { breakpoints } = await this.ask("setBreakpoints", { source: { path }, breakpoints: [{ line, ...fields }] });
    return breakpoints[0];
  }

  async clear(mark) {
    await this.ask("setBreakpoints", { source: { path: this.place(mark).path }, breakpoints: [] });
  }

  async frames() {
    return (await this.ask("stackTrace")).stackFrames;
  }

  /** Makes a request that runs the machine, and checks why and where it stops. */
  async go(command, reason, mark, fields) {
    const [[event]] = await Promise.all([once(this, "stopped"), this.ask(command, fields)]);
    assert.equal(event.body.reason, reason);
    if (mark) {
      const [top] = await this.frames();
      assert.deepEqual({ path: top.source?.path, line: top.line }, this.place(mark), `${command} to [${mark}]`);
    }
    return event.body;
  }

  async value(expression) {
    return parseInt((await this.ask("evaluate", { expression, context: "watch" })).result);
  }

  async scope(name) {
    const { scopes } = await this.ask("scopes", { frameId: 1 });
    return this.expand(scopes.find((scope) => scope.name === name));
  }

  /** Opens a row of the Variables view. */
  async expand({ variablesReference }) {
    const { variables } = await this.ask("variables", { variablesReference });
    const byName = (part) => Object.fromEntries(variables.map((it) => [it.name, part(it)]));
    return { variablesReference, rows: byName((it) => it), values: byName((it) => parseInt(it.value)) };
  }

  async leave() {
    const [[status]] = await Promise.all([once(this.adapter, "exit"), this.disconnectRequest()]);
    assert.equal(status, 0);
  }
}

module.exports = { Editor };
