// The page in Chromium, as a person uses it. `run` prepares all that this needs.

const { execFileSync } = require("node:child_process");
const { readFileSync, rmSync, writeFileSync } = require("node:fs");
const { createServer } = require("node:http");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");

const { chromium } = require("playwright-core");

const { MSX1, PAGE, WORK } = process.env;
const media = (name) => join(WORK, "media", name);

function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  const args = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--autoplay-policy=document-user-activation-required"];
  return chromium.launch({ executablePath, args });
}

/** Serves the page and the media on loopback. */
async function serve() {
  const server = createServer((request, response) => {
    const name = decodeURIComponent(new URL(request.url, "http://localhost").pathname.slice(1));
    try {
      const body = readFileSync(name ? media(name) : PAGE);
      response.setHeader("Content-Type", name ? "application/octet-stream" : "text/html; charset=utf-8");
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/`;
}

/** What `msx1 run` writes for an option. A `state` goes in as a replay, which makes no sound filter. */
function desktop(option, args, state) {
  const [result, replay] = ["result", "empty.replay"].map((name) => join(WORK, name));
  rmSync(result, { force: true });
  if (state) writeFileSync(replay, `# msx1 replay: 1\n# end: 0\n# state: ${state.toString("hex")}\n`);
  const loading = state ? ["--replay", replay, "--frames", "0"] : [];
  execFileSync(MSX1, ["run", ...args, ...loading, option, result], { cwd: media("") });
  return readFileSync(result);
}

/** Runs in the page: lets the tests hear what goes to the speakers, and read the lamps of panel.asm. */
function addProbes() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (destination) {
    window.microphone = connect.call(this, new AnalyserNode(this.context, { fftSize: 16384 }));
    return connect.call(this, destination);
  };
  window.readPanel = () => {
    const canvas = document.querySelector("canvas");
    const [left, top] = [13 + 4, (canvas.height > 243 ? 51 : 27) + 16 * 8 + 4];
    const { data } = canvas.getContext("2d").getImageData(left, top, 256, 64);
    const lamp = (index) => Number(data[((index >> 5) * 8 * 256 + (index & 31) * 8) * 4] > 200);
    const bytes = Array.from({ length: 32 }, (_, byte) =>
      [0, 1, 2, 3, 4, 5, 6, 7].reduce((sum, bit) => sum * 2 + lamp(byte * 8 + bit), 0));
    if (bytes[0] !== 0x5a || bytes[1] !== 0xa5) return undefined;
    return { frames: bytes[2] + 256 * bytes[3], down: bytes.slice(4, 17), everDown: bytes.slice(17, 30) };
  };
}

/** One visitor, with storage of their own. */
class Visitor {
  static async arrive(browser, options = {}) {
    const visitor = new Visitor();
    visitor.context = await browser.newContext({ viewport: { width: 800, height: 560 }, ...options });
    visitor.context.setDefaultTimeout(90_000);
    await visitor.context.addInitScript(addProbes);
    visitor.page = await visitor.context.newPage();
    [visitor.errors, visitor.requests] = [[], []];
    visitor.page.on("pageerror", (error) => visitor.errors.push(error.message));
    visitor.page.on("request", (request) => visitor.requests.push(request.url()));
    return visitor;
  }

  async visit(address = pathToFileURL(PAGE).href) {
    await this.page.goto(address);
    await this.page.waitForFunction(() => performance.getEntriesByName("first frame").length > 0);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses a button that asks for files, and gives these: names of media, or `{ name, buffer }`. */
  async give(button, ...files) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    const whole = (file) => (typeof file === "string" ? { name: file, buffer: readFileSync(media(file)) } : file);
    await (await chooser).setFiles(files.map((file) => ({ mimeType: "application/octet-stream", ...whole(file) })));
  }

  async open(name, ...files) {
    await this.give("Open", ...files);
    await this.page.waitForFunction((title) => document.title === title, `${name} - msx1`);
  }

  async openPanel() {
    await this.open("panel", "panel.rom");
    await this.page.waitForFunction(() => window.readPanel()?.frames > 2);
  }

  /** Waits until just these switches are down: pairs of a row, with the joysticks as 11 and 12, and its bits. */
  async expectDown(...rows) {
    const wanted = Array.from({ length: 13 }, (_, row) => new Map(rows).get(row) ?? 0);
    await this.page.waitForFunction((text) => String(window.readPanel()?.down) === text, String(wanted));
  }

  async download(label) {
    await this.button("Files").click();
    const download = this.page.waitForEvent("download");
    await this.button(`Download ${label}`).click();
    const contents = readFileSync(await (await download).path());
    await this.page.keyboard.press("Escape");
    return contents;
  }

  async state() {
    await this.button("Save").click();
    return this.download("Slot 1");
  }

  /** Waits until the desktop, with this file, finds the text on the screen of the page's state. */
  async expectText(text, file) {
    let shown;
    for (const deadline = Date.now() + 90_000; Date.now() < deadline; await this.page.waitForTimeout(400)) {
      shown = desktop("--dump-text", [file], await this.state()).toString();
      if (shown.includes(text)) return;
    }
    throw new Error(`the screen does not show ${text}:\n${shown}`);
  }

  notice(text) {
    return this.page.locator("#notice", { hasText: text }).waitFor();
  }

  /** The pitch in Hz, from the cycles of about the usual length, since a busy host leaves gaps. */
  async pitch() {
    await this.page.waitForFunction(() => window.microphone?.context.state === "running");
    await this.page.waitForTimeout(800);
    return this.page.evaluate(() => {
      const wave = new Float32Array(window.microphone.fftSize);
      window.microphone.getFloatTimeDomainData(wave);
      const rises = [...wave.keys()].filter((index) => wave[index - 1] < -0.001 && wave[index] >= -0.001);
      const cycles = rises.slice(1).map((rise, index) => rise - rises[index]).sort((a, b) => a - b);
      const usual = cycles.filter((cycle) => Math.abs(cycle - cycles[cycles.length >> 1]) <= 1);
      return (window.microphone.context.sampleRate * usual.length) / usual.reduce((a, b) => a + b, 0);
    });
  }
}

module.exports = { Visitor, desktop, launch, media, serve };
