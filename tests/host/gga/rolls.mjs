/** GGA's actions, and its success rolls with their cards. */

import { DialogV2 } from "../client/applications.mjs";
import { escapeHTML } from "../client/core.mjs";
import { signed } from "./bucket.mjs";
import { damage } from "./damage.mjs";
import { autoAdds, confirmed, post } from "./dialog.mjs";
import { fullName, isV1, rowsOf } from "./rows.mjs";
import { TokenActions } from "./token-actions.mjs";

/** In 0.18 the first row that starts with the name, melee first. In 1.0 an exact match, and a model. */
export function findAttack(system, name, isMelee = true, isRanged = true) {
  const rows = [...(isMelee ? rowsOf(system.melee) : []), ...(isRanged ? rowsOf(system.ranged) : [])];
  const row = rows.find((candidate) =>
    isV1() ? fullName(candidate) === name : fullName(candidate).toLowerCase().startsWith(name.toLowerCase()),
  );
  return isV1() ? (row?.rangedV2 ?? row?.meleeV2) : row;
}

function cardFor({ chatthing, origtarget, targetmods, finaltarget, rtotal, failure, followon }) {
  const modifiers = targetmods.map(({ modint, desc }) => `<li>[${signed(modint)} ${escapeHTML(desc)}]</li>`);
  const damageLink = followon && !failure ? `<hr>Then: <div class="roll-result">${escapeHTML(followon)}</div>` : "";
  return `<div class="roll-message gga-chat-message"><div class="prefix">${escapeHTML(chatthing)} (${origtarget})</div>
    <ul class="modifier-list">${modifiers.join("")}</ul>A roll of <b class="roll-value">${rtotal}</b>, needing <b>${finaltarget}</b>.
    <span class="${failure ? "failure" : "success"}">${failure ? "Failure" : "Success"}</span>${damageLink}</div>`;
}

/** An entry such as "*Max:9" puts a ceiling on the roll. */
async function makeRoll({ actor, thing, chatthing, origtarget, options, followon }) {
  const targetmods = GURPS.ModifierBucket.applyMods();
  const ceilings = targetmods.flatMap(({ desc }) => /\*Max:(\d+)/.exec(desc)?.[1] ?? []);
  const finaltarget = Math.min(
    targetmods.reduce((sum, { modint }) => sum + modint, origtarget),
    ...ceilings,
  );
  const roll = await new Roll("3d6").evaluate();
  const failure = roll.total >= 17 || roll.total > finaltarget;
  const result = { chatthing, thing, origtarget, targetmods, finaltarget, rtotal: roll.total, failure, followon };
  Object.assign(result, shotsFired(options, finaltarget - roll.total));
  const speaker = ChatMessage.getSpeaker({ actor });
  GURPS.setLastTargetedRoll(result, speaker.actor, speaker.token, true);
  const token = canvas.tokens.get(speaker.token);
  if (token) await (await TokenActions.fromToken(token)).consumeAction(undefined, chatthing);
  await post(actor, { content: cardFor(result), rolls: [roll] });
  return !failure;
}

async function doRoll({ action, actor, thing, otf, origtarget, options = {}, followon }) {
  if (!origtarget) return undefined;
  const { canRoll, ...said } = await actor.canRoll(action, actor.getActiveTokens()[0]);
  const warnings = Object.values(said).filter(Boolean);
  if (!canRoll) {
    for (const warning of warnings) ui.notifications.warn(warning);
    return false;
  }
  const bucket = GURPS.ModifierBucket;
  const chatthing = `[@${actor.id}@${otf}]`;
  if (autoAdds()) {
    bucket.clearTaggedModifiers();
    await actor.addTaggedRollModifiers(chatthing, options);
  }
  const content = `<div class="cr-container"><b class="cr-item-roll">${thing}</b>: <span id="cr-target">${origtarget}</span>,
    needing <b id="cr-total">${Math.max(3, origtarget + bucket.currentSum())}</b>
    ${warnings.map((warning) => `<p class="cr-message">${warning}</p>`).join("")}</div>`;
  return confirmed(content, {
    onRoll: () => makeRoll({ actor, thing, chatthing, origtarget, options, followon }),
    // Only Cancel clears the tagged entries, and nothing clears the others.
    onCancel() {
      bucket.clearTaggedModifiers();
      return false;
    },
  });
}

/** It asks for the shots of any row whose RoF is above 1, whether or not rolls are confirmed. */
function askForShots({ rof }) {
  const most = Number.parseInt(rof, 10);
  if (!(most > 1)) return undefined;
  return DialogV2.prompt({
    window: { title: "Shots" },
    content: `<label>Shots <input id="get-number-input" name="number" type="number" value="${most}"></label>`,
    ok: { callback: (_, button) => button.form.elements.number.valueAsNumber },
  });
}

/** Its result names the shots only if the roll was made with a margin, and the row has a Rcl. */
function shotsFired({ obj, shots = 1 }, margin) {
  const pellets = /x\d+/.exec(obj?.rof)?.[0] ?? "";
  return margin > 0 && obj?.rcl ? { rof: `${shots}${pellets}` } : {};
}

async function attack({ action, actor }) {
  const obj = findAttack(actor.system, action.name, Boolean(action.isMelee), Boolean(action.isRanged));
  const asked = obj && askForShots(obj);
  const shots = asked && (await asked);
  return (
    Boolean(obj) &&
    doRoll({
      action,
      actor,
      thing: obj.name ?? obj._displayName,
      otf: `${action.isRanged ? "R" : "M"}:"${fullName(obj)}"`,
      origtarget: Number.parseInt(obj.level, 10),
      options: { obj, shots, itemPath: action.itemPath },
      followon: `[@${actor.id}@D:"${fullName(obj)}"]`,
    })
  );
}

/** A parry or a block comes without its row. */
function guard(prefix, field) {
  return ({ action, actor }) => {
    const row = findAttack(actor.system, action.name, true, false);
    if (!row) return false;
    const otf = `${prefix}:"${fullName(row)}"`;
    return doRoll({
      action,
      actor,
      otf,
      thing: row.name ?? row._displayName,
      origtarget: Number.parseInt(row[field], 10),
    });
  };
}

function namedRoll({ action, actor, originalOtf, calcOnly }) {
  const origtarget = action.target || actor.system[action.path];
  if (calcOnly) return { target: origtarget };
  if (action.mod) GURPS.ModifierBucket.addModifier(action.mod, action.desc);
  return doRoll({ action, actor, thing: action.name, otf: originalOtf, origtarget });
}

function skillOfOne(request) {
  if (request.action.target) throw new TypeError("GGA 1.0 cannot roll a skill that comes with its own level");
  return namedRoll(request);
}

/** In 0.18 the rolls by name are async functions, and in 1.0 they are not. */
export const makeActionFuncs = () => ({
  attack,
  "weapon-parry": guard("P", "parry"),
  "weapon-block": guard("B", "block"),
  attribute: isV1() ? namedRoll : async (request) => namedRoll(request),
  "skill-spell": isV1() ? skillOfOne : async (request) => namedRoll(request),
  damage,
});

/** A click on the sheet comes here, and never through `GURPS.performAction`. */
export async function performAction(action, actor, event = null, targets = []) {
  if (["attribute", "skill-spell"].includes(action.type)) {
    // It asks for the level first, and awaits the answer only from a function that is declared async.
    const own = GURPS.actionFuncs[action.type];
    const answer = own({ action, actor, calcOnly: true });
    if (!((own.constructor.name === "AsyncFunction" ? await answer : answer).target > 0)) return false;
  }
  const request = { action, actor, event, targets, originalOtf: action.orig, calcOnly: action.calcOnly };
  return GURPS.actionFuncs[action.type](request);
}
