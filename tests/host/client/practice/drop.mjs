/** An exported actor that is dropped on the page gets a token there. */

import { randomID } from "../../changes.mjs";
import { upgraded } from "../../gga/upgrade.mjs";
import { HERO_SYSTEM } from "../../hero/id.mjs";
import { actorIn } from "../../worlds/actor-file.mjs";
import { tokenSource } from "../../worlds/build.mjs";
import { app, canvas } from "../canvas.mjs";
import { connection } from "../connection.mjs";
import { escapeHTML, notifications } from "../core.mjs";

/** The part of an actor's data that tells each system's apart. */
const SCORES = { gurps: "attributes", [HERO_SYSTEM]: "characteristics" };

async function place(file, point) {
  const data = actorIn(await file.text());
  if (!data.system[SCORES[game.system.id]]) {
    throw new Error("it is an actor of another game system. The Table menu has the other worlds");
  }
  const actor = { ...upgraded(data), _id: randomID(), ownership: { default: 0, player: 3 } };
  const token = tokenSource(actor, point, { grid: canvas.grid, generation: game.release.generation });
  await connection.modify({ action: "create", type: "Actor", data: actor });
  await connection.modify({ action: "create", type: "Token", data: { ...token, _parent: canvas.scene.id } });
  notifications.info(escapeHTML(`${actor.name} is on the map. Right-click the token to try it.`));
}

export function acceptActors() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const isOnMap = event.target === app.view;
    const { x, y } = isOnMap ? app.stage.toLocal({ x: event.clientX, y: event.clientY }) : app.stage.pivot;
    for (const [index, file] of [...event.dataTransfer.files].entries()) {
      await place(file, { x, y: y + 2 * index * canvas.grid.size }).catch(({ message }) =>
        notifications.warn(escapeHTML(`“${file.name}” was not added: ${message}.`)),
      );
    }
  });
}
