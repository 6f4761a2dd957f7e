/** Has the installed Hero system make a sample world's characters and combat, once, in a GM's client. */

import { asGm } from "../client/installed/as-gm.mjs";
import { HERO_SYSTEM } from "./id.mjs";
import { openSheet } from "./sheet.mjs";

const isDue = ({ setUp, documents }) =>
  setUp?.actors.some(({ id }) => !documents.Actor.find(({ _id }) => _id === id).system._hdcXml);

/** The system's own sheets do not run on the stand-in. */
function replaceSheets() {
  Object.defineProperty(CONFIG.Actor.documentClass.prototype, "sheet", {
    get() {
      return { rendered: false, render: (force) => force && openSheet(this) };
    },
  });
}

async function upload({ id, xml, stun, body }) {
  const actor = game.actors.get(id);
  await actor.uploadFromXml(xml, { quenchUpload: true });
  // A power that costs END is uploaded switched off.
  for (const item of actor.items.filter((own) => own.type === "power" && own.isActivatable() && !own.isActive)) {
    await item.turnOn({ silent: true, token: actor.getActiveTokens()[0] });
  }
  await actor.update({ "system.characteristics.stun.value": stun, "system.characteristics.body.value": body });
}

/** The old tracker adds a combatant for each Phase, and nothing can await that. */
async function startCombat(combat, combatants) {
  const list = combatants.map(({ tokenId }) => ({ tokenId, sceneId: combat.scene.id }));
  const added = await combat.createEmbeddedDocuments("Combatant", list);
  const phases = added.reduce((sum, { actor }) => sum + actor.system.characteristics.spd.value, 0);
  const isFilled = () => combat.combatants.filter(({ flags }) => flags[HERO_SYSTEM]?.spd).length === phases;
  while (combat.extraCombatants && !isFilled()) await new Promise((resolve) => setTimeout(resolve, 50));
  await combat.startCombat();
}

async function makeWorld({ actors, effects, combatants }) {
  const earlier = new Set(game.messages.contents);
  for (const actor of actors) await upload(actor);
  for (const combat of game.combats) {
    const own = combatants.filter(({ _parent }) => _parent === combat.id);
    await startCombat(combat, own);
  }
  for (const { _parent, ...effect } of effects) {
    const actor = game.actors.get(_parent) ?? standIn.collections.Token.get(_parent).actor;
    await actor.createEmbeddedDocuments("ActiveEffect", [effect]);
  }
  for (const message of game.messages.filter((own) => !earlier.has(own))) await message.delete();
}

export async function setUpHeroWorld(world) {
  if (world.system.id !== HERO_SYSTEM || !world.setUp) return;
  replaceSheets();
  if (isDue(world)) await asGm(() => makeWorld(world.setUp));
}
