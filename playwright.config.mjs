import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.mjs";

const launch = launchOptions();

const args = [
  ...(launch.args ?? []),
  // The pages of one profile then share a process, and the scripts that it has compiled (tests/browser/seats.mjs).
  "--process-per-site",
  // A page lives for seconds, so optimising its code costs more than it saves.
  "--js-flags=--no-turbofan --no-maglev --no-wasm-tier-up --no-wasm-dynamic-tiering --single-threaded-gc",
];

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/installed-systems.mjs",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // Generous, because two clients share a processor that also draws their canvases.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: { ...launch, args }, viewport: { width: 1280, height: 720 }, actionTimeout: 15_000 },
});
