/** Runs each benchmark against the built zip. With arguments, only those named. */

import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.mjs";
import { Client } from "../browser/client.mjs";
import { duel } from "../browser/table.mjs";
import { randomID } from "../host/changes.mjs";
import { startHost } from "../host/server.mjs";
import { SYSTEMS } from "../installed-systems.mjs";
import { benchBands } from "./bands.mjs";
import { benchBlast } from "./blast.mjs";
import { benchCampaign } from "./campaign.mjs";
import { benchBesideGga, benchCrowd, benchExchange, benchNight, benchTurns } from "./crowd.mjs";
import { benchFlight } from "./flight.mjs";
import { benchHits } from "./hits.mjs";
import { benchLargeWorld } from "./large-world.mjs";
import { benchLists } from "./lists.mjs";
import { benchLoading } from "./loading.mjs";
import { benchOdds } from "./odds.mjs";

const BENCHES = {
  loading: benchLoading,
  bands: benchBands,
  odds: benchOdds,
  hits: benchHits,
  flight: benchFlight,
  lists: benchLists,
  campaign: benchCampaign,
  exchange: benchExchange,
  gga: benchBesideGga,
  crowd: benchCrowd,
  blast: benchBlast,
  turns: benchTurns,
  night: benchNight,
  world: benchLargeWorld,
};

const host = await startHost();
const installedHost = await startHost({ systems: SYSTEMS });
const browser = await chromium.launch(launchOptions());

const joining =
  (own) =>
  async (options, user = "player", before = () => {}) => {
    const client = new Client(await (await browser.newContext()).newPage());
    client.world = own.addWorld(randomID(), duel(options));
    await before(client.page);
    await client.page.goto(`${client.world.url}?user=${user}&rough`);
    await client.loaded();
    return client;
  };

try {
  const wanted = process.argv.slice(2);
  for (const name of wanted.length > 0 ? wanted : Object.keys(BENCHES)) {
    await BENCHES[name](joining(host), joining(installedHost));
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  await browser.close();
  host.close();
  installedHost.close();
}
