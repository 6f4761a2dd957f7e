/** Wraps each function of GGA's that Heave-Ho wraps, counts its calls, and passes them on. */

const action = (name) => `GURPS.actionFuncs["${name}"]`;
const ACTOR = "CONFIG.Actor.documentClass.prototype";

/** GGA asks whether these are async. In 0.18 they are, so there no module can wrap them through libWrapper. */
const ASKED = ["attribute", "skill-spell"].map(action);

/** These answer at once, so no wrapper may wait before it calls them. */
const IMMEDIATE = ["GURPS.setLastTargetedRoll", "GURPS.ModifierBucket.addModifier"];

const OTHERS = [
  ...["attack", "weapon-parry", "weapon-block", "damage"].map(action),
  ...["addTaggedRollModifiers", "canRoll", "handleDamageDrop"].map((name) => `${ACTOR}.${name}`),
  "GURPS.DamageChat.prototype._createChatMessage",
  "GURPS.ApplyDamageDialog.prototype.resolveInjury",
  "foundry.applications.api.DialogV2.wait",
  "ChatMessage.create",
];

const calls = {};

function assign(target, wrapper) {
  const path = target.match(/[^.["\]]+/g);
  const name = path.pop();
  const owner = path.reduce((object, key) => object[key], globalThis);
  // A proxy is async if its function is.
  owner[name] = new Proxy(owner[name], { apply: (inner, self, args) => wrapper.call(self, inner.bind(self), ...args) });
}

function wrapperFor(target, waits) {
  calls[target] = 0;
  return (original, ...args) => {
    calls[target] += 1;
    return waits ? Promise.resolve().then(() => original(...args)) : original(...args);
  };
}

Hooks.once("init", () => {
  game.modules.get("neighbour").api = { calls };
  // "WRAPPER" and "MIXED" are libWrapper's kinds, and "assignment" does without it.
  game.settings.register("neighbour", "way", { scope: "world", default: "MIXED" });
});

Hooks.once("setup", () => {
  const way = game.settings.get("neighbour", "way");
  const mustStayAsync = GURPS.actionFuncs.attribute.constructor.name === "AsyncFunction";
  for (const target of [...ASKED, ...IMMEDIATE, ...OTHERS]) {
    const wrapper = wrapperFor(target, OTHERS.includes(target));
    if (way === "assignment" || (mustStayAsync && ASKED.includes(target))) assign(target, wrapper);
    else libWrapper.register("neighbour", target, wrapper, way);
  }
});
