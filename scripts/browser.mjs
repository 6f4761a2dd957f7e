/** Finds a Chromium for Playwright. */

import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { announce, findOnPath, runPackage } from "./shell.mjs";

/** The headless shell comes first. It opens no browser window for each client, and so takes a third less time. */
const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** @returns {import("@playwright/test").LaunchOptions} */
export function launchOptions() {
  const onPath = PROGRAMS.map(findOnPath).find(Boolean);
  // The canvas needs WebGL, which a machine without a GPU has only in software.
  return { executablePath: process.env.CHROMIUM ?? onPath, args: ["--enable-unsafe-swiftshader"] };
}

export function ensureBrowser() {
  if (launchOptions().executablePath || existsSync(chromium.executablePath())) return;
  announce("No Chromium is on PATH or in $CHROMIUM, so Playwright downloads its own");
  runPackage("@playwright/test/cli.js", ["install", "chromium"]);
}
