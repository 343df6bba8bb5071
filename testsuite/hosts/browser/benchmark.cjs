// Measures the time to the page's first frame, and its cost beside a page that does no emulating.
//
// Both pages are opened from disk, in turns, in headless Chromium at 960x720 with no graphics card.
// The cost is the processor time of all the browser's processes, and each figure is a median.

const { readFileSync, statSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");

const { launch } = require("./page.cjs");

const ROUNDS = 5;
const SETTLING_MILLISECONDS = 3000;
const PLAYING_MILLISECONDS = 5000;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The processor time of all the browser's processes, in seconds. */
async function processorTime(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const fields = (id) => readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" ");
  return processInfo.reduce((sum, { id }) => sum + (Number(fields(id)[11]) + Number(fields(id)[12])) / 100, 0);
}

async function measure(browser, file) {
  const page = await browser.newPage({ viewport: { width: 960, height: 720 } });
  const session = await browser.newBrowserCDPSession();
  await page.goto(pathToFileURL(file).href);
  const mark = await page.waitForFunction(() => performance.getEntriesByName("first frame")[0]?.startTime);
  const firstFrame = await mark.jsonValue();
  await page.keyboard.press("Shift");
  await page.mouse.click(480, 300);
  await page.waitForTimeout(SETTLING_MILLISECONDS);
  const before = await processorTime(session);
  await page.waitForTimeout(PLAYING_MILLISECONDS);
  const share = ((await processorTime(session)) - before) / (PLAYING_MILLISECONDS / 1000);
  await page.close();
  return { firstFrame, share };
}

async function main() {
  const [browser, rounds] = [await launch(), []];
  for (let round = 0; round < ROUNDS; round += 1) {
    rounds.push([await measure(browser, join(__dirname, "tone.html")), await measure(browser, process.env.PAGE)]);
  }
  await browser.close();
  const of = (figure) => median(rounds.map(figure));
  const percent = (side) => `${(100 * of((round) => round[side].share)).toFixed(0)}%`;
  console.log(`Size: ${Math.round(statSync(process.env.PAGE).size / 1000)} KB (target 900).`);
  console.log(`First frame: ${of(([, ours]) => ours.firstFrame).toFixed(0)} ms (target 500).`);
  console.log(`Playing Tumble takes ${percent(1)} of a core, and a canvas with a tone ${percent(0)}: ` +
    `${of(([plain, ours]) => ours.share / plain.share).toFixed(2)} times as much (target 1.2).`);
}

main();
