import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/lib/browsers.js";

test("in Firefox, a war is fought and odds are found, from a file", async (t) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: await findFirefox(), timeout: 120_000 });
  t.after(() => browser.close());
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(new URL("../../dist/index.html", import.meta.url).href);
  const find = (selector) =>
    page.waitForFunction(
      (selector) => document.querySelector("muster-game").shadowRoot?.querySelector(selector),
      {},
      selector,
    );
  const textOf = async (selector) => (await find(selector)).evaluate((element) => element.textContent);

  await (await find(".fight")).click();
  assert.match(await textOf("muster-death-log li"), /fell to Hosterbulgan/);
  await page.keyboard.press("End");
  assert.match(await textOf(".result"), /wins/);
  await (await find('[aria-label="Rule set"] button:last-child')).click();
  assert.match(await textOf(".odds tbody"), /\d%/);
  assert.deepEqual(errors, []);
});
