/** What ARETE adds to an attack's card, and the cards of a declaration and of a hold. */

/** @import { AttackData, DamageData } from "../../combat/cards/kinds.mjs" */
/** @import { Standing } from "../../combat/exchange/state.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Button, Painter } from "../../ui/cards/section.mjs" */
/** @import { Used } from "../../wasm/rules.mjs" */
/** @import { ActiveHold } from "./holds.mjs" */
/** @import { EffectData, StanceData } from "./kinds.mjs" */

import { hostStatuses, isMarked } from "../../combat/actor/marks.mjs";
import { ATTACK, knownLocation } from "../../combat/cards/kinds.mjs";
import { cardOfKind } from "../../combat/cards/thread.mjs";
import { isOpen, standingsOf } from "../../combat/exchange/state.mjs";
import { rules } from "../../core/engine.mjs";
import { locationName, stepText, t } from "../../core/language.mjs";
import { tokenAt, turnOf } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { mayInspect, nameOf, owns, ownToken, partyId, partyOf, tokenOfParty } from "../../ui/cards/party.mjs";
import { assertAwaits, awaits, startContest } from "./contest.mjs";
import { defensesAgainst, incomingOf } from "./defense.mjs";
import { defenseButton } from "./defense-choices.mjs";
import { effectButton } from "./effects.mjs";
import { holdsBy } from "./holds.mjs";
import { CONTEST } from "./kinds.mjs";
import { isArete } from "./switch.mjs";
import { warriorOf } from "./warrior.mjs";
import { declarationText, methodName } from "./words.mjs";

/** @type {Used} */
const ONE_ATTACK = { action: "attack", limb: "body", count: 1 };

/**
 * @param {string} uuid
 * @returns {Party}
 */
const partyAt = (uuid) => partyOf(tokenAt(uuid));

/**
 * @param {Omit<ActiveHold, "id">} hold
 * @returns {string}
 */
export function holdText({ holder, target, method, location }) {
  return t("areteEffect.hold", {
    holder: nameOf(partyAt(holder)),
    target: nameOf(partyAt(target)),
    method: methodName(method),
    location: locationName(location ?? "Torso"),
  });
}

/**
 * @param {ActiveHold} hold
 * @returns {Button[]}
 */
export function holdButtons({ id, kind, holder, target }) {
  const own = partyAt(holder);
  const victim = partyAt(target);
  const contests = /** @type {const} */ (["breakFree", "useArm"]).map((contest) => ({
    label: t(`contest.kind.${contest}`),
    run: () => startContest(ownToken(victim), contest, [own], { hold: id, parent: id }),
  }));
  return [
    ...effectButton(own, "releases", id, { arete: { released: id } }),
    ...(owns(victim) && kind !== "paralysis" ? contests : []),
  ];
}

/**
 * A failed defense still leaves a Roll with Blow.
 * @param {Card<AttackData>} attack
 * @param {Standing} standing
 * @returns {Button[]}
 */
function rollWithButton(attack, standing) {
  const { target } = standing;
  const token = tokenOfParty(target);
  if (!token?.actor.isOwner || !adapter().supports(token.actor)) return [];
  if (!isOpen(standing, "rollWithBlow") || !incomingOf(attack, null).canRollWith) return [];
  return defensesAgainst(token, attack)
    .rows.filter((row) => row.softens)
    .map((row) => defenseButton(target, attack, row));
}

/**
 * @param {Card<AttackData>} attack
 * @param {Standing} standing
 * @returns {Button[]}
 */
function followUps(attack, standing) {
  const { target, location } = standing;
  const { id, by } = attack;
  const { hold, method = "", fells, contest, spoils } = attack.data.arete ?? {};
  const attacker = tokenOfParty(by);
  const victim = tokenOfParty(target);
  const taken = hold && {
    ...hold,
    wasDown: Boolean(attacker && isMarked(attacker.actor, "prone")),
    location: knownLocation(location),
    holder: partyId(by),
    target: partyId(target),
    method,
  };
  /** @type {Button[]} */
  const buttons = [];
  if (taken) buttons.push(...effectButton(by, "holds", id, { arete: { hold: taken } }));
  if (contest && owns(by) && awaits(attack, CONTEST)) {
    buttons.push({
      label: t(`contest.kind.${contest}`),
      primary: true,
      run() {
        assertAwaits(attack, CONTEST);
        return startContest(ownToken(by), contest, [target], { parent: id });
      },
    });
  }
  if (fells) buttons.push(...effectButton(target, "falls", id, { statuses: hostStatuses(["prone"]) }));
  if (spoils && victim && turnOf(victim)) {
    buttons.push(...effectButton(target, "falters", id, { arete: { turn: turnOf(victim), used: ONE_ATTACK } }));
  }
  return [...buttons, ...rollWithButton(attack, standing)];
}

/** @type {Painter<AttackData>} */
export function paintFollowUps({ card }) {
  if (!isArete()) return [];
  const { touches } = rules.areteExchange({
    attacker: { battleSkill: card.data.rolled.target, roll: card.data.rolled.roll },
    defender: { battleSkill: 0, defense: "dodge" },
  });
  const buttons = standingsOf(card)
    .filter(({ state }) => state === "struck")
    .flatMap((standing) => followUps(card, standing));
  const sections = [];
  if (touches && !card.data.beyond) sections.push({ lines: [t("assault.touch")] });
  if (buttons.length > 0) sections.push({ buttons });
  return sections;
}

/** @type {Painter<EffectData>} */
export function paintEffect({ card: { id, by, data } }) {
  const title = t(`areteEffect.done.${data.effect}`, { name: nameOf(by) });
  const token = tokenOfParty(by);
  if (!data.hold) return [{ title }];
  const active = token && isArete() ? holdsBy(token).find((hold) => hold.id === id) : undefined;
  return [
    {
      title,
      lines: [holdText(data.hold), ...(active ? [] : [t("areteEffect.ended")])],
      buttons: active && holdButtons(active),
    },
  ];
}

/**
 * The limit gives the victim's HT away, so only its owners read it.
 * @type {Painter<DamageData>}
 */
export function paintWrist({ card: { parent, data } }) {
  const hold = isArete() ? cardOfKind(parent, ATTACK)?.data.arete?.hold : null;
  const victim = hold?.kind === "wristLock" ? data.targets.find(owns) : undefined;
  if (!hold || !victim) return [];
  const { wristLimit } = rules.areteProfile({ ...warriorOf(ownToken(victim)), held: [hold] });
  return wristLimit ? [{ lines: [stepText(wristLimit)] }] : [];
}

/** @type {Painter<StanceData>} */
export function paintStance({ card: { by, data } }) {
  const lines = mayInspect(by) ? [declarationText(data.declared, data.speed)] : [];
  return [{ title: t("assault.declared"), lines }];
}
