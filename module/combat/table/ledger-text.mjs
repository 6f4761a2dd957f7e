/** A ledger as JSON for the referee. A write changes one entry in fifty, so the rest need not be sent again. */

import { isRecord } from "../../core/storage.mjs";

/** It holds text, because Foundry may change the ledger itself in place. */
export class LedgerText {
  /** All but the entries. */
  #frame;
  /** @type {Map<string, {json: string, standsAlone: boolean}>} */
  #entries = new Map();

  /**
   * @param {{stored: Foreign} | null} ledger
   * @returns {LedgerText | null}
   */
  static of(ledger) {
    return ledger && new LedgerText(ledger);
  }

  /** @param {{stored: Foreign}} ledger */
  constructor({ stored, ...context }) {
    const { entries, ...rest } = isRecord(stored) ? stored : {};
    this.#frame = JSON.stringify({ ...context, stored: rest });
    for (const [id, entry] of Object.entries(isRecord(entries) ? entries : {})) {
      // An entry of an older format has no facts, and is upgraded together with the others of its kind.
      this.#entries.set(id, { json: JSON.stringify(entry ?? null), standsAlone: Array.isArray(entry?.facts) });
    }
  }

  /**
   * @param {LedgerText} [known]  What the referee has read already.
   * @returns {string}
   */
  jsonAfter(known) {
    const [changed, unchanged] = /** @type {[[string, unknown][], string[]]} */ ([[], []]);
    for (const [id, { json, standsAlone }] of this.#entries) {
      if (known && standsAlone && known.#entries.get(id)?.json === json) unchanged.push(id);
      else changed.push([id, JSON.parse(json)]);
    }
    const ledger = JSON.parse(this.#frame);
    ledger.stored.entries = Object.fromEntries(changed);
    return JSON.stringify({ ...ledger, unchanged });
  }
}
