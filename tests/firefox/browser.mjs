/** A stock Firefox, over WebDriver BiDi. Puppeteer drives it, because Playwright sends a command that the ESR lacks. */

import puppeteer from "puppeteer-core";

/** Puppeteer's profile has Firefox's updates and reports off. These stop the rest, and no name is ever looked up. */
const OFFLINE = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
};

/** The canvas needs WebGL. With no display, Firefox on Linux has that only through Mesa's EGL, which can do without a GPU. */
const WITHOUT_DISPLAY = { MOZ_WEBGL_FORCE_EGL: "1", EGL_PLATFORM: "surfaceless" };

export function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1280, height: 720 },
    env: { ...WITHOUT_DISPLAY, ...process.env },
    extraPrefsFirefox: { ...OFFLINE, "webgl.force-enabled": true },
  });
}
