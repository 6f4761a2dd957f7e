/** The Hero system's two trackers. Both skip the Segments in which nobody acts. */

import { Combat } from "../client/documents.mjs";
import { HERO_SYSTEM } from "./id.mjs";

const actsIn = (speed, segment) => Math.floor((segment * speed) / 12) > Math.floor(((segment - 1) * speed) / 12);

export class HeroCombat extends Combat {
  /** The old tracker has one combatant for each Phase. */
  get turns() {
    const phases = super.turns.flatMap((combatant) => {
      const { spd, dex } = combatant.actor.system.characteristics;
      const segments = Array.from({ length: 12 }, (_, index) => index + 1).filter((segment) =>
        actsIn(spd.value, segment),
      );
      return segments.map((segment) =>
        Object.create(combatant, {
          initiative: { value: dex.value + 0.5 },
          flags: { value: { [HERO_SYSTEM]: { segment } } },
        }),
      );
    });
    return phases.sort(
      (a, b) => a.flags[HERO_SYSTEM].segment - b.flags[HERO_SYSTEM].segment || b.initiative - a.initiative,
    );
  }

  get segment() {
    return this.flags[HERO_SYSTEM]?.currentSegment ?? this.combatant.flags[HERO_SYSTEM].segment;
  }

  async nextTurn(step = 1) {
    const { turns } = this;
    const index = (this.round - 1) * turns.length + this.turn + step;
    const next = turns[index % turns.length];
    const isNew = this.flags[HERO_SYSTEM]?.currentSegment !== undefined;
    const flags = isNew && {
      flags: { [HERO_SYSTEM]: { currentSegment: next.flags[HERO_SYSTEM].segment, actingPriority: next.initiative } },
    };
    await this.update(
      { round: Math.floor(index / turns.length) + 1, turn: index % turns.length, ...flags },
      { direction: step },
    );
    await next.token.update({ _movementHistory: [] });
  }
}

/** Version 5 records an Abort itself, and refuses some. */
export class HeroCombatOfFive extends HeroCombat {
  blockedAbortReason({ id, actor }) {
    if (actor.statuses.has("stunned")) return `${actor.name} is Stunned.`;
    const isNow = (phase) => phase.id === id && phase.flags[HERO_SYSTEM].segment === this.segment;
    return this.turns.slice(0, this.turn).some(isNow) ? `${actor.name} has already acted this Segment.` : null;
  }

  async declareAbort(combatant) {
    const { actor } = combatant;
    if (actor.statuses.has("aborted") || this.blockedAbortReason(combatant)) return false;
    await actor.toggleStatusEffect("aborted", { active: true });
    return true;
  }
}
