// The page in Chromium with the CPU throttled 4×: frame rate, the longest task of each activity, and start-up.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/lib/browsers.js";

/** @import { Page } from "@playwright/test" */

const GAME = new URL("../dist/index.html", import.meta.url).href;
const LONG_TASK_MS = 50;

/** @param {Page} page @param {string} name */
const press = (page, name) =>
  page.locator(`button[aria-label="${name}"], button:has-text("${name}")`).first().dispatchEvent("click");

/** @param {Page} page @param {string[]} names */
async function pressEach(page, ...names) {
  for (const name of names) {
    await press(page, name);
    await page.waitForTimeout(300);
  }
}

/** @param {Page} page @param {string} label @param {string} option */
const choose = (page, label, option) =>
  page.locator(`select[aria-label="${label}"]`).first().selectOption(option, { force: true });

/** @param {Page} page */
async function framesASecond(page) {
  await choose(page, "Speed", "Max");
  await press(page, "Play");
  await page.waitForTimeout(1000);
  return page.evaluate(async () => {
    let [frames, start] = [0, performance.now()];
    for (; performance.now() - start < 4000; frames++) await new Promise(requestAnimationFrame);
    return (frames * 1000) / (performance.now() - start);
  });
}

/**
 * The longest task on the page's main thread, from a trace. The driver's own scripts are left out.
 * @param {import("@playwright/test").Browser} browser @param {Page} page @param {() => Promise<unknown>} activity
 */
async function longestTask(browser, page, activity) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"] });
  await activity();
  /** @type {{ name: string, pid: number, tid: number, ts: number, dur?: number, args?: any }[]} */
  const events = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const main = events.find(({ name }) => name === "Layout");
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && pid === main?.pid && tid === main.tid);
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0);
}

/** @param {number} seed */
export async function benchPage(seed) {
  const { encode, fight, init } = await import(new URL("../dist/api.js", import.meta.url).href);
  await init();
  const classes = ["peasant", "warrior", "wizard", "darklord"];
  const army = (/** @type {number} */ size, /** @type {number} */ side) => ({
    name: `Side ${side}`,
    soldiers: Array.from({ length: size }, (_, index) => {
      const dice = Math.imul(seed + index * 2 + side, 0x9e3779b1) >>> 8;
      return size > 1
        ? { class: classes[dice % 4], food: (dice >> 2) % 6, scrolls: (dice >> 8) % 6 }
        : { class: "darklord", food: 999, scrolls: 999 };
    }),
  });
  const war = (/** @type {number} */ size) => ({ rules: "armies", sides: [army(size, 0), army(size, 1)] });
  const stalemate = { rules: "armies", sides: ["A", "B"].map((name) => ({ name, soldiers: [{ class: "peasant" }] })) };
  const scratch = mkdtempSync(join(tmpdir(), "muster-bench-"));
  writeFileSync(join(scratch, "output.txt"), fight(stalemate).transcript());

  const browser = await chromium.launch({ executablePath: findChromium() });
  /** @param {string} address */
  async function open(address, rate = 4) {
    for (const context of browser.contexts()) await context.close();
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
    await page.addInitScript(() => {
      const watch = () => {
        if (document.querySelector("muster-game")?.shadowRoot?.querySelector(".stage"))
          setTimeout(() => performance.mark("drawn"));
        else requestAnimationFrame(watch);
      };
      watch();
    });
    await page.goto(`${GAME}#${address}`);
    await page.waitForTimeout(2500);
    return page;
  }
  const link = (/** @type {object} */ scenario) => `s=${encode(scenario)}`;

  /** @type {Record<string, [address: string, activity: (page: Page) => Promise<unknown>]>} */
  const activities = {
    "playing 100 v 100": [link(war(100)), framesASecond],
    "seeking in 100 v 100": [
      link(war(100)),
      (page) => pressEach(page, "Last frame", "Step back", "First frame", "Last frame"),
    ],
    "editing 100 v 100": [
      link(war(100)),
      (page) => pressEach(page, "Feed all", "Move later", "Remove", "41–60", "Swap sides", "Undo", "Clear", "Undo"),
    ],
    "running odds": [
      "",
      async (page) => [
        await pressEach(page, "Codémon"),
        await pressEach(page, "New seed"),
        await page.waitForTimeout(3000),
      ],
    ],
    "running the solver": [
      link(war(100)),
      async (page) => [await press(page, "Find a counter"), await page.waitForTimeout(4500)],
    ],
    "checking 66 MB": [
      `${link(stalemate)}&view=check`,
      async (page) => {
        await page.locator("input[type=file]").last().setInputFiles(join(scratch, "output.txt"));
        await page.locator(".passed").waitFor({ timeout: 120_000, state: "attached" });
      },
    ],
  };

  try {
    const [duel, full] = [
      await framesASecond(await open(link(war(1)))),
      await framesASecond(await open(link(war(100)))),
    ];
    /** @type {{ name: string, ours: number, baseline?: number, unit: string, ratio?: number, target?: number }[]} */
    const rows = [
      {
        name: "page, 100 v 100 at top speed against 1 v 1",
        ours: full,
        baseline: duel,
        unit: "frames/s",
        ratio: full / duel,
        target: 0.95,
      },
    ];
    for (const [name, [address, activity]] of Object.entries(activities)) {
      const page = await open(address);
      const ours = await longestTask(browser, page, () => activity(page));
      rows.push({
        name: `page, longest task ${name}`,
        ours,
        baseline: LONG_TASK_MS,
        unit: "ms",
        ratio: LONG_TASK_MS / ours,
        target: 1,
      });
    }
    for (const rate of [1, 4]) {
      const ours = await (await open("", rate)).evaluate(() => performance.getEntriesByName("drawn")[0].startTime);
      rows.push({ name: `page, start-up with the CPU throttled ${rate}×`, ours, unit: "ms" });
    }
    return rows;
  } finally {
    await browser.close();
    rmSync(scratch, { recursive: true });
  }
}
