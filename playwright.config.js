import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "dot",
  use: { actionTimeout: 20_000, launchOptions: { executablePath: findChromium() } },
});
