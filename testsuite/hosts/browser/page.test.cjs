const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const { readFileSync, statSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");

const { Visitor, desktop, launch, media, serve } = require("./page.cjs");

const COUNTER = "counter [ASCII8SRAM8].rom";
const [JOYSTICK, UP, DOWN, LEFT, RIGHT, FIRE_A, FIRE_B] = [11, 1, 2, 4, 8, 16, 32];
const FRAME_LENGTH = 59_736;
const PAGE_SIZE_LIMIT = 900_000;
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

let browser, server;
before(async () => { [browser, server] = await Promise.all([launch(), serve()]); });
after(() => browser.close());

function scenario(name, play, options) {
  test(name, async () => {
    const visitor = await Visitor.arrive(browser, options);
    try {
      await play(visitor, visitor.page);
      assert.deepEqual(visitor.errors, []);
    } finally {
      await visitor.context.close();
    }
  });
}

function assertNear(found, expected, share) {
  assert.ok(Math.abs(found / expected - 1) < share, `${found} is not near ${expected}`);
}

test("the page is smaller than 900,000 bytes", () => {
  const { size } = statSync(process.env.PAGE);
  assert.ok(size < PAGE_SIZE_LIMIT, `it has ${size} bytes`);
});

for (const place of ["a file", "a server"]) {
  const address = () => (place === "a server" ? server : undefined);

  scenario(`from ${place}, it starts Tumble, plays by keys at the right pitch, and asks for nothing`, async (visitor, page) => {
    await visitor.visit(address());
    assert.equal(await page.title(), "tumble - msx1");
    await visitor.openPanel();
    assertNear(await visitor.pitch(), 440.4, 0.007);
    await page.keyboard.down("Space");
    await page.keyboard.down("ArrowLeft");
    await visitor.expectDown([8, 0b10001], [JOYSTICK, FIRE_A | LEFT]);
    assertNear(await visitor.pitch(), 880.8, 0.007);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await visitor.expectDown();
    assert.deepEqual(visitor.requests.filter((url) => !/^(data|blob):/.test(url)), [page.url()]);
  });

  scenario(`from ${place}, a battery save and a slot outlast a reload`, async (visitor, page) => {
    await visitor.visit(address());
    await visitor.open(COUNTER.slice(0, -4), COUNTER);
    await visitor.expectText("RUN A", COUNTER);
    await visitor.visit(address());
    await visitor.open(COUNTER.slice(0, -4), COUNTER);
    await page.keyboard.press("Control+Shift+F12");
    await visitor.expectText("RUN B", COUNTER);
    await visitor.visit(address());
    await visitor.open(COUNTER.slice(0, -4), COUNTER);
    assert.match(desktop("--dump-text", [COUNTER], await visitor.download("Slot 1")).toString(), /RUN B/);
    assert.equal((await visitor.download("Battery save"))[0], 1);
  });
}

scenario("blocked sound is named, and starts with a key", async (visitor, page) => {
  // Looking into the page would count as a key, so the page itself reports.
  await page.addInitScript(() => setInterval(() => console.log(document.querySelector("#notice")?.textContent), 100));
  await page.goto(`${server}?open=panel.rom`);
  await page.waitForEvent("console", (message) => message.text().includes("holds the sound back"));
  await page.keyboard.press("g");
  assertNear(await visitor.pitch(), 440.4, 0.007);
  assert.ok(await page.locator("#notice").isHidden());
});

scenario("a tape, a disk and a dropped set of disks start by themselves", async (visitor, page) => {
  await visitor.visit();
  await visitor.open("story", "story.cas");
  await visitor.expectText("FROMTAPE", "story.cas");
  await visitor.open("two", "two.dsk");
  await visitor.expectText("FROMTWO", "two.dsk");
  const files = ["two.dsk", "one.dsk"].map((name) => [name, readFileSync(media(name)).toString("base64")]);
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([Uint8Array.from(atob(text), (it) => it.charCodeAt(0))], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
  await page.waitForFunction(() => document.title === "one - msx1");
  await visitor.expectText("FROMONE", "set.m3u");
});

scenario("text is pasted, and a listing in UTF-16 is read", async (visitor, page) => {
  await visitor.visit();
  await visitor.open("story", { name: "story.bas", buffer: Buffer.from('\ufeff10 PRINT "ca";"fé"\r\n', "utf16le") });
  await visitor.expectText("café", "story.bas");
  await visitor.button("Paste").click();
  await page.getByLabel("Text for the MSX").fill("PRINT 1234*2\n");
  await visitor.button("Type it").click();
  await visitor.expectText("2468", "story.bas");
});

scenario("on a phone, the stick, the buttons and the keyboard work both ways up", async (visitor, page) => {
  await visitor.visit(`${server}?open=panel.rom`);
  const session = await visitor.context.newCDPSession(page);
  const place = async (locator, right = 0.5, down = 0.5) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width * right, y: y + height * down };
  };
  const hold = async (...points) => {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await session.send("Input.dispatchTouchEvent", { type: points.length ? "touchStart" : "touchEnd", touchPoints });
  };
  for (const viewport of [PHONE.viewport, { width: 760, height: 340 }]) {
    await page.setViewportSize(viewport);
    const stick = page.getByRole("img", { name: "Joystick" });
    await hold(await place(stick, 0.8, 0.2), await place(visitor.button("Fire A")));
    await visitor.expectDown([JOYSTICK, UP | RIGHT | FIRE_A]);
    await hold();
    await hold(await place(stick, 0.5, 0.9), await place(visitor.button("Fire B")));
    await visitor.expectDown([JOYSTICK, DOWN | FIRE_B]);
    await hold();
    await visitor.button("Keyboard").tap();
    await visitor.button("shift").tap();
    await hold(await place(visitor.button("a")));
    await visitor.expectDown([2, 1 << 6], [6, 1]);
    await hold();
    await visitor.expectDown();
    await visitor.button("Keyboard").tap();
  }
}, PHONE);

scenario("keys go by position, and gamepads work", async (visitor, page) => {
  await page.addInitScript(() => {
    window.pad = { index: 3, connected: true, mapping: "standard", axes: [0, 0], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [null, null, null, window.pad];
  });
  await visitor.visit(`${server}?open=panel.rom`);
  // The fourth choice of joystick keys on from the usual one is the diagonals.
  for (let presses = 0; presses < 4; presses += 1) await page.keyboard.press("Shift+F11");
  // Their diagram covers the lamps for a while.
  await page.keyboard.down("F9");
  const french = (type) => page.locator("canvas").dispatchEvent(type, { code: "KeyQ", key: "a" });
  await french("keydown");
  await visitor.expectDown([JOYSTICK + 1, UP | LEFT]);
  await french("keyup");
  await page.evaluate(() => {
    Object.assign(window.pad, { axes: [-0.7, 0.7], buttons: [{ pressed: true }] });
    dispatchEvent(new Event("gamepadconnected"));
  });
  await visitor.expectDown([JOYSTICK, DOWN | LEFT | FIRE_A]);
  await page.evaluate(() => { window.pad.connected = false; });
  await visitor.expectDown();
});

scenario("the pace is the machine's on any monitor", async (visitor, page) => {
  await visitor.visit(`${server}?open=panel.rom`);
  const frameRate = (hertz) => page.evaluate(async (hertz) => {
    const real = requestAnimationFrame;
    let next = await new Promise((resolve) => { window.requestAnimationFrame = resolve; });
    window.requestAnimationFrame = (callback) => { next = callback; };
    const run = (start) => {
      for (let tick = 0; tick < 10 * hertz; tick += 1) next(start + (tick * 1000) / hertz);
      return window.readPanel().frames;
    };
    const start = (window.lastStart = (window.lastStart ?? performance.now()) + 30_000);
    const [before, later] = [run(start), run(start + 10_000)];
    window.requestAnimationFrame = () => undefined;
    window.goOn = () => { window.requestAnimationFrame = real; real(next); };
    return (later - before) / 10;
  }, hertz).finally(() => page.evaluate(() => window.goOn()));
  for (const hertz of [30, 75, 144]) assertNear(await frameRate(hertz), 59.92, 0.002);

  await visitor.visit(`${server}?open=panel.rom`);
  await visitor.button("Menu").press("Enter");
  for (const word of ["settings", "machine", "television", "50"]) {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  }
  await page.getByText("Machine: Television 50 Hz").waitFor();
  await visitor.button("Menu").click();
  await page.waitForFunction(() => window.readPanel() && document.querySelector("canvas").height === 294);
  assertNear(await frameRate(60), 50.16, 0.002);
});

scenario("it pauses, rewinds, fills the screen and downloads a screenshot", async (visitor, page) => {
  await visitor.visit(`${server}?open=panel.rom`);
  await page.waitForFunction(() => window.readPanel()?.frames > 90);
  await visitor.button("Rewind").focus();
  await page.keyboard.down("Space");
  await page.waitForFunction(() => window.readPanel()?.frames < 60);
  await page.keyboard.up("Space");
  await visitor.button("Pause").click();
  await page.getByRole("button", { name: "Pause", pressed: true }).waitFor();
  const download = page.waitForEvent("download");
  await page.keyboard.press("F12");
  assert.equal((await download).suggestedFilename(), "panel-0001.png");
  await visitor.button("Full screen").click();
  await page.waitForFunction(() => document.fullscreenElement);
  await page.keyboard.press("Alt+Enter");
  await page.waitForFunction(() => !document.fullscreenElement);
});

scenario("a replay ends in the desktop's state, and the desktop's saves are taken", async (visitor, page) => {
  await visitor.visit();
  await visitor.give("Open", "tumble.replay");
  let state, frame;
  do {
    await page.waitForTimeout(2000);
    state = await visitor.state();
    frame = JSON.parse(desktop("--state", [], state)).tstates / FRAME_LENGTH | 0;
  } while (frame < 340);
  const expected = desktop("--save-state", ["--replay", "tumble.replay", "--frames", String(frame - 100)]);
  assert.ok(desktop("--save-state", [], state).equals(expected));

  await visitor.open(COUNTER.slice(0, -4), COUNTER);
  await visitor.button("Files").click();
  await visitor.give("Upload Battery save", { name: "short.sav", buffer: Buffer.alloc(9) });
  await page.getByText(/^short\.sav: /).waitFor();
  await visitor.give("Upload Battery save", { name: "game.sav", buffer: Buffer.alloc(8192, 9) });
  await page.getByText("Battery save is now game.sav.").waitFor();
  await page.keyboard.press("Escape");
  await visitor.expectText("RUN K", COUNTER);
  await visitor.give("Open", { name: "first.state", buffer: desktop("--save-state", [COUNTER, "--frames", "200"]) });
  await visitor.expectText("RUN A", COUNTER);
});

scenario("a bad file or address gives a message, as text, and the game goes on", async (visitor, page) => {
  const name = "<img src=x onerror=alert(1)>.txt";
  await visitor.visit(server);
  await visitor.openPanel();
  for (const [file, message] of [
    [{ name, buffer: Buffer.from("Dear reader") }, `${name}: this is text`],
    [{ name: "panel.rom", buffer: Buffer.alloc(0) }, "panel.rom: the file is empty"],
    ["start.state", "start.state: this state does not match the machine"],
  ]) {
    await visitor.give("Open", file);
    await visitor.notice(message);
  }
  assert.equal(await page.title(), "panel - msx1");
  assert.ok((await visitor.download("games/panel.rom")).equals(readFileSync(media("panel.rom"))));

  await visitor.visit(`${server}?open=lost.rom`);
  await visitor.notice("lost.rom: the server answers 404");
  const other = await serve();
  await visitor.visit(`${server}?open=${other}panel.rom`);
  await visitor.notice("only an address on this page's own site");
  assert.ok(!visitor.requests.some((url) => url.startsWith(other)));
});

scenario("with the storage full a save is kept, and is stored once there is room", async (visitor, page) => {
  await visitor.visit(`${server}?open=panel.rom`);
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
  });
  const state = await visitor.state();
  await visitor.notice("storage is full");
  await page.evaluate(() => { IDBObjectStore.prototype.put = window.put; });
  await visitor.notice("stored now");
  await visitor.visit(`${server}?open=panel.rom`);
  assert.ok((await visitor.download("Slot 1")).equals(state));
});

scenario("a page that is hidden keeps its place", async (visitor, page) => {
  await visitor.visit(`${server}?open=panel.rom`);
  await page.keyboard.down("g");
  await visitor.expectDown([3, 1 << 4]);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await visitor.expectDown();
  await visitor.visit(`${server}?open=panel.rom`);
  await page.waitForFunction(() => window.readPanel()?.everDown[3] === 1 << 4);
});

scenario("a page is made of a game, with its title as text", async (visitor, page) => {
  const [output, title] = [join(process.env.WORK, "game.html"), "</title><b>$& {{script}} &amp;"];
  const make = (...args) => spawnSync(join(__dirname, "../../../x"), ["web", ...args], { encoding: "utf8" });
  writeFileSync(media("notes.txt"), "Dear reader");
  for (const [args, message] of [
    [[media("notes.txt"), "--output", output], /notes\.txt: this is text/],
    [[media("one.dsk"), "--output", media("one.dsk")], /would replace the game/],
  ]) {
    const { status, stderr } = make(...args);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
  assert.equal(make(media("two.dsk"), "--title", title, "--output", output).status, 0);
  await visitor.visit(pathToFileURL(output).href);
  assert.equal(await page.title(), title);
  await visitor.expectText("FROMTWO", "two.dsk");
});
