import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { startHost } from "../host/server.mjs";
import { findSystems } from "../host/systems.mjs";
import { buildWorld } from "../host/worlds/build.mjs";
import { makeFolder } from "../system-folders.mjs";
import { expect, test } from "./table.mjs";

/** This runs in the page, as the made-up system's code. It tries each ordinary way to ask another site for something. */
function askElsewhere(site) {
  const failureOf = (target) => new Promise((resolve) => target.addEventListener("error", () => resolve("refused")));
  const add = (tag, members) => document.body.appendChild(Object.assign(document.createElement(tag), members));
  globalThis.attempts = Promise.all([
    fetch(`${site}/fetch`, { mode: "no-cors" }).catch(() => "refused"),
    import(`${site}/code.js`).catch(() => "refused"),
    new FontFace("Far", `url(${site}/font.woff2)`).load().catch(() => "refused"),
    failureOf(new WebSocket(site.replace("http", "ws"))),
    failureOf(new EventSource(`${site}/events`)),
    failureOf(add("img", { src: `${site}/picture.png` })),
    window.open(`${site}/window`) ?? "refused",
  ]);
  add("iframe", { name: "answer", hidden: true });
  add("form", { action: `${site}/form`, target: "answer" }).submit();
  navigator.sendBeacon(`${site}/beacon`);
  add("iframe", { src: `${site}/frame`, hidden: true });
  const banner = document.querySelector("#stand-in");
  banner.append(add("a", { href: `${site}/link`, textContent: "A link" }));
  banner.append(add("a", { href: `${site}/tab`, target: "_blank", textContent: "A tab" }));
  banner.append(add("button", { textContent: "A jump", onclick: () => location.assign(`${site}/jump`) }));
}

/** Opens the table on a system of one script and one stylesheet. */
async function withSystem({ script, style = "" }, page, check) {
  const folder = makeFolder({
    "system.json": { id: "gurps", title: "Made-up", version: "0.1", esmodules: ["main.js"], styles: ["main.css"] },
    "main.js": script,
    "main.css": style,
  });
  const host = await startHost({ systems: findSystems([folder]) });
  try {
    host.addWorld("yard", buildWorld({ scenes: [{}] }));
    await page.goto(host.origin);
    await check(host);
  } finally {
    host.close();
    rmSync(folder, { recursive: true });
  }
}

test("nothing that an installed system asks for reaches another server", async ({ page }) => {
  const requests = [];
  const other = createServer((request, response) => {
    requests.push(request.url);
    response.end();
  });
  await once(other.listen(0, "127.0.0.1"), "listening");
  const site = `http://127.0.0.1:${other.address().port}`;
  const system = {
    script: `(${askElsewhere})("${site}");`,
    style: `@import url("${site}/font.css"); body { background: url("${site}/paper.png"); }`,
  };
  await withSystem(system, page, async (host) => {
    await expect(page.locator("#stand-in")).toContainText("System: Made-up 0.1, installed.");
    // The toolbar is drawn last, and moves the links.
    await page.waitForFunction(() => globalThis.standIn?.isReady);
    expect(await page.evaluate(() => attempts)).toEqual(Array(7).fill("refused"));
    for (const path of ["link", "tab", "jump"]) {
      await page.getByText(`A ${path}`).click();
      await expect(page.locator("#notifications")).toContainText(`opens no other site: ${site}/${path}`);
    }
    expect(page.url()).toBe(`${host.origin}/table/yard/`);

    // The browser can reach that server, from outside the table.
    await page.goto(`${site}/direct`);
    expect(requests.filter((path) => path !== "/favicon.ico")).toEqual(["/direct"]);
  }).finally(() => {
    other.closeAllConnections();
    other.close();
  });
});

test("the page says so when an installed system does not start", async ({ page }) => {
  await withSystem({ script: "class Sheet extends NoSuchClass {}" }, page, async () => {
    await expect(page.locator("#stand-in")).toContainText("It does not start on the stand-in: NoSuchClass");
  });
});
